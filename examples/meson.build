formats = [
  'cube',
  'gears',
  'gears-long',
  'gears-batch',
  'chessboard',
  'chessboard-k',
  'pagedigits',
  'pagedigits-range',
  'pagedigits-batch',
  'pagedigits-sum',
  'segcounter',
]

python = find_program('python3')
bundler_parts = files(
  'bundler/assemble.py',
  'bundler/compiler.py',
  'bundler/library.py',
  'bundler/selection.py',
)
examples = []
foreach name : formats
  source = files('solvers' / name + '.c')
  examples += executable(name, source, dependencies: puzsim_dep)
  examples += custom_target(
    output: name + '.single.c',
    command: [python, files('bundle.py'), source],
    capture: true,
    env: {'CC': ' '.join(cc.cmd_array()), 'PYTHONDONTWRITEBYTECODE': '1'},
    depends: libpuzsim, # it is rebuilt whenever a file that the bundle holds changes
    depend_files: [bundler_parts, 'solvers/solver.h'],
    build_by_default: true,
  )
endforeach

api_examples = [
  'chessboard',
  'cube',
  'first',
  'formats',
  'game',
  'gears',
  'notation',
  'pagedigits',
  'replay',
  'scan',
  'segcounter',
]
foreach name : api_examples
  examples += executable('api-' + name, 'api' / name + '.c', dependencies: puzsim_dep)
endforeach

examples += executable('practice-gears', 'practice/gears.c')

if host_machine.system() != 'windows'
  posix_dep = declare_dependency(
    # Strict POSIX lacks wait4 and ru_maxrss; these three ask glibc, musl and macOS for them.
    compile_args: ['-D_XOPEN_SOURCE=700', '-D_GNU_SOURCE', '-D_DARWIN_C_SOURCE'],
    dependencies: [internal_dep, dependency('threads')],
  )
  practice_dep = declare_dependency(
    link_with: static_library('puzsim-practice', practice_sources + judge_sources + posix_sources, dependencies: posix_dep),
    dependencies: posix_dep,
  )
  examples += executable(
    'puzsim',
    'cli/algs.c',
    'cli/chessboard.c',
    'cli/gears.c',
    'cli/judging.c',
    'cli/main.c',
    'cli/options.c',
    'cli/pagedigits.c',
    'cli/practice.c',
    'cli/segcounter.c',
    'cli/solving.c',
    'cli/terminal.c',
    dependencies: practice_dep,
    install: true,
  )
  install_man('cli/puzsim.1')
endif

alias_target('programs', examples)
