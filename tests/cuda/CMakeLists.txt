# What the tests of this folder need beside the common rules.
add_subdirectory(mock)
target_compile_definitions(cuda_helpers PRIVATE TEST_MOCK_CUDA="$<TARGET_FILE:mock_cuda>")
add_dependencies(cuda_helpers mock_cuda)

find_path(TOPE_CUDA_HEADERS cublasLt.h HINTS ENV CUDA_HOME PATHS /usr/local/cuda PATH_SUFFIXES include)
if(TOPE_CUDA_HEADERS)
  target_include_directories(cuda_headers_test SYSTEM PRIVATE ${TOPE_CUDA_HEADERS})
  target_compile_definitions(cuda_headers_test PRIVATE TEST_HAS_CUDA_HEADERS)
endif()
