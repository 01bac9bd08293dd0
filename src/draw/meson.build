draw = declare_dependency(
  dependencies: [base, cairo],
  link_with: static_library(
    'draw',
    files('canvas.c', 'font.c', 'text_block.c'),
    dependencies: [base, cairo, freetype, harfbuzz],
  ),
)
