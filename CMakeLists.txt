cmake_minimum_required(VERSION 3.18...3.31)
project(gridwright LANGUAGES CXX)

option(GRIDWRIGHT_PORTABLE_AVX512
       "Build the AVX-512 kernels from portable code, to test their logic on any processor" OFF)
option(GRIDWRIGHT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(GRIDWRIGHT_UNITY "Compile the files of each area as one: quicker, but for small edits" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
include_directories(native)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module
             ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE kernel_sources CONFIGURE_DEPENDS native/*_kernel.cpp)
file(GLOB binding_sources CONFIGURE_DEPENDS native/bindings/*.cpp)
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS native/*.cpp)
list(REMOVE_ITEM core_sources ${kernel_sources} ${binding_sources})

# nanobind compiles its target for size, so the loops live in libraries of their own.
nanobind_add_module(_native STABLE_ABI ${binding_sources})
if(GRIDWRIGHT_SANITIZE)
  # The library's assertions catch an index that is past a vector's size but within its capacity.
  set(checks -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  # Optimising checked code is slow, and the bindings are too large and too cold to repay it.
  target_compile_options(_native PRIVATE -O0 ${checks})
  target_link_options(_native PRIVATE ${checks})
  add_compile_options(-Og ${checks})
endif()
add_library(core OBJECT ${core_sources})
target_compile_options(core PRIVATE -Wall -Wextra)
target_link_libraries(_native PRIVATE core Threads::Threads)

# Parsing the standard headers takes longer than compiling most of our files, so an area does it
# once. Its files must therefore not use one private name for two things.
function(compile_as_one area)
  list(TRANSFORM ARGN PREPEND native/)
  file(GLOB_RECURSE sources ${ARGN})
  list(REMOVE_ITEM sources ${kernel_sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${area})
endfunction()

compile_as_one(boggle boggle/*.cpp)
compile_as_one(engines sudoku/engines/*.cpp sudoku/equivalence/*.cpp sudoku/generator/*.cpp)
compile_as_one(logic sudoku/logic/*.cpp)
compile_as_one(bindings bindings/*.cpp)
foreach(area boggle logic propagation)
  compile_as_one(${area} bindings/${area}*.cpp)
endforeach()
set_target_properties(_native core PROPERTIES UNITY_BUILD ${GRIDWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)

# Each *_kernel.cpp is compiled once for each instruction set: see native/simd.h.
function(add_kernels name vector_bytes)
  if(kernel_sources)
    add_library(${name} OBJECT ${kernel_sources})
    target_compile_definitions(${name} PRIVATE GW_SIMD=${name} GW_VECTOR_BYTES=${vector_bytes})
    target_compile_options(${name} PRIVATE -Wall -Wextra -Wno-psabi ${ARGN})
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
      # GCC for Windows spills wide vectors to a stack that it has aligned to only 16 bytes.
      target_compile_options(${name} PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
    target_link_libraries(_native PRIVATE ${name})
  endif()
endfunction()

add_kernels(baseline 16)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$"
   AND NOT CMAKE_OSX_ARCHITECTURES MATCHES "arm64")
  add_compile_definitions(GW_X86_KERNELS)
  add_kernels(avx2 32 -march=x86-64-v3)
  if(GRIDWRIGHT_PORTABLE_AVX512)
    add_compile_definitions(GW_PORTABLE_AVX512)
    add_kernels(avx512 64)
  else()
    add_kernels(avx512 64 -march=x86-64-v4)
  endif()
endif()

install(TARGETS _native LIBRARY DESTINATION gridwright)
