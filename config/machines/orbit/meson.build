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

foreach name : orbit_pictures
  custom_target(
    input: name + '.svg',
    output: name + '.png',
    command: rasterise,
    install: true,
    install_dir: orbit_dir,
  )
endforeach
