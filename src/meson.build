# Each folder adds itself to `layers`, with its sources, the layers above it in this list that it
# uses, and the libraries that it calls.
layers = {}
subdir('base')
subdir('config')
subdir('store')
subdir('draw')
subdir('assets')
subdir('ui')
subdir('render')
subdir('kit')
subdir('games')
subdir('cabinet')
subdir('platform')
subdir('cli')

layer = {}
layer_checks = {}
foreach name, spec : layers
  libraries = [common] + spec.get('libraries', [])
  used = []
  used_checks = []
  foreach other : spec['uses']
    used += layer[other]
    used_checks += layer_checks[other]
  endforeach
  archive = static_library(
    'kioskade-' + name,
    spec['sources'],
    c_args: spec.get('arguments', []),
    dependencies: libraries,
  )
  layer += {name: declare_dependency(link_with: archive, dependencies: libraries + used)}

  # Never run or installed. Unlike an archive, a shared library must find every symbol in what it
  # names itself, so a call to any other layer or library fails to link.
  layer_checks += {
    name: shared_library(
      'check-' + name,
      objects: archive.extract_all_objects(recursive: false),
      link_with: used_checks,
      dependencies: libraries,
    ),
  }
endforeach
