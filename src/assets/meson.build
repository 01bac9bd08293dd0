layers += {
  'assets': {
    'uses': ['base', 'draw'],
    'libraries': [glib, sndfile],
    'sources': files('asset_file.c', 'assets.c', 'loader.c', 'loader_work.c', 'sound_file.c'),
  },
}
