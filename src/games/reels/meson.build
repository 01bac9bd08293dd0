layers += {
  'reels': {
    'uses': ['assets', 'base', 'config', 'draw', 'kit', 'slot', 'ui'],
    'libraries': [cairo, json],
    'sources': files(
      'art.c',
      'game.c',
      'legend.c',
      'machine_file.c',
      'machine_find.c',
      'machine_hints.c',
      'machine_look.c',
      'machine_match.c',
      'machine_odds.c',
      'machine_reader.c',
      'machine_rules.c',
      'machine_symbols.c',
      'machine_wins.c',
      'settings.c',
      'symbol_art.c',
      'view.c',
    ),
  },
}
