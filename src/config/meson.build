inih = dependency('inih', include_type: 'system')
config = declare_dependency(
  dependencies: base,
  link_with: static_library(
    'config',
    files(
      'bindings.c',
      'crosssum_settings.c',
      'encoding.c',
      'ini.c',
      'ini_file.c',
      'ini_syntax.c',
      'overrides.c',
      'schema.c',
      'service_settings.c',
      'setting_types.c',
      'settings.c',
      'settings_file.c',
      'signal_names.c',
      'values.c',
    ),
    dependencies: [base, evdev, inih],
  ),
)
