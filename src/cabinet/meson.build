cabinet = declare_dependency(
  dependencies: [games, config, store],
  link_with: static_library(
    'cabinet',
    files(
      'attract.c',
      'attract_view.c',
      'buttons.c',
      'cabinet.c',
      'coins.c',
      'credits_view.c',
      'dump.c',
      'idle.c',
      'inputs.c',
      'lobby.c',
      'out_of_order.c',
      'places.c',
      'router.c',
      'shelf.c',
    ),
    dependencies: [games, config, store],
  ),
)
