units += {'cube/solver/search/test_effort': []}
units += {'cube/solver/search/test_large_table': []}
units += {'cube/solver/search/test_scramble': []}
units += {'cube/solver/search/test_search': []}
units += {'cube/solver/search/test_shortest': []}
units += {'cube/solver/search/test_store': []}
units += {'cube/solver/search/test_threads': dependency('threads')}
scripts += {'cube/solver/search/test_solving': 'programs'}
scripts += {'cube/solver/search/test_tables': 'programs'}
if not is_instrumented
  units += {'cube/solver/search/test_larger_tables': []}
endif
if cc.has_link_argument('-Wl,--wrap=puzsim')
  units += {
    'cube/solver/search/test_search_memory': declare_dependency(
      link_args: '-Wl,--wrap=malloc,--wrap=calloc',
    ),
  }
endif
