# libtope_run loads and calls saved modules. It is made of the objects that know no IR, and links
# only if they need nothing but libc.
set(runtime_objects "$<FILTER:$<TARGET_OBJECTS:tope_objects>,INCLUDE,/src/(base|kernels|module|runtime)/[^/]*$>")
add_library(tope_run_objects OBJECT src/run_only/open.c)
target_include_directories(tope_run_objects PRIVATE include src)
set(run_only_objects $<TARGET_OBJECTS:tope_run_objects>
                     "$<FILTER:${runtime_objects},EXCLUDE,/src/base/(flatbuffer|scalar|small_floats)[.]c>")
add_library(tope_run_shared SHARED ${run_only_objects})
add_library(tope_run_static STATIC ${run_only_objects})
foreach(library tope_run_shared tope_run_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME tope_run LINKER_LANGUAGE C)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  # These two are part of libc itself since glibc 2.34.
  target_link_libraries(${library} PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
  add_dependencies(${library} tope_objects)
endforeach()
if(NOT TOPE_SANITIZE)
  target_link_options(tope_run_shared PRIVATE LINKER:--no-undefined LINKER:--as-needed)
endif()
