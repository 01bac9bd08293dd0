render_args = []
render_variants = []
if host_machine.cpu_family() == 'x86_64'
  render_args = '-DHAVE_AVX2'
  render_variants = static_library(
    'band_avx2',
    'band.c',
    c_args: ['-mavx2', '-DBAND_PAINT=band_paint_avx2'],
    dependencies: common,
  )
endif

layers += {
  'render': {
    'uses': ['base'],
    'libraries': [cairo, pixman, declare_dependency(link_with: render_variants)],
    'arguments': render_args,
    'sources': files(
      'band.c',
      'changes.c',
      'painter.c',
      'renderer.c',
      'sprite.c',
      'sprite_cache.c',
      'stretch.c',
    ),
  },
}
