project('consumer', 'c')
executable('arcade', 'arcade.c', dependencies: dependency('puzsim'))
