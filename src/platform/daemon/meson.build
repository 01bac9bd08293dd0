daemon_needs = [display, input]
daemon = declare_dependency(
  dependencies: daemon_needs,
  link_with: static_library(
    'daemon',
    files('console.c', 'daemon.c', 'notice.c'),
    dependencies: daemon_needs,
  ),
)
