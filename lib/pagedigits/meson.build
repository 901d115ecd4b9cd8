portable_sources += files(
  'decimal.c',
  'draw.c',
  'format.c',
  'inverse.c',
  'lines.c',
  'long.c',
  'pagedigits.c',
  'problem.c',
  'text.c',
)
avx2_sources += files(
  'arch/lines_avx2.c',
)
