layers += {
  'daemon': {
    'uses': ['app', 'base', 'config', 'display', 'input', 'sound', 'store'],
    'libraries': [systemd],
    'sources': files(
      'console.c',
      'controls.c',
      'courier.c',
      'daemon.c',
      'feedback.c',
      'notice.c',
      'reloader.c',
    ),
  },
}
