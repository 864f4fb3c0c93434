# Finds the tests by their names; tests/README.md tells how to add one.
set(TOPE_TEST_PYTHON "" CACHE FILEPATH "A Python with tests/requirements.txt, to run *_test.py")
set(TOPE_TEST_CACHE ${CMAKE_CURRENT_BINARY_DIR}/cache CACHE PATH "The kernel cache of the tests")

enable_language(CXX)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

set(environment TOPE_CACHE=${TOPE_TEST_CACHE} TOPE_COMMAND=$<TARGET_FILE:tope>
                PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support PYTHONDONTWRITEBYTECODE=1)

function(add_tope_test name label)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS ${label} ENVIRONMENT "${environment}" TIMEOUT 900)
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PRIVATE TEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           TEST_COMMAND="$<TARGET_FILE:tope>" TEST_CACHE="${TOPE_TEST_CACHE}")
target_link_libraries(test_support PUBLIC tope_static PkgConfig::CMOCKA PkgConfig::JANSSON
                                          ZLIB::ZLIB Threads::Threads m ${CMAKE_DL_LIBS})
add_dependencies(test_support tope)

# The library's own copies of these tiles are sanitized, and this one would take a minute to build.
set_source_files_properties(kernels/wide_tiles.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)

file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.c */*_test.cpp)
foreach(source ${programs})
  get_filename_component(area ${source} DIRECTORY)
  get_filename_component(stem ${source} NAME_WE)
  file(GLOB helpers CONFIGURE_DEPENDS ${area}/*.c)
  list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
  if(helpers AND NOT TARGET ${area}_helpers)
    add_library(${area}_helpers STATIC ${helpers})
    target_link_libraries(${area}_helpers PUBLIC test_support)
  endif()
  add_executable(${area}_${stem} ${source})
  target_link_libraries(${area}_${stem} PRIVATE $<TARGET_NAME_IF_EXISTS:${area}_helpers> test_support)
  add_tope_test(${area}_${stem} unit ${area}_${stem})
endforeach()

add_subdirectory(cuda)
add_subdirectory(memory)

file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/programs programs/*)
foreach(area ${entries})
  foreach(device cpu reference)
    add_tope_test(programs_${area}_${device} programs tope test --device=${device} tests/programs/${area})
    # A program that checks nothing is a mistake.
    set_tests_properties(programs_${area}_${device} PROPERTIES FAIL_REGULAR_EXPRESSION "SKIP ")
  endforeach()
endforeach()

# The shared library hides all but tope.h, so this links only if the command uses nothing else.
add_executable(tope_on_shared $<TARGET_OBJECTS:tope>)
target_link_libraries(tope_on_shared PRIVATE tope_shared PkgConfig::JANSSON m)
set_target_properties(tope_on_shared PROPERTIES LINKER_LANGUAGE C)
add_tope_test(shared_library programs tope_on_shared test tests/programs/core)

add_executable(run_suite runner/run_suite.c)
target_link_libraries(run_suite PRIVATE test_support)
add_dependencies(suites_runner_test run_suite)
add_dependencies(api_abi_test tope_shared tope_run_shared)
add_dependencies(module_deployment_test tope_run_only)
add_dependencies(install_install_test tope_shared tope_run_shared tope_run_static tope_manual)
file(GLOB suites CONFIGURE_DEPENDS corpus/*.txt)
foreach(suite ${suites})
  get_filename_component(stem ${suite} NAME_WE)
  foreach(device cpu reference)
    add_tope_test(corpus_${stem}_${device} corpus run_suite ${suite} ${device})
  endforeach()
  # These take longest, so they start first.
  set_tests_properties(corpus_${stem}_cpu PROPERTIES COST 1000)
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.py)
list(FILTER scripts EXCLUDE REGEX "^python/")
# The interpreter is not built with the sanitizers, so it cannot load a library that is.
if(NOT TOPE_SANITIZE)
  add_tope_test(python_package package tests/python/run ${PROJECT_BINARY_DIR}/python-pytest)
  set_tests_properties(python_package PROPERTIES COST 500)
endif()
if(TOPE_TEST_PYTHON)
  add_tope_test(python_with_jax python ${TOPE_TEST_PYTHON} -m pytest tests/python/with_jax)
  foreach(script ${scripts})
    string(REGEX REPLACE "[/.]" "_" name ${script})
    add_tope_test(${name} python ${TOPE_TEST_PYTHON} tests/${script})
  endforeach()
endif()
