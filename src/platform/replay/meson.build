replay = declare_dependency(
  dependencies: [app],
  link_with: static_library('replay', files('replay.c', 'script.c'), dependencies: [app]),
)
