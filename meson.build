project(
  'puzsim',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'buildtype=release', 'default_library=static', 'warning_level=2'],
)

cc = meson.get_compiler('c')
warnings = cc.get_supported_arguments('-Wconversion', '-Wshadow', '-Wvla')
add_project_arguments(warnings, language: 'c')

# Without an operating system, only the library is built.
is_bare_metal = host_machine.system() != 'windows' and not cc.has_argument('-pthread')

# A wheel holds the Python module alone, with the library linked into it.
is_wheel = get_option('python')

subdir('include')
subdir('lib')
if is_wheel
  subdir('lib/python')
  subdir_done()
endif

with_examples = get_option('examples').disable_auto_if(
  meson.is_subproject() or is_bare_metal,
).allowed()
# On Windows the command needs MinGW's POSIX headers, and a resource compiler for its manifest.
with_command = with_examples and (
  host_machine.system() != 'windows' or cc.get_argument_syntax() == 'gcc'
)
if with_command
  subdir('lib/judge')
endif
if with_examples
  subdir('examples')
endif

tests = get_option('tests').disable_auto_if(meson.is_subproject()).require(
  with_examples and host_machine.system() != 'windows',
  error_message: 'the tests run the examples, and need POSIX',
)
cmocka = dependency('cmocka', version: '>=1.1.5', required: tests)
if cmocka.found()
  subdir('tests')
endif
