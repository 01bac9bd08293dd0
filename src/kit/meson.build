layers += {
  'kit': {
    'uses': ['assets', 'base', 'config', 'draw', 'ui'],
    'libraries': [json],
    'sources': files(
      'brand.c',
      'ending.c',
      'host.c',
      'meter.c',
      'odds.c',
      'odds_spread.c',
      'rude_initials.c',
      'scores.c',
      'scores_view.c',
      'screen.c',
      'signing.c',
      'sounds.c',
      'soundtrack.c',
      'visit.c',
      'wins.c',
    ),
  },
}
