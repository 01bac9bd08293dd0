layers += {
  'config': {
    'uses': ['base'],
    'libraries': [evdev, glib],
    'sources': files(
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
  },
}
