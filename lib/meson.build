fs = import('fs')
private_include = [public_include, include_directories('.')]

portable_sources = files('puzzles.c')
simd_sources = []
avx2_sources = []
subdir('chessboard')
subdir('core')
subdir('cube')
subdir('draw')
subdir('gears')
subdir('pagedigits')
subdir('problem')
subdir('segcounter')

# The build's own target settles NEON and WebAssembly's SIMD. AVX2 is chosen at run time.
# A build for two processors at once, as on macOS, passes neither test.
unless = '#if !(@0@)\n#error\n#endif'
has_avx2 = cc.compiles(unless.format('__x86_64__'))
has_simd128 = cc.compiles(unless.format('__AARCH64EL__ && __ARM_NEON || __wasm_simd128__'))
with_simd = get_option('simd').require(
  (has_avx2 or has_simd128) and cc.get_argument_syntax() == 'gcc',
  error_message: 'the vector kernels need GCC or Clang, and x86-64, AArch64 or -msimd128',
).allowed()
with_avx2 = with_simd and has_avx2
simd_macro = with_avx2 ? '-DPUZSIM_AVX2' : '-DPUZSIM_SIMD128'
simd_args = with_simd ? [simd_macro] : []
library_sources = portable_sources + (with_simd ? simd_sources : [])
library_sources += with_avx2 ? avx2_sources : []
is_static = get_option('default_library') == 'static'

# Unoptimised, as a parent project is by default, the searches are five times slower.
overrides = meson.is_subproject() and get_option('optimization') == '0' ? ['optimization=2'] : []
# A firmware keeps constant tables in flash, and drops the sections that it does not use.
overrides += is_bare_metal ? ['b_staticpic=false'] : []
section_args = is_bare_metal ? ['-ffunction-sections', '-fdata-sections'] : []

libpuzsim = library(
  'puzsim',
  library_sources,
  c_args: simd_args + section_args + (is_static ? [] : ['-DPUZSIM_EXPORTING']),
  include_directories: private_include,
  gnu_symbol_visibility: 'hidden',
  override_options: overrides,
  version: meson.project_version(),
  install: not is_wheel,
)

puzsim_dep = declare_dependency(link_with: libpuzsim, include_directories: public_include)
meson.override_dependency('puzsim', puzsim_dep)

# For the command, and for the tests, which use names that a shared library hides.
archive = is_static ? libpuzsim : static_library(
  'puzsim-archive',
  objects: libpuzsim.extract_all_objects(recursive: true),
  build_by_default: false,
)
archive_dep = declare_dependency(link_with: archive, include_directories: public_include)
internal_dep = declare_dependency(
  compile_args: simd_args,
  include_directories: private_include,
  dependencies: archive_dep,
)

if is_wheel
  subdir_done()
endif

import('pkgconfig').generate(libpuzsim, description: 'Five puzzles, exact and fast')

# CMake's find_package(puzsim).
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
