app = declare_dependency(
  dependencies: [cabinet, render],
  link_with: static_library('app', files('app.c', 'desk.c', 'panel.c', 'settings_source.c', 'storage.c'), dependencies: [cabinet, render]),
)
