window_sources = files('events.c', 'keymap.c', 'main.c', 'window.c')
