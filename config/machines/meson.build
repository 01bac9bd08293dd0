machines_dir = get_option('datadir') / 'kioskade/machines'

fs = import('fs')
fs.copyfile('fruit.ini', install: true, install_dir: machines_dir)
fs.copyfile('giveaway.ini', install: true, install_dir: machines_dir)
fs.copyfile('classic.ini', install: true, install_dir: machines_dir)

# Their pictures are installed as PNGs, so that the default cabinet never loads librsvg.
rasterise = [find_program('rsvg-convert'), '-a', '-w', '768', '-h', '768', '-o', '@OUTPUT@', '@INPUT@']
subdir('orbit')
subdir('wildwood')

# An uninstalled program looks in data/ beside itself, and meson can only write to this folder.
build_data = meson.project_build_root() / 'data'
run_command('mkdir', '-p', build_data, check: true)
run_command('ln', '-sfT', '../config/machines', build_data / 'machines', check: true)
