portable_sources += files(
  'inverse.c',
  'large_build.c',
  'large_file.c',
  'large_table.c',
  'probe.c',
  'round.c',
)
