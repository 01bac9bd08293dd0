# Both folders are under the prefix, not where systemd.pc points: systemd searches /usr and
# /usr/local alike, and an install to any other prefix must stay inside it.
foreach unit : ['kioskade.service', 'kioskade-errand@.service', 'kioskade-import.service']
  configure_file(
    input: unit + '.in',
    output: unit,
    configuration: {
      'bindir': get_option('prefix') / get_option('bindir'),
      'configdir': get_option('prefix') / get_option('sysconfdir') / 'kioskade',
    },
    install_dir: 'lib/systemd/system',
  )
endforeach
install_data('kioskade-errand.socket', install_dir: 'lib/systemd/system')
install_data('kioskade.sysusers', rename: 'kioskade.conf', install_dir: 'lib/sysusers.d')
install_data('70-kioskade-lamps.rules', install_dir: 'lib/udev/rules.d')
install_data('kioskade-awake.service', 'kioskade-console.service', install_dir: 'lib/systemd/system')
install_data(
  'getty.conf',
  rename: 'kioskade.conf',
  install_dir: 'lib/systemd/system/getty@tty1.service.d',
)
