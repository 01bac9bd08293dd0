cmocka = dependency('cmocka', include_type: 'system')
private_headers = include_directories('../../src')

# Each is FOLDER/test_NAME.c, with what it links.
unit_tests = {
  'base/base': layer['base'],
  'base/language': layer['base'],
  'config/bindings': layer['games'],
  'config/ini': layer['games'],
  'config/settings': layer['games'],
  'config/values': layer['games'],
  'store/power_cut': [layer['store'], declare_dependency(sources: files('store/lossy_disk.c'))],
  'store/upgrade': [layer['store'], declare_dependency(sources: files('store/lossy_disk.c'))],
  'store/recovery': layer['store'],
  'store/store': layer['store'],
  'store/store_format': layer['store'],
  'draw/glyph': layer['draw'],
  'draw/packed_image': layer['draw'],
  'draw/picture': layer['draw'],
  'draw/text': layer['draw'],
  'render/sprite_cache': layer['render'],
  'ui/theme': layer['ui'],
  'assets/loader': layer['assets'],
  'games/arithmetic': layer['crosssum'],
  'games/crosssum_games': layer['games'],
  'games/crosssum_lessons': layer['games'],
  'games/crosssum_rules': layer['games'],
  'games/crosssum_save': layer['games'],
  'games/crosssum_settings': layer['games'],
  'games/machine': layer['reels'],
  'games/motion': layer['reels'],
  'games/shapes': layer['games'],
  'games/urn': layer['reels'],
  'app/calm': layer['app'],
  'app/damage': layer['app'],
  'app/monkey': layer['app'],
  'app/prize_cuts': [layer['app'], declare_dependency(sources: files('store/lossy_disk.c'))],
  'app/soundtrack': layer['app'],
  'app/stall': layer['app'],
  'input/input': layer['input'],
  'display/mode': layer['display'],
  'display/pacer': layer['display'],
  'sound/cards': layer['sound'],
  'sound/sound': [layer['sound'], layer['games']],
  'cli/history': layer['cli'],
  'cli/status': layer['cli'],
}

environment = {
  'KIOSKADE_DATA': meson.project_build_root() / 'data',
  'LANGUAGE': 'en_US:en', # as Debian's installer sets it
  'KIOSKADE_SOURCE': meson.project_source_root(),
}

foreach path, needs : unit_tests
  folder = path.split('/')[0]
  name = path.split('/')[1]
  test(
    name,
    executable(
      'test_' + name,
      folder / 'test_@0@.c'.format(name),
      include_directories: private_headers,
      dependencies: [cmocka, needs],
    ),
    env: environment,
    timeout: 300,
  )
endforeach

layout = executable(
  'test_layout',
  'app/test_layout.c',
  'app/survey.c',
  'app/tour.c',
  'app/tour_rare.c',
  'app/tour_service.c',
  include_directories: private_headers,
  dependencies: [cmocka, glib, layer['app']],
)
# To a sanitizer or another processor, one language that runs from the right is as good as all.
is_slow = get_option('b_sanitize') != 'none' or meson.is_cross_build()
foreach code : is_slow ? ['ar'] : ['pseudo', 'en'] + languages
  test('layout-' + code, layout, args: code, env: environment, priority: 1, timeout: 300)
endforeach
