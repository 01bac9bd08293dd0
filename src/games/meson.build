slot = declare_dependency(
  include_directories: '.',
  dependencies: [ui],
  link_with: static_library(
    'slot',
    files(
      'slot/model.c',
      'slot/odds.c',
      'slot/reel.c',
      'slot/save.c',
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

games = declare_dependency(dependencies: [slot, json], link_with: [shapes])
