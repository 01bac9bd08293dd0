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

rasterise = find_program('../rasterise')
rsvg_convert = find_program('rsvg-convert')
foreach name : orbit_pictures
  custom_target(
    input: name + '.svg',
    output: [name + '.png', name + '@384.png', name + '@192.png', name + '@96.png'],
    command: [rasterise, rsvg_convert, '@INPUT@', '@OUTDIR@' / name],
    install: true,
    install_dir: orbit_dir,
  )
endforeach
