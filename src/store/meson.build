sqlite = dependency('sqlite3', version: '>= 3.37', include_type: 'system')
store = declare_dependency(
  dependencies: [base, json, sqlite, threads],
  link_with: static_library(
    'store',
    files(
      'database.c',
      'folder.c',
      'format.c',
      'health.c',
      'inspect.c',
      'job.c',
      'store.c',
      'worker.c',
    ),
    dependencies: [base, json, sqlite, threads],
  ),
)
