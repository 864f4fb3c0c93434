# Without TOPE_FUZZ there is no program, but its source is still compiled and linted.
add_library(fuzz_main OBJECT main.c)
target_include_directories(fuzz_main PUBLIC ../.. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fuzz_main PUBLIC tope_static PkgConfig::JANSSON)
if(TOPE_FUZZ)
  add_executable(tope_fuzz ../memory.c ../mutate.c ../seeds.c ../targets.c)
  # What the mutator does is no progress through Tope.
  set_source_files_properties(../mutate.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
  set_target_properties(tope_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(tope_fuzz PRIVATE fuzz_main)
  target_link_options(tope_fuzz PRIVATE -fsanitize=fuzzer)
endif()
