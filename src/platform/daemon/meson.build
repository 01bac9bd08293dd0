layers += {
  'daemon': {
    'uses': ['app', 'base', 'config', 'display', 'draw', 'input', 'sound', 'store'],
    'libraries': [systemd],
    'sources': files('console.c', 'controls.c', 'daemon.c', 'feedback.c', 'notice.c', 'reloader.c'),
  },
}
