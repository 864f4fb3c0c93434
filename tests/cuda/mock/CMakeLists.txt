file(GLOB mock_sources CONFIGURE_DEPENDS *.c)
add_library(mock_cuda MODULE ${mock_sources})
target_include_directories(mock_cuda PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(mock_cuda PRIVATE MOCK_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
# The sanitizers cannot follow its switches of stack.
set_source_files_properties(groups.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
target_link_libraries(mock_cuda PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
