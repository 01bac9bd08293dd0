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
      'calendar.c',
      'change.c',
      'clock.c',
      'clip.c',
      'errand.c',
      'health.c',
      'language.c',
      'ledger.c',
      'log.c',
      'mailbox.c',
      'memory.c',
      'money.c',
      'paths.c',
      'play.c',
      'problems.c',
      'random.c',
      'text.c',
      'transform.c',
    ),
  },
}
