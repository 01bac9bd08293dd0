project(
  'kioskade',
  'c',
  version: '1.1.0',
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

config_file = get_option('prefix') / get_option('sysconfdir') / 'kioskade/kioskade.ini'

alsa = dependency('alsa', include_type: 'system')
cairo = dependency('cairo', include_type: 'system')
csv = meson.get_compiler('c').find_library('csv', has_headers: 'csv.h')
drm = dependency('libdrm', version: '>= 2.4.114', include_type: 'system')
evdev = dependency('libevdev', include_type: 'system')
fontconfig = dependency('fontconfig', include_type: 'system')
freetype = dependency('freetype2', include_type: 'system')
glib = dependency('glib-2.0', include_type: 'system')
json = dependency('json-c', include_type: 'system')
libinput = dependency('libinput', include_type: 'system')
pango = [
  dependency('pangocairo', version: '>= 1.50', include_type: 'system'),
  dependency('pangoft2', include_type: 'system'),
]
pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
pixman = dependency('pixman-1', include_type: 'system')
sdl = dependency('sdl2', include_type: 'system', required: get_option('window'))
sndfile = dependency('sndfile', include_type: 'system')
sqlite = dependency('sqlite3', version: '>= 3.37', include_type: 'system')
systemd = dependency('libsystemd', include_type: 'system')
udev = dependency('libudev', include_type: 'system')

# What every layer has. A scene's types need cairo's header, though not its code.
common = declare_dependency(
  include_directories: 'include',
  dependencies: [
    cc.find_library('m'),
    dependency('threads'),
    cairo.partial_dependency(compile_args: true, includes: true),
  ],
)

subdir('src')
subdir('config')
subdir('po')
subdir('man')
subdir('systemd')
subdir('bench')

if get_option('tests')
  subdir('tests/unit')
  subdir('tests/fuzz')
  subdir('tests/vm')
  subdir('tests/install')
endif

executable(
  'kioskade',
  'src/cli/main.c',
  dependencies: layer['cli'],
  link_depends: layer_checks['cli'],
  install: true,
)

# A program of its own, so that a cabinet needs no SDL.
if sdl.found()
  executable(
    'kioskade-window',
    window_sources,
    dependencies: [layer['app'], layer['sound'], sdl],
    install: true,
  )
endif
