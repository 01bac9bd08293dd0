render = declare_dependency(
  dependencies: [draw],
  link_with: static_library(
    'render',
    files('painter.c', 'renderer.c', 'sprite.c', 'sprite_cache.c'),
    dependencies: [draw, pixman],
  ),
)
