sqlite = dependency('sqlite3', version: '>= 3.37', include_type: 'system')
store = declare_dependency(
  dependencies: [base, json, sqlite, threads],
  link_with: static_library(
    'store',
    files(
      'backup.c',
      'database.c',
      'disk.c',
      'folder.c',
      'format.c',
      'health.c',
      'image.c',
      'inspect.c',
      'job.c',
      'keeper.c',
      'recovery.c',
      'restore.c',
      'series.c',
      'store.c',
      'tally.c',
      'warnings.c',
      'worker.c',
    ),
    dependencies: [base, json, sqlite, threads],
  ),
)
