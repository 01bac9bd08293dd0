places = [
  '-DKIOSKADE_CONFIG_FILE="@0@"'.format(
    get_option('prefix') / get_option('sysconfdir') / 'kioskade/kioskade.ini',
  ),
  '-DKIOSKADE_VERSION="@0@"'.format(meson.project_version()),
]
base = declare_dependency(
  include_directories: headers,
  dependencies: [libm, threads],
  link_with: static_library(
    'base',
    files(
      'action.c',
      'change.c',
      'clock.c',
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
    c_args: places,
    include_directories: headers,
  ),
)
