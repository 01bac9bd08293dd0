cabinet = declare_dependency(
  dependencies: [games, config, store],
  link_with: static_library(
    'cabinet',
    files('buttons.c', 'cabinet.c', 'dump.c', 'lobby.c', 'out_of_order.c', 'router.c', 'shelf.c'),
    dependencies: [games, config, store],
  ),
)
