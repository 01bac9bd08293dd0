layers += {
  'draw': {
    'uses': ['base'],
    'libraries': [cairo, freetype, harfbuzz, png, zlib],
    'sources': files(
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
      'row_batch.c',
      'text_block.c',
    ),
  },
}
