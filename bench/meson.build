executable(
  'bench-crosssum',
  'crosssum.c',
  include_directories: '../src/games',
  dependencies: crosssum_model,
  build_by_default: false,
)
