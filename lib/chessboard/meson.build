portable_sources += files(
  'chessboard.c',
  'draw.c',
  'format.c',
  'lanes.c',
  'paint.c',
  'problem.c',
  'search.c',
  'text.c',
)
avx2_sources += files(
  'arch/lanes_avx2.c',
)
