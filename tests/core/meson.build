units += {'core/test_core': []}
units += {'core/test_refusals': []}
wrap_allocator = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free'
if cc.has_link_argument('-Wl,--wrap=puzsim')
  units += {'core/test_memory': declare_dependency(link_args: wrap_allocator)}
endif
units += {'core/test_lines': []}
