project(
  'kioskade',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'werror=true', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-D_FILE_OFFSET_BITS=64',
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wshadow',
    '-Wformat=2',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

headers = include_directories('include')
libm = cc.find_library('m')
threads = dependency('threads')
cairo = dependency('cairo', include_type: 'system')
evdev = dependency('libevdev', include_type: 'system')
freetype = dependency('freetype2', include_type: 'system')
harfbuzz = dependency('harfbuzz', include_type: 'system')
json = dependency('json-c', include_type: 'system')
pixman = dependency('pixman-1', include_type: 'system')
png = dependency('libpng', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')

# Each folder is a static library that lists only the layers below it.
subdir('src/base')
subdir('src/config')
subdir('src/store')
subdir('src/draw')
subdir('src/ui')
subdir('src/render')
subdir('src/games')
subdir('src/cabinet')
subdir('src/platform')
subdir('src/cli')
subdir('config')
subdir('man')
subdir('systemd')
subdir('bench')

if get_option('tests')
  subdir('tests/unit')
  subdir('tests/fuzz')
  subdir('tests/vm')
endif

executable('kioskade', cli_sources, dependencies: [daemon, replay], install: true)

# A program of its own, so that a cabinet needs no SDL.
if sdl.found()
  executable('kioskade-window', window_sources, dependencies: [app, sound, sdl], install: true)
endif
