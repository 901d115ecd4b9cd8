test_env = environment({
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PUZSIM_BUILD': meson.project_build_root(),
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'PYTHONDONTWRITEBYTECODE': '1',
})
support_dep = declare_dependency(
  compile_args: '-DPROJECT_VERSION="@0@"'.format(meson.project_version()),
  include_directories: include_directories('support'),
  dependencies: [cmocka, practice_dep],
)

# Each C test, with what it links beside the library.
units = {
  'chessboard/test_chessboard': [],
  'core/test_core': [],
  'core/test_refusals': [],
  'cube/test_cube': [],
  'cube/test_facelets': [],
  'cube/test_notation': [],
  'cube/test_scramble': [],
  'cube/test_search': [],
  'cube/test_shortest': [],
  'cube/test_solver': [],
  'draw/test_net': [],
  'draw/test_pictures': [],
  'gears/test_gears': [],
  'gears/test_play': [],
  'formats/test_formats': [],
  'pagedigits/test_pagedigits': [],
  'judge/test_sources': [],
  'practice/test_story': [],
  'practice/test_suite': [],
  'segcounter/test_segcounter': [],
}
is_instrumented = get_option('b_sanitize') != 'none' or get_option('b_coverage')
if not is_instrumented
  units += {'cube/test_largest_table': []}
endif
if with_avx2
  units += {'core/test_kernels': []}
endif
gmp = dependency('gmp', required: false)
if gmp.found()
  units += {'pagedigits/test_against_gmp': gmp}
endif
wrap_allocator = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free'
if cc.has_link_argument('-Wl,--wrap=puzsim')
  units += {'core/test_memory': declare_dependency(link_args: wrap_allocator)}
endif

foreach path, extra : units
  name = fs.name(path)
  test(
    name,
    executable(name, path + '.c', dependencies: [support_dep, extra]),
    env: test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
    workdir: meson.current_source_dir(),
  )
endforeach

# Programs that were written against a release. They must keep compiling, unchanged, and working.
foreach name : ['arcade', 'escape', 'quiz', 'timer', 'trainer', 'worksheet']
  consumer = executable(name, 'consumers' / name + '.c', dependencies: puzsim_dep)
  test(name, consumer, env: test_env, suite: 'unit')
endforeach

# tests/fuzz/run links these with libFuzzer. Here they are only compiled, like all other code.
static_library(
  'fuzz-targets',
  'fuzz/facelets.c',
  'fuzz/formats.c',
  'fuzz/notation.c',
  'fuzz/numbers.c',
  'fuzz/puzzles.c',
  'fuzz/search.c',
  dependencies: support_dep,
)

# The baseline is written and compiled as a contest entry is: -O2, with nothing checked or freed.
as_contest_entry = {'c_args': '-w', 'override_options': ['optimization=2', 'b_sanitize=none']}
helpers = [
  executable('derive_tables', 'cube/derive_tables.c', dependencies: internal_dep),
  executable('mistakes', 'mistakes/mistakes.c', override_options: 'b_sanitize=none'),
  executable('baseline', 'bench/baseline.c', kwargs: as_contest_entry),
]

scripts = ['commands', 'grade', 'judge', 'languages', 'outputs', 'pasted', 'practice']
scripts += ['solvers', 'solving']
if is_static and not is_instrumented
  # These look inside the archive, or leave no room for instrumentation.
  scripts += ['bundles', 'docs', 'limits', 'structure']
endif
foreach name : scripts
  test(
    'test_' + name,
    python,
    args: files('support/harness.py', 'programs' / 'test_' + name + '.py'),
    depends: examples + helpers,
    env: test_env,
    priority: name in ['bundles', 'grade', 'judge', 'languages'] ? 1 : 0,
    protocol: 'tap',
    suite: name in ['bundles', 'languages'] ? 'slow' : 'programs',
    timeout: 1200,
  )
endforeach

baseline_turns = static_library('baseline', 'bench/baseline_turns.c', kwargs: as_contest_entry)
benchmark(
  'bench',
  python,
  args: files('bench/bench.py'),
  depends: examples + helpers + [
    executable('calls', 'bench/calls.c', dependencies: system_dep, link_with: baseline_turns),
    executable('measure', 'bench/measure.c', dependencies: system_dep),
  ],
  env: test_env,
  timeout: 3600,
  verbose: true,
)
