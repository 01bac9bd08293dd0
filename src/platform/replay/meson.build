layers += {
  'replay': {
    'uses': ['app', 'base', 'config', 'games'],
    'libraries': [cairo],
    'sources': files('replay.c', 'script.c'),
  },
}
