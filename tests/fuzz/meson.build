fuzz_targets = {
  'settings': layer['games'],
  'machine': layer['reels'],
  'statement': layer['crosssum'],
  'class': layer['config'],
  'script': layer['replay'],
  'picture': layer['draw'],
  'save': layer['crosssum'],
  'records': layer['kit'],
  'health': layer['store'],
}

# scripts/fuzz links these with libFuzzer. Any other build runs them over their seeds.
foreach name, needs : fuzz_targets
  target = executable(
    'fuzz_' + name,
    'fuzz_@0@.c'.format(name),
    get_option('fuzz') ? [] : 'run_seeds.c',
    include_directories: private_headers,
    dependencies: needs,
    link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
  )
  if not get_option('fuzz')
    test('fuzz_' + name, target, workdir: meson.current_source_dir() / 'seeds' / name)
  endif
endforeach
