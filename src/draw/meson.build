draw = declare_dependency(
  dependencies: [base, cairo],
  link_with: static_library(
    'draw',
    files(
      'band.c',
      'canvas.c',
      'enlarge.c',
      'font.c',
      'font_file.c',
      'font_fill.c',
      'glyph.c',
      'picture.c',
      'png_file.c',
      'png_rows.c',
      'resample.c',
      'text_block.c',
    ),
    dependencies: [base, cairo, freetype, harfbuzz, png, zlib],
  ),
)
