interpreter = import('python').find_installation(pure: false)

# On Windows, Meson links a module to one version's DLL, so the limited API would gain nothing.
limited_api = host_machine.system() == 'windows' ? [] : ['-DPy_LIMITED_API=0x03090000']

interpreter.extension_module(
  '_native',
  'native/alg.c',
  'native/chessboard.c',
  'native/cube.c',
  'native/gears.c',
  'native/module.c',
  'native/pagedigits.c',
  'native/problem.c',
  'native/search.c',
  'native/segcounter.c',
  'native/stages.c',
  'native/threads.c',
  'native/values.c',
  c_args: limited_api,
  dependencies: [archive_dep, interpreter.dependency(include_type: 'system')],
  install: true,
  subdir: 'puzsim',
)

interpreter.install_sources(
  'puzsim/__init__.py',
  'puzsim/_arguments.py',
  'puzsim/_digits.py',
  'puzsim/_native.pyi',
  'puzsim/_value.py',
  'puzsim/_waiting.py',
  'puzsim/alg.py',
  'puzsim/chessboard.py',
  'puzsim/colours.py',
  'puzsim/cube.py',
  'puzsim/errors.py',
  'puzsim/gears.py',
  'puzsim/pagedigits.py',
  'puzsim/problem.py',
  'puzsim/py.typed',
  'puzsim/segcounter.py',
  'puzsim/solving.py',
  subdir: 'puzsim',
)
