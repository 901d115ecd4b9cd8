units += {'cube/test_cube': []}
if with_simd
  test('twins', executable('twins', 'twins.c', dependencies: internal_dep), env: test_env, suite: 'unit')
endif
if with_avx2
  units += {'cube/test_strips': []}
endif
