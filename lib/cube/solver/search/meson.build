portable_sources += files(
  'advance.c',
  'engine.c',
  'views.c',
  'results.c',
  'search.c',
  'settings.c',
  'solve.c',
  'stopping.c',
  'store.c',
)
