daemon_needs = [display, input, sound]
daemon = declare_dependency(
  dependencies: daemon_needs,
  link_with: static_library(
    'daemon',
    files('console.c', 'daemon.c', 'feedback.c', 'notice.c'),
    dependencies: daemon_needs,
  ),
)
