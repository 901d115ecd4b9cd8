# The tables are made by a program for the building machine, also in a cross build.
add_languages('c', native: true)
generator_sources = []
foreach line : fs.read('generator-sources.txt').split()
  generator_sources += files('../../..' / line)
endforeach
table_generator = executable(
  'generator',
  generator_sources,
  include_directories: private_include,
  override_options: ['optimization=2', 'b_sanitize=none', 'b_coverage=false'],
  native: true,
)

portable_sources += files('solve.c')
portable_sources += custom_target(
  output: ['full_tables.c', 'small_tables.c'],
  command: [table_generator, '@OUTPUT@'],
)
