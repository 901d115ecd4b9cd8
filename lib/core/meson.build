portable_sources += files(
  'decimal.c',
  'descriptor.c',
  'error.c',
  'lines.c',
  'memory.c',
  'pages.c',
  'random.c',
  'reader.c',
  'status.c',
  'stream.c',
  'writer.c',
)
