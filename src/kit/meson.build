layers += {
  'kit': {
    'uses': ['base', 'draw', 'ui'],
    'libraries': [json],
    'sources': files(
      'host.c',
      'meter.c',
      'odds.c',
      'scores.c',
      'scores_view.c',
      'screen.c',
      'signing.c',
      'sounds.c',
      'wins.c',
    ),
  },
}
