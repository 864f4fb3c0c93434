# These use the public headers alone, as a program outside the project would. tests/examples/ runs them.
add_executable(tope_demo demo/demo.c)
add_executable(tope_first_call first_call.c)
add_executable(tope_descend jax-from-c/descend.c)
add_executable(tope_fine_tune fine-tune/fine_tune.c)
add_executable(tope_pretrain bert-pretraining/pretrain.c)
foreach(example tope_demo tope_descend tope_first_call tope_fine_tune tope_pretrain)
  target_link_libraries(${example} PRIVATE tope_static m)
  set_target_properties(${example} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()

# Only this example needs Unicode's tables, so Tope builds without them.
pkg_check_modules(UTF8PROC QUIET IMPORTED_TARGET libutf8proc)
if(UTF8PROC_FOUND)
  add_executable(tope_embed embed.c)
  target_link_libraries(tope_embed PRIVATE tope_static PkgConfig::UTF8PROC m)
  set_target_properties(tope_embed PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

add_executable(tope_run_only run_only.c)
target_link_libraries(tope_run_only PRIVATE tope_run_shared)
set_target_properties(tope_run_only PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
