units += {'cube/solver/any_size/test_any_size': []}
units += {'cube/solver/any_size/test_random_cubes': []}
scripts += {'cube/solver/any_size/test_reducing': 'programs'}
if not is_instrumented
  scripts += {'cube/solver/any_size/test_lengths': 'slow'}
endif
if cc.has_link_argument('-Wl,--wrap=puzsim')
  units += {
    'cube/solver/any_size/test_any_size_memory': declare_dependency(link_args: wrap_allocator),
  }
endif
