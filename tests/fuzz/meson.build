fuzz_targets = {
  'settings': config,
  'machine': machine,
  'statement': base,
  'script': declare_dependency(
    sources: files('../../src/platform/replay/script.c'),
    dependencies: config,
  ),
}

# scripts/fuzz links these with libFuzzer. Any other build runs them over their seeds.
foreach name, layer : fuzz_targets
  target = executable(
    'fuzz_' + name,
    'fuzz_@0@.c'.format(name),
    get_option('fuzz') ? [] : 'run_seeds.c',
    include_directories: private_headers,
    dependencies: layer,
    link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
  )
  if not get_option('fuzz')
    test('fuzz_' + name, target, workdir: meson.current_source_dir() / 'seeds' / name)
  endif
endforeach
