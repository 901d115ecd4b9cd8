public_include = include_directories('.')
install_subdir('puzsim', install_dir: get_option('includedir'))
