cmake_minimum_required(VERSION 3.18)
project(tope VERSION 0.1.0 LANGUAGES C)

option(TOPE_TESTS "Build the tests" OFF)
option(TOPE_WERROR "Treat warnings as errors" OFF)
option(TOPE_FUZZ "Instrument for libFuzzer, which needs clang, and build tope_fuzz" OFF)
set(TOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2")

add_compile_definitions(_GNU_SOURCE)
# Multiply-adds fuse only where the source says so, which keeps results the same between compilers.
add_compile_options(-Wall -Wextra -Wno-psabi -Wno-missing-field-initializers -ffp-contract=off)
# GCC would clear each small struct with `rep stos`, which is slow to start.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-mstringop-strategy=libcall)
endif()
if(TOPE_WERROR)
  add_compile_options(-Werror)
endif()
if(TOPE_SANITIZE)
  add_compile_options(-g1 -O1 -fsanitize=${TOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TOPE_SANITIZE})
endif()

if(TOPE_FUZZ)
  # An empty list ends at NULL + 0, which C2y allows and gcc accepts. The second flag tells clang so.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-delete-null-pointer-checks)
endif()

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig QUIET)
include(cmake/jansson.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c)
list(REMOVE_ITEM library_sources ${command_sources} ${PROJECT_SOURCE_DIR}/src/run_only/open.c)

# A file named after an instruction set is built with it, and called only where the CPU has it.
set(avx2_flags -mavx2 -mfma -mbmi -mbmi2)
set(avx512_flags -mavx512f -mavx512vl -mavx512bw -mavx512dq -mfma -mbmi -mbmi2)
# GCC's early scheduling hoists a tile's loads until its sums no longer fit the registers.
set(neon_flags $<$<C_COMPILER_ID:GNU>:-fno-schedule-insns>)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(family_isas avx2 avx512)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(family_isas neon)
endif()
foreach(isa avx2 avx512 neon)
  file(GLOB isa_sources src/kernels/*${isa}.c)
  if(isa IN_LIST family_isas)
    set_source_files_properties(${isa_sources} PROPERTIES COMPILE_OPTIONS "${${isa}_flags}")
  else()
    list(REMOVE_ITEM library_sources ${isa_sources})
  endif()
endforeach()
# Unrolled microkernels with a check on every access take minutes to optimise.
set(microkernels src/kernels/portable.c src/kernels/avx2.c src/kernels/avx512.c src/kernels/neon.c)
if(TOPE_FUZZ OR TOPE_SANITIZE)
  set_property(SOURCE ${microkernels} APPEND PROPERTY COMPILE_DEFINITIONS TOPE_SANITIZED)
endif()
if(TOPE_FUZZ)
  set_property(SOURCE ${microkernels} APPEND PROPERTY COMPILE_OPTIONS -O0 -fno-sanitize=all)
elseif(TOPE_SANITIZE)
  set_property(SOURCE ${microkernels} APPEND PROPERTY COMPILE_OPTIONS -Og)
endif()

# embed(NAME FILE...): the files' text becomes the array tope_embedded_NAME.
function(embed name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/src/)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND ${CMAKE_COMMAND} -DNAME=tope_embedded_${name} -DOUTPUT=${name}.c "-DINPUTS=${ARGN}"
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${ARGN} cmake/embed.cmake
    VERBATIM)
  set(library_sources ${library_sources} ${name}.c PARENT_SCOPE)
endfunction()
embed(prelude kernels/vector_math.inc codegen/prelude.inc)
foreach(name opencl_prelude cuda_prelude device_prelude device_complex)
  embed(${name} codegen/${name}.inc)
endforeach()

include(cmake/catalogue.cmake)

add_library(tope_objects OBJECT ${library_sources})
target_include_directories(tope_objects PRIVATE include src)
target_link_libraries(tope_objects PRIVATE ZLIB::ZLIB PkgConfig::JANSSON)

add_library(tope_shared SHARED $<TARGET_OBJECTS:tope_objects>)
add_library(tope_static STATIC $<TARGET_OBJECTS:tope_objects>)
foreach(library tope_shared tope_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME tope)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE ZLIB::ZLIB PkgConfig::JANSSON Threads::Threads m ${CMAKE_DL_LIBS})
endforeach()

include(cmake/run_only.cmake)
foreach(library tope_shared tope_run_shared)
  set_target_properties(${library} PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  target_link_options(${library} PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)
  set_property(TARGET ${library} PROPERTY LINK_DEPENDS ${PROJECT_SOURCE_DIR}/cmake/exports.map)
endforeach()

add_executable(tope ${command_sources})
target_include_directories(tope PRIVATE src)
# A wheel has the shared library anyway, so its command carries no second copy.
target_link_libraries(tope PRIVATE $<IF:$<BOOL:${SKBUILD}>,tope_shared,tope_static> PkgConfig::JANSSON m)

add_subdirectory(plugins)
if(NOT SKBUILD)
  include(cmake/install.cmake)
endif()
if(TOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TOPE_TESTS OR TOPE_FUZZ)
  add_subdirectory(tests/fuzz/libfuzzer)
endif()
if(EXISTS ${PROJECT_SOURCE_DIR}/examples/CMakeLists.txt)
  add_subdirectory(examples)
endif()
add_subdirectory(python)
