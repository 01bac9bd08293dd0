display_needs = [
  base,
  dependency('libdrm', version: '>= 2.4.114', include_type: 'system'),
  dependency('libsystemd'),
  dependency('libudev'),
]
display = declare_dependency(
  dependencies: display_needs,
  link_with: static_library(
    'display',
    files(
      'atomic.c',
      'card.c',
      'display.c',
      'framebuffer.c',
      'hotplug.c',
      'mode.c',
      'output.c',
      'probe.c',
      'route.c',
      'survey.c',
      'timer.c',
    ),
    dependencies: display_needs,
  ),
)
