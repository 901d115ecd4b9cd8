judge_sources += files(
  'crew.c',
  'document.c',
  'files.c',
  'folders.c',
  'output.c',
  'pipeline.c',
  'run.c',
  'words.c',
)

if host_machine.system() == 'windows'
  judge_sources += files(
    'windows/command.c',
    'windows/machine.c',
    'windows/runner.c',
    'windows/system.c',
  )
  system_dep = declare_dependency(
    compile_args: ['-D_WIN32_WINNT=0x0A00', '-D__USE_MINGW_ANSI_STDIO=1', '-DWIN32_LEAN_AND_MEAN'],
    link_args: '-static',
    include_directories: private_include,
    dependencies: dependency('threads'),
  )
else
  judge_sources += files(
    'posix/allowance.c',
    'posix/child.c',
    'posix/descendants.c',
    'posix/filter.c',
    'posix/machine.c',
    'posix/runner.c',
    'posix/sandbox.c',
    'posix/supervisor.c',
    'posix/system.c',
  )
  # Without libseccomp all works but the sandbox, which says what to install.
  seccomp = dependency('libseccomp', required: false)
  judge_libraries += [
    dependency('dl'),
    dependency('iconv'),
    declare_dependency(compile_args: seccomp.found() ? ['-DPUZSIM_SECCOMP'] : [], dependencies: seccomp),
  ]
  system_dep = declare_dependency(
    # Strict POSIX lacks wait4 and ru_maxrss; these three ask glibc, musl and macOS for them.
    compile_args: ['-D_XOPEN_SOURCE=700', '-D_GNU_SOURCE', '-D_DARWIN_C_SOURCE'],
    include_directories: private_include,
    dependencies: dependency('threads'),
  )
endif
