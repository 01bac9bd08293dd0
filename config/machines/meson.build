machines_dir = get_option('datadir') / 'kioskade/machines'

fs = import('fs')
fs.copyfile('fruit.ini', install: true, install_dir: machines_dir)
subdir('orbit')

# An uninstalled program looks in data/ beside itself, and meson can only write to this folder.
build_data = meson.project_build_root() / 'data'
run_command('mkdir', '-p', build_data, check: true)
run_command('ln', '-sfT', '../config/machines', build_data / 'machines', check: true)
