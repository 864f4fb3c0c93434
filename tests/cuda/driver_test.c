/* The CUDA driver beneath the device interface. */
#include <math.h>

#include "base/types.h"
#include "cuda/mocking.h"
#include "device/cuda/cuda.h"

static const tope_driver *const cuda = &tope_cuda_driver;
static const tope_device *device;
static tope_queue *queue;

static void close_queue(void *resource) { cuda->close_queue(resource); }
static void release(void *memory) { cuda->release(device, memory); }
static void unload(void *program) { cuda->unload(device, program); }
static void forget(void *recording) { cuda->forget(queue, recording); }

static void start(void) {
  use_mock_unless_on_gpu();
  MUST(cuda->open(0, NULL, &device, &err));
  MUST(cuda->open_queue(device, &queue, &err));
  at_test_end(close_queue, queue);
}

/* `skew` elements past an aligned address. */
static tope_device_address upload(tope_dtype dtype, const double *values, int64_t count,
                                  int64_t skew) {
  size_t size = tope_dtype_size(dtype);
  void *host = test_memory((size_t)count, size);
  for (int64_t i = 0; i < count; i++) tope_store(dtype, host, i, (tope_scalar){.f = values[i]});
  tope_device_address address = {.offset = skew * (int64_t)size};
  MUST(cuda->allocate(device, (size_t)(count + skew) * size, &address.memory, &err));
  at_test_end(release, address.memory);
  MUST(cuda->write(queue, address, host, (size_t)count * size, &err));
  return address;
}

static void assert_holds(tope_dtype dtype, tope_device_address address, const double *expected,
                         int64_t count) {
  void *host = test_memory((size_t)count, tope_dtype_size(dtype));
  MUST(cuda->read(queue, host, address, (size_t)count * tope_dtype_size(dtype), &err));
  MUST(cuda->finish(queue, &err));
  for (int64_t i = 0; i < count; i++) {
    double found = tope_load(dtype, host, i).f;
    if (found != expected[i]) fail_test("element %ld is %g, not %g", (long)i, found, expected[i]);
  }
}

/* Whole numbers, whose sums are exact in any order. */
static double *small_numbers(int64_t count, uint64_t seed) {
  double *values = test_memory((size_t)count, sizeof *values);
  for (int64_t i = 0; i < count; i++) values[i] = floor(16 * next_random(&seed)) - 8;
  return values;
}

static int64_t at(tope_matrix_strides s, int64_t batch, int64_t row, int64_t column) {
  return batch * s.batch + row * s.row + column * s.column;
}

static void check_matmul(tope_device_matmul m, int64_t skew, bool in_place) {
  int64_t count = m.batch * m.m * m.n, a_count = at(m.a, m.batch - 1, m.m - 1, m.k - 1) + 1,
          b_count = at(m.b, m.batch - 1, m.k - 1, m.n - 1) + 1;
  double *a = small_numbers(a_count, 1), *b = small_numbers(b_count, 2);
  double *bias = small_numbers(m.n, 3), *addend = small_numbers(count, 4);
  double *expected = test_memory((size_t)count, sizeof *expected),
         *garbage = small_numbers(count, 5);
  for (int64_t i = 0; i < count; i++) {
    int64_t column = i % m.n, row = i / m.n % m.m, batch = i / m.n / m.m;
    garbage[i] = NAN;
    expected[i] = (m.has_bias ? bias[column] : 0) + (m.has_addend ? addend[i] : 0);
    for (int64_t k = 0; k < m.k; k++)
      expected[i] += a[at(m.a, batch, row, k)] * b[at(m.b, batch, k, column)];
  }
  tope_device_address buffers[5] = {upload(m.dtype, in_place ? addend : garbage, count, skew),
                                    upload(m.dtype, a, a_count, skew),
                                    upload(m.dtype, b, b_count, 2 * skew)};
  if (m.has_bias) buffers[3] = upload(m.dtype, bias, m.n, skew);
  if (m.has_addend)
    buffers[3 + m.has_bias] = in_place ? buffers[0] : upload(m.dtype, addend, count, 3 * skew);
  assert_true(cuda->takes_matmul(&m));
  MUST(cuda->matmul(queue, &m, buffers, &err));
  assert_holds(m.dtype, buffers[0], expected, count);
}

/* By rows or by columns, with a gap after each; a size of 1 has a stride of no use. */
static tope_matrix_strides lay_out(int64_t rows, int64_t columns, bool by_columns, int64_t gap) {
  tope_matrix_strides s = {(rows + gap) * (columns + gap), by_columns ? 1 : columns + gap,
                           by_columns ? rows + gap : 1};
  if (rows == 1) s.row = gap;
  if (columns == 1) s.column = gap;
  return s;
}

TEST(matmuls_are_right_for_every_layout_and_for_sizes_of_one) {
  start();
  for (int bits = 0; bits < 128; bits++) {
    tope_device_matmul m = {TOPE_F32, bits & 1 ? 3 : 1, bits & 2 ? 5 : 1, bits & 4 ? 7 : 1,
                            bits & 8 ? 4 : 1};
    m.a = lay_out(m.m, m.k, bits & 16, bits & 64 ? 2 : 0);
    m.b = lay_out(m.k, m.n, bits & 32, bits & 64 ? 1 : 0);
    check_matmul(m, 0, false);
  }
}

TEST(a_bias_and_an_addend_are_fused_at_any_alignment) {
  start();
  for (int bits = 0; bits < 32; bits++) {
    tope_device_matmul m = {
        bits & 1 ? TOPE_F64 : TOPE_F32, 1, 16, 24, 8, {0, 8, 1}, {0, 24, 1}, .has_bias = bits & 2,
        .has_addend = bits & 4};
    check_matmul(m, bits & 8 ? 1 : 0, m.has_addend && bits & 16);
  }
}

TEST(a_batch_may_share_an_operand) {
  start();
  check_matmul((tope_device_matmul){TOPE_F32, 3, 4, 5, 6, {0, 6, 1}, {30, 5, 1}}, 0, false);
  check_matmul((tope_device_matmul){TOPE_F32, 3, 4, 5, 6, {6, 18, 1}, {0, 5, 1}}, 0, false);
}

#define assert_declined(...) assert_false(cuda->takes_matmul(&(tope_device_matmul){__VA_ARGS__}))

TEST(matmuls_that_the_library_cannot_describe_are_declined) {
  assert_declined(TOPE_I32, 1, 4, 5, 6, {0, 6, 1}, {0, 5, 1});
  assert_declined(TOPE_F32, 1, 4, 5, 0, {0, 6, 1}, {0, 5, 1});
  assert_declined(TOPE_F32, 1, 4, 5, 6, {0, 12, 2}, {0, 5, 1}); /* No stride is 1. */
  assert_declined(TOPE_F32, 1, 4, 5, 6, {0, 0, 1}, {0, 5, 1});  /* A broadcast row. */
  assert_declined(TOPE_F32, 1, 4, 5, 6, {0, 1, 1}, {0, 5, 1});  /* Windows that overlap. */
  assert_declined(TOPE_F32, 1, 4, 5, 6, {0, 6, 1}, {0, -5, 1});
  assert_declined(TOPE_F32, 2, 4, 5, 6, {-24, 6, 1}, {0, 5, 1});
  assert_declined(TOPE_F32, 1 << 16, 4, 5, 6, {24, 6, 1}, {30, 5, 1});
  assert_declined(TOPE_F32, 1, 1L << 31, 5, 6, {0, 6, 1}, {0, 5, 1});
  assert_declined(TOPE_F32, 2, 4, 5, 6, {24, 6, 1}, {30, 5, 1}, .has_bias = true);
}

typedef struct {
  const char *source;
  const void *binary;
  size_t bytes;
} compiling;

static tope_status compile(tope_arena *arena, void *state, tope_error *err) {
  compiling *c = state;
  return cuda->compile(device, arena, c->source, &c->binary, &c->bytes, err);
}

static tope_status try_compiling(compiling *c, tope_error *err) {
  return tope_arena_guard(test_arena(), compile, c, err);
}

TEST(a_recording_runs_nothing_until_it_is_replayed) {
  start();
  compiling c = {
      "extern \"C\" __global__ void __launch_bounds__(4) turn(float *x, int step) {\n"
      "  __shared__ float held[4];\n"
      "  held[threadIdx.x] = x[4 * blockIdx.x + threadIdx.x];\n"
      "  __syncthreads();\n"
      "  x[4 * blockIdx.x + threadIdx.x] = held[(threadIdx.x + step) % 4];\n"
      "}\n"};
  tope_device_program *program;
  tope_device_kernel *kernel;
  tope_recording *recording;
  MUST(try_compiling(&c, &err));
  MUST(cuda->load(device, c.binary, c.bytes, &program, &err));
  at_test_end(unload, program);
  MUST(cuda->find(device, program, "turn", &kernel, &err));
  const double first[] = {0, 1, 2, 3, 4, 5, 6, 7};
  tope_device_address x = upload(TOPE_F32, first, 8, 1);
  MUST(cuda->begin_recording(queue, &err));
  MUST(cuda->launch(queue, kernel, &(tope_launch){2, 4, 1, {1}}, &x, 1, &err));
  MUST(cuda->end_recording(queue, &recording, &err));
  at_test_end(forget, recording);
  assert_holds(TOPE_F32, x, first, 8);
  MUST(cuda->replay(queue, recording, &err));
  MUST(cuda->replay(queue, recording, &err));
  assert_holds(TOPE_F32, x, (const double[]){2, 3, 0, 1, 6, 7, 4, 5}, 8);
}

TEST(a_failed_compilation_quotes_the_log) {
  start();
  tope_error err;
  assert_int_equal(try_compiling(&(compiling){"int x = no_such_name;"}, &err), TOPE_ENVIRONMENT);
  assert_contains(err.message, "no_such_name");
}
