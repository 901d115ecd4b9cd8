units += {'judge/test_crew': []}
units += {'judge/test_sources': []}
if host_machine.system() == 'linux'
  units += {'judge/test_machine': []}
endif
if cc.has_link_argument('-Wl,--wrap=puzsim')
  units += {'judge/test_judge_memory': declare_dependency(link_args: wrap_allocator)}
endif
scripts += {'judge/test_judge': 'programs'}
scripts += {'judge/test_languages': 'slow'}
scripts += {'judge/test_sandbox': 'programs'}
scripts += {'judge/test_toolchains': 'slow'}
scripts += {'judge/test_outputs': 'programs'}
