layers += {
  'kit': {
    'uses': ['assets', 'base', 'config', 'draw', 'ui'],
    'libraries': [json],
    'sources': files(
      'brand.c',
      'host.c',
      'meter.c',
      'odds.c',
      'odds_spread.c',
      'scores.c',
      'scores_view.c',
      'screen.c',
      'signing.c',
      'sounds.c',
      'soundtrack.c',
      'wins.c',
    ),
  },
}
