layers += {
  'config': {
    'uses': ['base'],
    'libraries': [evdev, glib],
    'sources': files(
      'bindings.c',
      'cabinet_keys.c',
      'encoding.c',
      'ini.c',
      'ini_file.c',
      'ini_syntax.c',
      'language_settings.c',
      'overrides.c',
      'schema.c',
      'service_settings.c',
      'setting_types.c',
      'settings.c',
      'settings_file.c',
      'shipped_ini.c',
      'signal_names.c',
      'values.c',
    ),
  },
}
