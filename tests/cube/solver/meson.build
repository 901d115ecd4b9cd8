# A sanitizer pads each array on the stack.
small_stack = get_option('b_sanitize') == 'none' ? 64 : 128
units += {
  'cube/solver/test_solver': declare_dependency(compile_args: f'-DSMALL_STACK_KB=@small_stack@'),
}
units += {'cube/solver/test_constant': []}
units += {'cube/solver/test_two_phase': []}
