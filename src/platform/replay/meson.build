layers += {
  'replay': {
    'uses': ['app', 'base', 'config'],
    'libraries': [cairo],
    'sources': files('replay.c', 'script.c'),
  },
}
