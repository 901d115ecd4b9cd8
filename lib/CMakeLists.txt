# The static library alone, for a CMake project that builds it from source. See docs/install.md.
cmake_minimum_required(VERSION 3.18)
project(puzsim C)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" *.c)
list(FILTER sources EXCLUDE REGEX "^(judge|python)/|/generator\\.c$")

# A project of its own is built by the building machine's compiler, also in a cross build.
include(ExternalProject)
set(generator_folder "${PROJECT_BINARY_DIR}/generator")
set(generator_options "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}")
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND generator_options "-DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}")
endif()
set(tables "${generator_folder}/small_tables.c" "${generator_folder}/full_tables.c")
ExternalProject_Add(
  puzsim_tables
  SOURCE_DIR "${PROJECT_SOURCE_DIR}/cube/solver/constant"
  BINARY_DIR "${generator_folder}"
  CMAKE_ARGS ${generator_options}
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS ${tables}
  INSTALL_COMMAND "")

add_library(puzsim STATIC ${sources} ${tables})
add_library(puzsim::puzsim ALIAS puzsim)
add_dependencies(puzsim puzsim_tables)
target_compile_features(puzsim PRIVATE c_std_11)
target_include_directories(puzsim PUBLIC ../include PRIVATE .)

# The build's own target settles NEON and WebAssembly's SIMD. AVX2 is chosen at run time.
include(CheckSymbolExists)
foreach(macro __x86_64__ __AARCH64EL__ __ARM_NEON __wasm_simd128__)
  check_symbol_exists(${macro} "" PUZSIM_HAS${macro})
endforeach()
set(left_out ${sources})
if(PUZSIM_HAS__x86_64__ AND NOT MSVC)
  target_compile_definitions(puzsim PRIVATE PUZSIM_AVX2)
  set(left_out "")
elseif(((PUZSIM_HAS__AARCH64EL__ AND PUZSIM_HAS__ARM_NEON) OR PUZSIM_HAS__wasm_simd128__) AND NOT MSVC)
  target_compile_definitions(puzsim PRIVATE PUZSIM_SIMD128)
  list(FILTER left_out INCLUDE REGEX "_avx2\\.c$")
else()
  list(FILTER left_out INCLUDE REGEX "/arch/")
endif()
set_source_files_properties(${left_out} PROPERTIES HEADER_FILE_ONLY ON)

if(NOT MSVC)
  # Unoptimised, the searches are five times slower. Sections let a firmware drop what it does not call.
  target_compile_options(puzsim PRIVATE $<$<OR:$<CONFIG:>,$<CONFIG:Debug>>:-O2>
                         -ffunction-sections -fdata-sections)
endif()
