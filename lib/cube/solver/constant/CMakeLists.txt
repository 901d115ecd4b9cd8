# Builds the generator and runs it, for lib/CMakeLists.txt.
cmake_minimum_required(VERSION 3.18)
set(CMAKE_BUILD_TYPE Release)
project(puzsim_tables C)

set(lib "${PROJECT_SOURCE_DIR}/../../..")
file(STRINGS generator-sources.txt sources)
list(TRANSFORM sources PREPEND "${lib}/")
add_executable(generator ${sources})
target_compile_features(generator PRIVATE c_std_11)
target_include_directories(generator PRIVATE "${lib}" "${lib}/../include")
set(tables full_tables.c small_tables.c)
add_custom_command(OUTPUT ${tables} COMMAND generator ${tables} DEPENDS generator)
add_custom_target(tables ALL DEPENDS ${tables})
