layers += {
  'tally': {
    'uses': ['base', 'config', 'draw', 'kit', 'ui'],
    'sources': files('game.c'),
  },
}
