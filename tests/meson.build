test_env = environment({
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'PUZSIM_BUILD': meson.project_build_root(),
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'PYTHONDONTWRITEBYTECODE': '1',
})
support_dep = declare_dependency(
  compile_args: '-DPROJECT_VERSION="@0@"'.format(meson.project_version()),
  include_directories: include_directories('.', 'support'),
  dependencies: [cmocka, judge_dep, internal_dep],
)

is_instrumented = get_option('b_sanitize') != 'none' or get_option('b_coverage')

# Each folder adds its C tests, with what they link beside the library, and its Python tests, with
# their suites.
units = {}
scripts = {}
subdir('chessboard')
subdir('core')
subdir('cube')
subdir('cube/colours')
subdir('cube/notation')
subdir('cube/solver')
subdir('cube/solver/any_size')
subdir('cube/solver/four')
subdir('cube/solver/methods')
subdir('cube/solver/search')
subdir('cube/stickers')
subdir('draw')
subdir('gears')
subdir('judge')
subdir('judge/grade')
subdir('pagedigits')
subdir('playground')
subdir('problem')
subdir('programs')
subdir('segcounter')

# These run threads, or a command with --jobs. CI runs them under ThreadSanitizer.
threaded = ['test_constant', 'test_core', 'test_crew', 'test_solver', 'test_threads']
threaded += ['test_commands', 'test_grade', 'test_method_commands', 'test_reducing', 'test_solving', 'test_tables']

foreach path, extra : units
  name = fs.name(path)
  test(
    name,
    executable(name, path + '.c', dependencies: [support_dep, extra]),
    env: test_env,
    protocol: 'tap',
    suite: ['unit'] + (name in threaded ? 'threads' : []),
    timeout: 600,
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

foreach path, suite : scripts
  test(
    fs.name(path),
    python,
    args: files('support/harness.py', path + '.py'),
    depends: examples + helpers,
    env: test_env,
    priority: suite == 'slow' or path.startswith('judge') ? 1 : 0,
    protocol: 'tap',
    suite: [suite] + (fs.name(path) in threaded ? 'threads' : []),
    timeout: 1200,
  )
endforeach

baseline_turns = static_library('baseline', 'bench/baseline_turns.c', kwargs: as_contest_entry)
benchmark(
  'bench',
  python,
  args: files('bench/bench.py'),
  depends: examples + helpers + [
    executable('calls', 'bench/calls.c', dependencies: [system_dep, internal_dep], link_with: baseline_turns),
    executable('kernels', 'bench/kernels.c', dependencies: internal_dep),
    executable('measure', 'bench/measure.c', dependencies: system_dep),
    executable('proofs', 'bench/proofs.c', dependencies: [judge_dep, internal_dep]),
  ],
  env: test_env,
  timeout: 3600,
  verbose: true,
)
