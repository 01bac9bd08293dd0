places = [
  '-DKIOSKADE_CONFIG_FILE="@0@"'.format(config_file),
  '-DKIOSKADE_VERSION="@0@"'.format(meson.project_version()),
]

layers += {
  'base': {
    'uses': [],
    'libraries': [glib],
    'arguments': places,
    'sources': files(
      'action.c',
      'change.c',
      'clock.c',
      'health.c',
      'ledger.c',
      'log.c',
      'mailbox.c',
      'memory.c',
      'money.c',
      'paths.c',
      'problems.c',
      'random.c',
      'rational.c',
      'statement.c',
      'text.c',
      'transform.c',
    ),
  },
}
