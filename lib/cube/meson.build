portable_sources += files(
  'cube.c',
  'draw.c',
  'format.c',
  'moves.c',
  'palette.c',
  'pieces.c',
  'problem.c',
  'sequence.c',
  'tables.c',
  'top.c',
)
simd_sources += files(
  'arch/moves_simd.c',
  'arch/sequence_simd.c',
  'arch/shuffles_simd.c',
  'arch/turn_simd.c',
)
avx2_sources += files('arch/strips_avx2.c')
subdir('colours')
subdir('ncube')
subdir('notation')
subdir('scramble')
subdir('solver')
subdir('stickers')
