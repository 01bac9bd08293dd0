cmocka = dependency('cmocka', include_type: 'system')
private_headers = include_directories('../../src')

# A test links only the layer it names, so a call up the layers fails to link.
unit_tests = {
  'base': [base],
  'damage': [app],
  'layout': [app],
  'monkey': [app],
  'shapes': [games, config],
  'arithmetic': [crosssum_model],
  'crosssum_games': [crosssum_model],
  'crosssum_rules': [crosssum_model],
  'crosssum_save': [crosssum_model],
  'crosssum_settings': [config],
  'history': [store, declare_dependency(sources: files('../../src/cli/history.c', '../../src/cli/call.c'), dependencies: [config])],
  'bindings': [config],
  'ini': [config],
  'glyph': [draw],
  'picture': [draw, png, zlib],
  'machine': [machine],
  'settings': [config],
  'values': [config],
  'status': [store, declare_dependency(sources: status_sources)],
  'power_cut': [store, declare_dependency(sources: files('lossy_disk.c'))],
  'recovery': [store],
  'store': [store],
  'store_format': [store],
  'mode': [display],
  'input': [input],
  'sound': [sound, config],
}

foreach name, layers : unit_tests
  test(
    name,
    executable(
      'test_' + name,
      'test_@0@.c'.format(name),
      include_directories: private_headers,
      dependencies: [cmocka] + layers,
    ),
    env: {
      'KIOSKADE_DATA': meson.project_build_root() / 'data',
      'KIOSKADE_SOURCE': meson.project_source_root(),
    },
    timeout: 300,
  )
endforeach
