sdl = dependency('sdl2', include_type: 'system', required: get_option('window'))
window_sources = files('events.c', 'keymap.c', 'main.c', 'window.c')
