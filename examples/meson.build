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
bundling = {
  'capture': true,
  'env': {'CC': ' '.join(cc.cmd_array()), 'PYTHONDONTWRITEBYTECODE': '1'},
  'depend_files': [bundler_parts, 'solvers/solver.h'],
  'build_by_default': true,
}
examples = []
bundles = []
foreach name : formats
  source = files('solvers' / name + '.c')
  examples += executable(name, source, dependencies: puzsim_dep)
  bundles += custom_target(
    output: name + '.single.c',
    command: [python, files('bundle.py'), source],
    depends: libpuzsim, # it is rebuilt whenever a file that the bundle holds changes
    kwargs: bundling,
  )
endforeach

api_examples = [
  'bigcube',
  'chessboard',
  'colours',
  'cross',
  'cube',
  'first',
  'formats',
  'game',
  'gears',
  'hints',
  'method',
  'motors',
  'notation',
  'pagedigits',
  'problem',
  'replay',
  'scramble',
  'search',
  'segcounter',
  'solver',
  'threads',
]
foreach name : api_examples
  examples += executable('api-' + name, 'api' / name + '.c', dependencies: puzsim_dep)
endforeach

examples += executable('practice-gears', 'practice/gears.c')

if with_command
  resources = []
  if host_machine.system() == 'windows'
    triple = run_command(cc.cmd_array(), '-dumpmachine', check: true).stdout().strip()
    resources = custom_target(
      input: 'cli/puzsim.rc',
      output: 'manifest.o',
      command: [
        find_program(triple + '-windres', 'windres'),
        ['-I', meson.current_source_dir() / 'cli', '@INPUT@', '@OUTPUT@'],
      ],
      depend_files: 'cli/puzsim.manifest',
    )
  endif

  examples += executable('validator', 'package/validator.c', dependencies: puzsim_dep)
  bundles += custom_target(
    output: 'validator.single.c',
    command: [python, files('bundle.py', 'package/validator.c')],
    depends: libpuzsim,
    kwargs: bundling,
  )
  page_script = custom_target(
    input: 'playground/stepper/explain.js',
    output: 'explain.js',
    command: [python, files('playground/link.py'), '@INPUT@'],
    capture: true,
    depend_files: [
        'playground/stepper/figures.js',
        'playground/stepper/history.js',
        'playground/stepper/stepper.js',
    ],
  )
  embedded_files = custom_target(
    input: [bundles, page_script, 'playground/stepper/page.css', '../LICENSE'],
    output: 'embedded.c',
    command: [python, files('package/embed.py'), '@INPUT@'],
    capture: true,
  )
  command_sources = files(
    'cli/chessboard.c',
    'cli/cube/algs.c',
    'cli/cube/batch.c',
    'cli/cube/checking.c',
    'cli/cube/methods.c',
    'cli/cube/reading.c',
    'cli/cube/reducing.c',
    'cli/cube/scrambling.c',
    'cli/cube/searching.c',
    'cli/cube/solving.c',
    'cli/cube/tables.c',
    'cli/explaining.c',
    'cli/gears.c',
    'cli/judging/exporting.c',
    'cli/judging/grading.c',
    'cli/judging/judging.c',
    'cli/judging/terms.c',
    'cli/main.c',
    'cli/options.c',
    'cli/pagedigits.c',
    'cli/practice.c',
    'cli/segcounter.c',
    'cli/terminal.c',
  ) + [embedded_files, resources]
  # It is always static, since the sandbox, in which it starts itself again, hides the library.
  examples += executable(
    'puzsim',
    command_sources,
    dependencies: [judge_dep, archive_dep],
    install: true,
  )
  if not is_static
    # That this links proves that the command needs only public names.
    executable(
      'puzsim-dynamic',
      command_sources,
      dependencies: [judge_dep, puzsim_dep],
      build_by_default: false,
    )
  endif
  install_man('cli/puzsim.1')
  install_data(
    'cli/completion.bash',
    install_dir: get_option('datadir') / 'bash-completion' / 'completions',
    rename: 'puzsim',
  )
endif

examples += bundles
alias_target('programs', examples)
