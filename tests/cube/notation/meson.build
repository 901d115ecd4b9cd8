units += {'cube/notation/test_alg': []}
units += {'cube/notation/test_notation': []}
scripts += {'cube/notation/test_pasted': 'programs'}
