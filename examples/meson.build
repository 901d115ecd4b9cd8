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
examples = []
foreach name : formats
  source = files('solvers' / name + '.c')
  examples += executable(name, source, dependencies: puzsim_dep)
  examples += custom_target(
    output: name + '.single.c',
    command: [python, files('bundle.py'), source],
    capture: true,
    depends: libpuzsim, # it is rebuilt whenever a file that the bundle holds changes
    depend_files: 'solvers/solver.h',
    build_by_default: true,
  )
endforeach
