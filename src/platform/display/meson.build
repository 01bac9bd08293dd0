layers += {
  'display': {
    'uses': ['base'],
    'libraries': [drm, systemd, udev],
    'sources': files(
      'atomic.c',
      'card.c',
      'display.c',
      'framebuffer.c',
      'hotplug.c',
      'mode.c',
      'output.c',
      'pacer.c',
      'probe.c',
      'route.c',
      'speed.c',
      'survey.c',
      'timer.c',
      'timing.c',
    ),
  },
}
