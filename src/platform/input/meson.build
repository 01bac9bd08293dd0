layers += {
  'input': {
    'uses': ['base', 'config'],
    'libraries': [evdev, libinput, systemd, udev],
    'sources': files(
      'axis.c',
      'board.c',
      'classify.c',
      'contacts.c',
      'device.c',
      'input.c',
      'lamp.c',
      'lamps.c',
      'pointer.c',
      'probe.c',
      'seat.c',
      'summary.c',
      'survey.c',
    ),
  },
}
