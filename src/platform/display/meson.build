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
      'probe.c',
      'route.c',
      'survey.c',
      'timer.c',
    ),
  },
}
