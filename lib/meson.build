portable_sources = files(
  'chessboard/chessboard.c',
  'chessboard/columns.c',
  'chessboard/paint.c',
  'chessboard/search.c',
  'chessboard/text.c',
  'core/bytes.c',
  'core/decimal.c',
  'core/descriptor.c',
  'core/error.c',
  'core/io.c',
  'core/items.c',
  'core/numerals.c',
  'core/place.c',
  'core/quote.c',
  'core/random.c',
  'core/reader.c',
  'core/status.c',
  'core/writer.c',
  'cube/cube.c',
  'cube/diagnosis.c',
  'cube/facelets.c',
  'cube/ncube/layers.c',
  'cube/ncube/ncube.c',
  'cube/ncube/strips.c',
  'cube/notation/alg.c',
  'cube/notation/grammar.c',
  'cube/notation/order.c',
  'cube/notation/pasted.c',
  'cube/notation/simplify.c',
  'cube/notation/spelling.c',
  'cube/notation/tokens.c',
  'cube/pieces.c',
  'cube/pocket.c',
  'cube/scan.c',
  'cube/sequence.c',
  'cube/solver/completion.c',
  'cube/solver/coordinate.c',
  'cube/solver/database.c',
  'cube/solver/engine.c',
  'cube/solver/goal.c',
  'cube/solver/group.c',
  'cube/solver/inverse.c',
  'cube/solver/large_build.c',
  'cube/solver/large_file.c',
  'cube/solver/large_table.c',
  'cube/solver/metric.c',
  'cube/solver/partial.c',
  'cube/solver/phase1.c',
  'cube/solver/phase2.c',
  'cube/solver/pruning.c',
  'cube/solver/results.c',
  'cube/solver/scramble.c',
  'cube/solver/search.c',
  'cube/solver/settings.c',
  'cube/solver/solve.c',
  'cube/solver/subsets.c',
  'cube/solver/tables.c',
  'cube/solver/three_axes.c',
  'cube/solver/two_phase.c',
  'cube/tables.c',
  'draw/canvas.c',
  'draw/chessboard.c',
  'draw/cube.c',
  'draw/gears.c',
  'draw/pagedigits.c',
  'draw/palette.c',
  'draw/segcounter.c',
  'draw/svg.c',
  'draw/text.c',
  'formats/catalogue.c',
  'formats/chessboard.c',
  'formats/cube.c',
  'formats/gear_lines.c',
  'formats/gears.c',
  'formats/moves.c',
  'formats/page_lines.c',
  'formats/pagedigits.c',
  'formats/segcounter.c',
  'formats/session.c',
  'gears/dense.c',
  'gears/gears.c',
  'gears/pattern.c',
  'gears/quartet.c',
  'gears/random.c',
  'gears/runs.c',
  'gears/solve.c',
  'gears/sparse.c',
  'gears/text.c',
  'gears/train.c',
  'pagedigits/decimal.c',
  'pagedigits/inverse.c',
  'pagedigits/long.c',
  'pagedigits/pagedigits.c',
  'pagedigits/random.c',
  'pagedigits/text.c',
  'segcounter/count.c',
  'segcounter/extremes.c',
  'segcounter/font.c',
  'segcounter/reading.c',
  'segcounter/segcounter.c',
  'segcounter/totals.c',
  'segcounter/wait.c',
)

avx2_sources = files(
  'chessboard/arch/columns_avx2.c',
  'core/arch/numerals_avx2.c',
  'cube/arch/pairs_avx2.c',
  'cube/arch/sequence_avx2.c',
  'cube/arch/strips_avx2.c',
  'formats/arch/moves_avx2.c',
  'gears/arch/runs_avx2.c',
)

# The rest is linked only by the `puzsim` command, and is not installed.
practice_sources = files(
  'practice/case.c',
  'practice/describe.c',
  'practice/edits.c',
  'practice/explain.c',
  'practice/generate.c',
  'practice/input.c',
  'practice/names.c',
  'practice/page.c',
  'practice/problems.c',
  'practice/puzzles/chessboard.c',
  'practice/puzzles/cube.c',
  'practice/puzzles/gears.c',
  'practice/puzzles/pagedigits.c',
  'practice/puzzles/segcounter.c',
  'practice/shrink.c',
  'practice/story.c',
  'practice/suite.c',
  'practice/validate.c',
)

judge_sources = files(
  'judge/class.c',
  'judge/compare.c',
  'judge/export.c',
  'judge/grade.c',
  'judge/gradebook.c',
  'judge/hints.c',
  'judge/import.c',
  'judge/judge.c',
  'judge/language.c',
  'judge/program.c',
  'judge/report.c',
  'judge/source.c',
  'judge/toolchain.c',
  'os/files.c',
  'os/folders.c',
  'os/output.c',
  'os/pipeline.c',
  'os/run.c',
  'os/words.c',
)

posix_sources = files(
  'os/posix/child.c',
  'os/posix/descendants.c',
  'os/posix/runner.c',
  'os/posix/sandbox.c',
  'os/posix/supervisor.c',
  'os/posix/system.c',
)

windows_sources = files(
  'os/windows/command.c',
  'os/windows/runner.c',
  'os/windows/system.c',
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
if fs.is_absolute(get_option('libdir'))
  climb += get_option('prefix')
else
  foreach part : get_option('libdir').split('/')
    climb += '..'
  endforeach
endif
# A DLL is installed beside the programs, and is linked through its import library.
is_dll = host_machine.system() == 'windows' and not is_static
library_name = fs.name(libpuzsim.full_path())
import_library = cc.get_argument_syntax() == 'msvc' ? 'puzsim.lib' : 'libpuzsim.dll.a'
cmake_dir = get_option('libdir') / 'cmake' / 'puzsim'
foreach file : ['puzsim-config.cmake', 'puzsim-config-version.cmake']
  configure_file(
    input: file + '.in',
    output: file,
    configuration: {
      'INCLUDEDIR': '/'.join(climb) / get_option('includedir'),
      'IMPORT_LIBRARY': is_dll ? import_library : '',
      'KIND': is_static ? 'STATIC' : 'SHARED',
      'LIBRARY': is_dll ? '/'.join(climb) / get_option('bindir') / library_name : library_name,
      'POINTER_SIZE': cc.sizeof('void *'),
      'VERSION': meson.project_version(),
    },
    install_dir: cmake_dir,
  )
endforeach
