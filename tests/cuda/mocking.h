/* Puts the mock of mock/mock.h in the place of NVIDIA's libraries. */
#ifndef TOPE_TESTS_CUDA_MOCKING_H
#define TOPE_TESTS_CUDA_MOCKING_H

#include "support/support.h"

/* For the commands that this test runs; and for the process, which loads a library only once. */
void use_mock_cuda(void);
/* The same, unless TOPE_TEST_DEVICE asks for a real GPU. */
void use_mock_unless_on_gpu(void);
/* Starts a new record of the mock's calls. */
void trace_calls(void);
int count_calls(const char *name);

#endif
