subdir('machines')

# An upgrade refreshes this copy, which always lists every key. The operator's own is left alone.
install_data('kioskade.ini', install_dir: get_option('datadir') / 'doc/kioskade')
install_subdir('examples', install_dir: get_option('datadir') / 'doc/kioskade')
meson.add_install_script(
  'install-if-absent',
  meson.current_source_dir() / 'kioskade.ini',
  get_option('prefix') / get_option('sysconfdir') / 'kioskade/kioskade.ini',
)
