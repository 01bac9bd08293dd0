layers += {
  'draw': {
    'uses': ['base'],
    'libraries': [cairo, fontconfig, freetype, pixbuf] + pango,
    'sources': files(
      'canvas.c',
      'color.c',
      'coverage.c',
      'enlarge.c',
      'font.c',
      'font_file.c',
      'glyph.c',
      'lettering.c',
      'packed_image.c',
      'picture.c',
      'picture_decode.c',
      'picture_header.c',
      'text_block.c',
      'typecase.c',
    ),
  },
}
