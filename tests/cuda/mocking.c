#include "cuda/mocking.h"

#include <stdlib.h>
#include <string.h>

void use_mock_cuda(void) {
  set_variable("TOPE_CUDA_DRIVER", TEST_MOCK_CUDA);
  set_variable("TOPE_NVRTC", TEST_MOCK_CUDA);
  set_variable("TOPE_CUBLASLT", TEST_MOCK_CUDA);
}

void use_mock_unless_on_gpu(void) {
  if (!getenv("TOPE_TEST_DEVICE")) use_mock_cuda();
}

void trace_calls(void) { set_variable("MOCK_CUDA_TRACE", write_temp("calls.txt", "\n")); }

int count_calls(const char *name) {
  const char *line = format_text("\n%s\n", name);
  int count = 0;
  for (const char *at = read_whole(temp_path("calls.txt")).data; (at = strstr(at, line)); at++)
    count++;
  return count;
}
