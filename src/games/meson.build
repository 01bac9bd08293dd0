scores = declare_dependency(
  dependencies: [ui, json],
  link_with: static_library(
    'scores',
    files('scores/signing.c', 'scores/table.c', 'scores/table_view.c'),
    dependencies: [ui, json],
  ),
)

slot = declare_dependency(
  include_directories: '.',
  dependencies: [scores],
  link_with: static_library(
    'slot',
    files(
      'slot/finish.c',
      'slot/model.c',
      'slot/odds.c',
      'slot/reel.c',
      'slot/save.c',
      'slot/snapshot.c',
      'slot/view.c',
      'slot/view_model.c',
    ),
    dependencies: [ui, json],
  ),
)

shapes = static_library(
  'shapes',
  files('shapes/art.c', 'shapes/game.c', 'shapes/model.c', 'shapes/rules_view.c', 'shapes/view.c'),
  dependencies: [slot, json],
)

machine = declare_dependency(
  dependencies: [slot, config],
  link_with: static_library(
    'machine',
    files(
      'reels/machine_file.c',
      'reels/machine_find.c',
      'reels/machine_match.c',
      'reels/machine_odds.c',
      'reels/machine_reader.c',
      'reels/machine_rules.c',
      'reels/machine_symbols.c',
      'reels/machine_wins.c',
    ),
    dependencies: [slot, config],
  ),
)

reels = static_library(
  'reels',
  files('reels/art.c', 'reels/game.c', 'reels/legend.c', 'reels/view.c'),
  dependencies: [machine, json],
)

crosssum_model = declare_dependency(
  dependencies: [config, json],
  link_with: static_library(
    'crosssum_model',
    files(
      'crosssum/game_json.c',
      'crosssum/generator.c',
      'crosssum/grid.c',
      'crosssum/level.c',
      'crosssum/model.c',
      'crosssum/save.c',
      'crosssum/solver.c',
      'crosssum/targets.c',
    ),
    dependencies: [config, json],
  ),
)

crosssum = static_library(
  'crosssum',
  files(
    'crosssum/art.c',
    'crosssum/board_view.c',
    'crosssum/game.c',
    'crosssum/interlude_view.c',
    'crosssum/selection.c',
    'crosssum/typeset.c',
    'crosssum/view_model.c',
    'crosssum/welcome_view.c',
  ),
  dependencies: [crosssum_model, scores],
)

games = declare_dependency(
  dependencies: [slot, machine, crosssum_model],
  link_with: [shapes, reels, crosssum],
)
