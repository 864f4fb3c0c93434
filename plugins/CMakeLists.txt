# The MPI plug-in is built wherever an MPI is found. The library looks for it beside itself.
if(CMAKE_CROSSCOMPILING AND NOT MPI_C_COMPILER)
  return()
endif()
find_package(MPI 3 QUIET COMPONENTS C)
if(NOT MPI_C_FOUND)
  return()
endif()

add_library(tope_mpi MODULE mpi.c)
target_include_directories(tope_mpi PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tope_mpi PRIVATE MPI::MPI_C)
set_target_properties(tope_mpi PROPERTIES OUTPUT_NAME tope-mpi INSTALL_RPATH_USE_LINK_PATH ON
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(tope tope_mpi)
# A wheel for other machines has none: it must be built with the MPI of their launcher.
if(SKBUILD AND NOT TOPE_CARRY_LIBRARIES)
  install(TARGETS tope_mpi LIBRARY DESTINATION tope/lib)
endif()
