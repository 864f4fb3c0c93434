/* What a kernel that was built for the host shows of itself to the mock driver. */
#ifndef TOPE_TESTS_CUDA_MOCK_KERNEL_H
#define TOPE_TESTS_CUDA_MOCK_KERNEL_H

typedef struct {
  unsigned x;
} mock_index;

typedef struct {
  mock_index group, thread;
  void (*barrier)(void);
} mock_position;

typedef struct {
  unsigned most_threads;
  const int *parameter_bytes; /* Ends in 0. A pointer has 8, and nothing else does. */
  void (*run)(const unsigned long long *parameters);
  mock_position *position;
} mock_kernel;

#endif
