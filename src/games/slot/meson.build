layers += {
  'slot': {
    'uses': ['base', 'draw', 'kit', 'ui'],
    'libraries': [json],
    'sources': files(
      'finish.c',
      'model.c',
      'reel.c',
      'save.c',
      'snapshot.c',
      'view.c',
      'view_model.c',
    ),
  },
}
