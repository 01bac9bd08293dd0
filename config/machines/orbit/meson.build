orbit_dir = machines_dir / 'orbit'
orbit_pictures = [
  'alien',
  'astronaut',
  'black-hole',
  'comet',
  'earth',
  'moon',
  'ringed-planet',
  'rocket',
  'satellite',
  'saucer',
  'star',
  'telescope',
]

fs.copyfile('orbit.ini', install: true, install_dir: orbit_dir)

# As PNGs, so that the default cabinet never loads librsvg.
rsvg_convert = find_program('rsvg-convert')
foreach name : orbit_pictures
  custom_target(
    input: name + '.svg',
    output: name + '.png',
    command: [rsvg_convert, '-a', '-w', '768', '-h', '768', '-o', '@OUTPUT@', '@INPUT@'],
    install: true,
    install_dir: orbit_dir,
  )
endforeach
