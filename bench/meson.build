bench_programs = [
  executable(
    'bench-crosssum',
    ['crosssum.c', 'measure.c'],
    include_directories: '../src/games',
    dependencies: layer['games'],
    build_by_default: false,
  ),
  # It loads the libraries that the daemon does, since they count towards memory and start time.
  executable(
    'bench-cabinet',
    ['cabinet.c', 'measure.c', 'rig.c', 'start.c', 'tour.c'],
    include_directories: '../src',
    dependencies: layer['daemon'],
    link_args: '-Wl,--undefined=daemon_run',
    export_dynamic: true,
    build_by_default: false,
  ),
]
if sdl.found()
  bench_programs += executable(
    'bench-spin',
    ['measure.c', 'peer_cairo.c', 'peer_sdl.c', 'rig.c', 'spin.c'],
    include_directories: '../src',
    dependencies: [layer['app'], sdl],
    build_by_default: false,
  )
endif
alias_target('benchmarks', bench_programs)
