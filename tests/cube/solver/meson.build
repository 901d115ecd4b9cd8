units += {'cube/solver/test_solver': []}
units += {'cube/solver/test_constant': []}
units += {'cube/solver/test_two_phase': []}
