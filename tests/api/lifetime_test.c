/* A long-lived process keeps its size. */
#include <malloc.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/support.h"

static const char squares[] =
    "!t = tensor<?xf32>\n"
    "func.func @main(%x: !t) -> !t {\n  %y = arith.mulf %x, %x : !t\n  return %y : !t\n}";

typedef struct {
  long heap_bytes, mappings, descriptors, threads;
} holdings;

static long count_mapped_files(void) {
  FILE *maps = fopen("/proc/self/maps", "re");
  assert_non_null(maps);
  long count = 0;
  for (char line[4096]; fgets(line, sizeof line, maps);) count += strchr(line, '/') != NULL;
  fclose(maps);
  return count;
}

static holdings measure(void) {
  holdings now = {.descriptors = count_entries("/proc/self/fd"),
                  .threads = count_entries("/proc/self/task"),
                  .mappings = count_mapped_files()};
  struct mallinfo2 heap = mallinfo2();
  now.heap_bytes = (long)(heap.uordblks + heap.hblkhd);
  return now;
}

/* Threads that have been joined stay listed until the kernel has finished with them. */
static void assert_threads_fall_to(long count) {
  for (int tries = 0; count_entries("/proc/self/task") > count; tries++) {
    assert_true(tries < 6000);
    usleep(10000);
  }
}

/* Runs a tenth of the rounds first, to fill whatever is kept on purpose. */
static void assert_steady(void (*round)(const void *state, int number), const void *state,
                          int rounds) {
  /* What malloc keeps for reuse counts as in use. A leak of the least block each round is more. */
  enum { SLACK_BYTES = 24 << 10 };
  for (int i = 0; i < rounds / 10; i++) round(state, i);
  holdings before = measure();
  for (int i = rounds / 10; i < rounds / 10 + rounds; i++) round(state, i);
  holdings after = measure();
  assert_int_equal(after.descriptors, before.descriptors);
  assert_int_equal(after.mappings, before.mappings);
  assert_threads_fall_to(before.threads);
  if (after.heap_bytes > before.heap_bytes + SLACK_BYTES)
    fail_test("the heap grew by %ld bytes", after.heap_bytes - before.heap_bytes);
}

static void square(tope_context *context, const tope_function *function, int64_t size) {
  static float x[5000] = {3}, y[5000];
  tope_type type = {TOPE_F32, 1, {size}};
  y[0] = 0;
  MUST(tope_call(context, function, &(tope_tensor){type, x}, 1, &(tope_tensor){type, y}, 1, &err));
  assert_true(y[0] == 9);
}

static const char *save_squares(void) {
  MUST(tope_module_save(compile_text(squares, on_device("cpu")).module, temp_path("m.tope"), &err));
  forbid_compiling();
  return temp_path("m.tope");
}

/* A new size every 25 calls: a module keeps its plans for fewer than come before the measuring. */
static void call(const void *model, int number) {
  const test_model *m = model;
  square(m->context, m->function, 100 + number / 25);
}

TEST(over_100000_calls_at_4000_sizes) {
  test_model m = with_threads(open_model_file(save_squares(), on_device("cpu")), 2);
  assert_steady(call, &m, 100000);
}

static void load_call_and_free(const void *path, int number) {
  tope_module *module;
  tope_context *context;
  MUST(tope_module_open(path, NULL, &module, &err));
  MUST(tope_context_create(module, 3, &context, &err));
  square(context, tope_module_function(module, 0), 100 + number % 7);
  tope_context_free(context);
  tope_module_free(module);
}

TEST(over_1000_loads_of_a_saved_module) { assert_steady(load_call_and_free, save_squares(), 1000); }

TEST(over_1000_compilations) {
  assert_steady(load_call_and_free, write_temp("m.mlir", squares), 1000);
}
