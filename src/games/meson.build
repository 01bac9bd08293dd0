# The games, in the default lobby's order. NAME/ adds the layer NAME, which defines NAME_game.
games = [
  'shapes',
  'reels',
  'crosssum',
]

subdir('slot')
table = ''
foreach game : games
  subdir(game)
  table += 'GAME(@0@) '.format(game)
endforeach

layers += {
  'games': {
    'uses': ['assets', 'base', 'config', 'draw', 'kit'] + games,
    'arguments': '-DEACH_GAME=' + table,
    'sources': files('catalogue.c', 'lineup.c', 'offers.c'),
  },
}
