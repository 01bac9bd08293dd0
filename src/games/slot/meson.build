layers += {
  'slot': {
    'uses': ['base', 'draw', 'kit', 'ui'],
    'libraries': [json],
    'sources': files(
      'books.c',
      'card_view.c',
      'celebration_view.c',
      'demo.c',
      'finish.c',
      'grid_text.c',
      'model.c',
      'motion.c',
      'past_view.c',
      'reel.c',
      'save.c',
      'show.c',
      'snapshot.c',
      'sounds.c',
      'view.c',
      'view_model.c',
    ),
  },
}
