render_args = []
render_variants = []
if host_machine.cpu_family() == 'x86_64'
  render_args = '-DHAVE_AVX2'
  render_variants = static_library(
    'band_avx2',
    'band.c',
    c_args: ['-mavx2', '-DBAND_PAINT=band_paint_avx2'],
    dependencies: base,
  )
endif

render = declare_dependency(
  dependencies: [draw],
  link_with: static_library(
    'render',
    files('band.c', 'painter.c', 'renderer.c', 'sprite.c', 'sprite_cache.c'),
    c_args: render_args,
    dependencies: [draw, pixman],
    link_with: render_variants,
  ),
)
