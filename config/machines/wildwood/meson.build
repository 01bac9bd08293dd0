wildwood_dir = machines_dir / 'wildwood'
wildwood_pictures = [
  'acorn',
  'berries',
  'flower',
  'fox',
  'hedgehog',
  'lantern',
  'leaf',
  'moon',
  'owl',
  'stag',
  'toadstool',
]

fs.copyfile('wildwood.ini', install: true, install_dir: wildwood_dir)

foreach name : wildwood_pictures
  custom_target(
    input: name + '.svg',
    output: name + '.png',
    command: rasterise,
    install: true,
    install_dir: wildwood_dir,
  )
endforeach
