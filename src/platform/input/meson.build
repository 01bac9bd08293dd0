input_needs = [
  base,
  evdev,
  dependency('libinput', include_type: 'system'),
  dependency('libsystemd', include_type: 'system'),
  dependency('libudev', include_type: 'system'),
]
input = declare_dependency(
  dependencies: input_needs,
  link_with: static_library(
    'devices', # not libinput.a, which is another library's name
    files(
      'axis.c',
      'board.c',
      'classify.c',
      'device.c',
      'finger.c',
      'input.c',
      'lamp.c',
      'lamps.c',
      'pointer.c',
      'probe.c',
      'seat.c',
      'summary.c',
      'survey.c',
    ),
    dependencies: input_needs,
  ),
)
