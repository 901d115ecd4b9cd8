interpreter = import('python').find_installation(pure: false)

# On Windows, Meson links a module to one version's DLL, so the limited API would gain nothing.
limited_api = host_machine.system() == 'windows' ? [] : ['-DPy_LIMITED_API=0x03090000']

# The module asks for cores and free memory as the command does.
if host_machine.system() == 'windows'
  machine_sources = files('../judge/os/windows/machine.c')
else
  machine_sources = files('../judge/os/posix/allowance.c', '../judge/os/posix/machine.c')
endif
machine = static_library(
  'machine',
  machine_sources,
  c_args: ['-D_GNU_SOURCE', '-D_DARWIN_C_SOURCE'],
  gnu_symbol_visibility: 'hidden',
  include_directories: [public_include, private_include],
  pic: true,
)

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
  include_directories: private_include,
  link_with: machine,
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
