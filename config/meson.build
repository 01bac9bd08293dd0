subdir('machines')

# An upgrade refreshes this copy, which always lists every key. The operator's own is left alone.
shipped_ini = custom_target(
  output: 'kioskade.ini',
  command: executable('make-ini', 'make_ini.c', dependencies: layer['games']),
  capture: true,
  install: true,
  install_dir: get_option('datadir') / 'doc/kioskade',
)
install_subdir('examples', install_dir: get_option('datadir') / 'doc/kioskade')
meson.add_install_script('install-if-absent', shipped_ini, config_file)
