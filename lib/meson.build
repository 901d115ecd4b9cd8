portable_sources = files(
  'chessboard/board.c',
  'chessboard/chessboard.c',
  'chessboard/columns.c',
  'core/bytes.c',
  'core/decimal.c',
  'core/descriptor.c',
  'core/error.c',
  'core/io.c',
  'core/numerals.c',
  'core/place.c',
  'core/random.c',
  'core/reader.c',
  'core/status.c',
  'core/writer.c',
  'cube/alg.c',
  'cube/coordinate.c',
  'cube/cube.c',
  'cube/diagnosis.c',
  'cube/distance.c',
  'cube/facelets.c',
  'cube/layers.c',
  'cube/ncube.c',
  'cube/notation.c',
  'cube/order.c',
  'cube/phase2.c',
  'cube/pieces.c',
  'cube/scramble.c',
  'cube/search.c',
  'cube/sequence.c',
  'cube/simplify.c',
  'cube/solve.c',
  'cube/solver.c',
  'cube/spelling.c',
  'cube/tables.c',
  'cube/tokens.c',
  'draw/canvas.c',
  'draw/net.c',
  'gears/gears.c',
  'gears/quartet.c',
  'judge/catalogue.c',
  'judge/chessboard.c',
  'judge/cube.c',
  'judge/fields.c',
  'judge/gear_lines.c',
  'judge/gears.c',
  'judge/moves.c',
  'judge/page_lines.c',
  'judge/pagedigits.c',
  'judge/segcounter.c',
  'judge/session.c',
  'pagedigits/inverse.c',
  'pagedigits/long.c',
  'pagedigits/pagedigits.c',
  'segcounter/font.c',
  'segcounter/segcounter.c',
  'segcounter/totals.c',
)

avx2_sources = files(
  'chessboard/columns_avx2.c',
  'core/numerals_avx2.c',
  'cube/pairs_avx2.c',
  'cube/sequence_avx2.c',
  'cube/strips_avx2.c',
  'gears/gears_avx2.c',
  'judge/moves_avx2.c',
)

# What only the `puzsim` command links. It needs POSIX, and is not installed.
practice_sources = files(
  'draw/board.c',
  'draw/counts.c',
  'draw/gears.c',
  'draw/reading.c',
  'practice/batch.c',
  'practice/describe.c',
  'practice/designed.c',
  'practice/edits.c',
  'practice/explain.c',
  'practice/export.c',
  'practice/generate.c',
  'practice/inputs.c',
  'practice/judge.c',
  'practice/page.c',
  'practice/print.c',
  'practice/problem.c',
  'practice/process.c',
  'practice/record.c',
  'practice/shrink.c',
  'practice/story.c',
  'practice/suite.c',
  'practice/validate.c',
)

with_avx2 = get_option('simd').require(
  host_machine.cpu_family() == 'x86_64' and cc.get_argument_syntax() == 'gcc',
  error_message: 'the vector kernels need x86-64, and GCC or Clang',
).allowed()
simd_args = with_avx2 ? ['-DPUZSIM_AVX2'] : []
library_sources = portable_sources + (with_avx2 ? avx2_sources : [])
private_include = [public_include, include_directories('.')]
is_static = get_option('default_library') == 'static'

libpuzsim = library(
  'puzsim',
  library_sources,
  c_args: simd_args + (is_static ? [] : ['-DPUZSIM_EXPORTING']),
  include_directories: private_include,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

puzsim_dep = declare_dependency(link_with: libpuzsim, include_directories: public_include)
meson.override_dependency('puzsim', puzsim_dep)

# The command and the tests use names that a shared library hides.
internal_archive = is_static ? libpuzsim : static_library(
  'puzsim-internal',
  library_sources,
  c_args: simd_args,
  include_directories: private_include,
  build_by_default: false,
)
internal_dep = declare_dependency(
  link_with: internal_archive,
  compile_args: simd_args,
  include_directories: private_include,
)

import('pkgconfig').generate(libpuzsim, description: 'Five puzzles, exact and fast')

# CMake's find_package(puzsim).
fs = import('fs')
climb = []
if fs.is_absolute(get_option('libdir')) or fs.is_absolute(get_option('includedir'))
  climb += get_option('prefix')
else
  foreach part : get_option('libdir').split('/')
    climb += '..'
  endforeach
endif
cmake_dir = get_option('libdir') / 'cmake' / 'puzsim'
foreach file : ['puzsim-config.cmake', 'puzsim-config-version.cmake']
  configure_file(
    input: file + '.in',
    output: file,
    configuration: {
      'INCLUDEDIR': '/'.join(climb) / get_option('includedir'),
      'LIBRARY': fs.name(libpuzsim.full_path()),
      'VERSION': meson.project_version(),
    },
    install_dir: cmake_dir,
  )
endforeach
