public_include = include_directories('.')
if not is_wheel
  install_subdir('puzsim', install_dir: get_option('includedir'))
endif
