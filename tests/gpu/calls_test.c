/* Modules on a GPU, by default OpenCL's first device. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "gpu/gpu_support.h"

static test_model on_gpu(const char *mlir) { return compile_text(mlir, on_device(gpu_name())); }

TEST(a_sample_of_the_schedules_is_right) {
  assert_schedules_match(
      getenv("TOPE_TEST_DEVICE")
          ? "*"
          : "@(softmax|transpose|matmul|attention|sort_of_columns|scatter_of_rows)",
      on_device(gpu_name()));
}

TEST(each_schedule_is_chosen) {
  tope_options options = on_device(gpu_name());
  options.dump_directory = temp_folder("dump");
  static const char *const marks[] = {"LOCAL f32 rows", "lane = thread / ", "square0[lane][line]",
                                      "a_tile",         "weights[",         "!= owner"};
  tope_module *module;
  MUST(tope_module_open(source_path("tests/gpu/schedules.mlir"), &options, &module, &err));
  tope_module_free(module);
  const char *source =
      read_whole(format_text("%s/kernels%s", options.dump_directory, gpu()->driver->suffix)).data;
  for (size_t i = 0; i < LENGTH(marks); i++) assert_contains(source, marks[i]);
}

TEST(real_models_give_their_golden_outputs) {
  if (!is_whole_run()) skip();
  set_variable("ASAN_OPTIONS", "detect_leaks=0");
  outcome run =
      expect_exit(0, "test", "--device", gpu_name(), corpus_path("torch-exports/bert-linalg"),
                  corpus_path("jax-programs/random-normal"), source_path("tests/programs/core"));
  assert_null(strstr(run.out, "on the CPU"));
}

/* ---- How often the host waits ---- */

static const tope_driver *real_driver;
static int waits, writes;

static tope_status counting_finish(tope_queue *queue, tope_error *err) {
  waits++;
  return real_driver->finish(queue, err);
}

static tope_status counting_write(tope_queue *queue, tope_device_address to, const void *from,
                                  size_t bytes, tope_error *err) {
  writes++;
  return real_driver->write(queue, to, from, bytes, err);
}

static void count_from_here(void) {
  static tope_driver counting;
  tope_device *device = gpu();
  if (device->driver != &counting) real_driver = device->driver;
  counting = *real_driver;
  counting.finish = counting_finish;
  counting.write = counting_write;
  counting.replay = NULL;
  device->driver = &counting;
  waits = writes = 0;
}

/* Doubles x until a counter reaches the limit, which is the argument or a constant. */
static const char *doubling(const char *limit) {
  return format_text(
      "func.func @main(%%x: tensor<2xi32>, %%n: tensor<i32>) -> tensor<2xi32> {\n"
      "  %%zero = stablehlo.constant dense<0> : tensor<i32>\n"
      "  %%one = stablehlo.constant dense<1> : tensor<i32>\n"
      "  %%ten = stablehlo.constant dense<10> : tensor<i32>\n"
      "  %%r:2 = stablehlo.while(%%i = %%zero, %%y = %%x) : tensor<i32>, tensor<2xi32>\n"
      "  cond {\n"
      "    %%more = stablehlo.compare LT, %%i, %s : (tensor<i32>, tensor<i32>) -> tensor<i1>\n"
      "    stablehlo.return %%more : tensor<i1>\n"
      "  } do {\n"
      "    %%j = stablehlo.add %%i, %%one : tensor<i32>\n"
      "    %%z = stablehlo.add %%y, %%y : tensor<2xi32>\n"
      "    stablehlo.return %%j, %%z : tensor<i32>, tensor<2xi32>\n"
      "  }\n"
      "  return %%r#1 : tensor<2xi32>\n"
      "}",
      limit);
}

TEST(a_counted_loop_needs_one_wait) {
  test_model model = on_gpu(doubling("%ten"));
  count_from_here();
  for (int i = 0; i < 2; i++)
    assert_call_gives(model, WORDS("2xi32=1 -3", "i32=0"), WORDS("2xi32=1024 -3072"));
  assert_int_equal(waits, 2);
}

static bool says_stop(void *asked) { return ++*(int *)asked; }

TEST(a_loop_follows_the_data_and_can_be_interrupted) {
  test_model model = on_gpu(doubling("%n"));
  assert_call_gives(model, WORDS("2xi32=1 -3", "i32=3"), WORDS("2xi32=8 -24"));
  int asked = 0;
  tope_context_set_interrupt(model.context, says_stop, &asked);
  assert_int_equal(call_error(model, parse_arrays(WORDS("2xi32=1 1", "i32=2000000000"))).status,
                   TOPE_INTERRUPTED);
  tope_context_set_interrupt(model.context, NULL, NULL);
  assert_call_gives(model, WORDS("2xi32=1 -3", "i32=0"), WORDS("2xi32=1 -3"));
}

static const char counter[] =
    "ml_program.global private mutable @total(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>\n"
    "func.func @main(%x: tensor<2xi32>, %is_fine: tensor<i1>) -> tensor<2xi32> {\n"
    "  %old = ml_program.global_load @total : tensor<2xi32>\n"
    "  %new = stablehlo.add %old, %x : tensor<2xi32>\n"
    "  ml_program.global_store @total = %new : tensor<2xi32>\n"
    "  %fine = tensor.extract %is_fine[] : tensor<i1>\n"
    "  cf.assert %fine, \"not fine\"\n"
    "  return %new : tensor<2xi32>\n"
    "}";

TEST(globals_stay_on_the_device_and_survive_a_failure) {
  test_model model = on_gpu(counter);
  assert_call_gives(model, WORDS("2xi32=10 10", "i1=1"), WORDS("2xi32=11 12"));
  assert_contains(call_error(model, parse_arrays(WORDS("2xi32=5 5", "i1=0"))).message, "not fine");
  count_from_here();
  assert_call_gives(model, WORDS("2xi32=10 10", "i1=1"), WORDS("2xi32=21 22"));
  assert_int_equal(writes, 1);
  assert_call_gives(with_threads(model, 1), WORDS("2xi32=0 0", "i1=1"), WORDS("2xi32=1 2"));
  tope_context_reset(model.context);
  assert_call_gives(model, WORDS("2xi32=10 10", "i1=1"), WORDS("2xi32=11 12"));
}

TEST(an_assert_costs_no_wait) {
  test_model model = on_gpu(
      "func.func @main(%x: tensor<i1>) -> tensor<i1> {\n"
      "  %fine = tensor.extract %x[] : tensor<i1>\n"
      "  cf.assert %fine, \"not fine\"\n"
      "  return %x : tensor<i1>\n"
      "}");
  for (int i = 0; i < 2; i++) {
    assert_call_gives(model, WORDS("i1=1"), WORDS("i1=1"));
    assert_int_equal(call_error(model, parse_arrays(WORDS("i1=0"))).status, TOPE_ASSERTION);
  }
  count_from_here();
  assert_call_gives(model, WORDS("i1=1"), WORDS("i1=1"));
  assert_int_equal(waits, 1);
}

enum { CALLERS = 3, CALLS_EACH = 20 };

typedef struct {
  test_model model;
  int32_t first, wrong;
} caller;

static void *call_often(void *state) {
  caller *c = state;
  const tope_function *f = c->model.function;
  for (int32_t i = c->first; i < c->first + CALLS_EACH; i++) {
    int32_t x[2] = {i, -i}, rounds = 0;
    const tope_tensor inputs[] = {{*tope_function_input(f, 0), x},
                                  {*tope_function_input(f, 1), &rounds}};
    int32_t y[2] = {0};
    tope_status status =
        tope_call(c->model.context, f, inputs, 2, &(tope_tensor){inputs[0].type, y}, 1, NULL);
    c->wrong += status != TOPE_OK || y[0] != 1024 * i || y[1] != -1024 * i;
  }
  return NULL;
}

TEST(threads_share_a_module) {
  test_model model = on_gpu(doubling("%ten"));
  caller callers[CALLERS];
  pthread_t threads[CALLERS];
  for (int i = 0; i < CALLERS; i++) callers[i] = (caller){with_threads(model, 1), 100 * i};
  for (int i = 0; i < CALLERS; i++)
    assert_int_equal(pthread_create(&threads[i], NULL, call_often, &callers[i]), 0);
  for (int i = 0; i < CALLERS; i++) pthread_join(threads[i], NULL);
  for (int i = 0; i < CALLERS; i++) assert_int_equal(callers[i].wrong, 0);
}

/* ---- Fallback, sizes and files ---- */

TEST(an_op_without_a_kernel_runs_on_the_cpu_and_is_shown) {
  const char *path = write_temp("model.mlir",
                                "func.func @main(%x: tensor<2x2xf32>) -> tensor<2x2xf32> {\n"
                                "  %a = stablehlo.add %x, %x : tensor<2x2xf32>\n"
                                "  %l = stablehlo.cholesky %a, lower = true : tensor<2x2xf32>\n"
                                "  %y = stablehlo.add %l, %l : tensor<2x2xf32>\n"
                                "  return %y : tensor<2x2xf32>\n"
                                "}");
  test_model model = open_model_file(path, on_device(gpu_name()));
  assert_call_gives(model, WORDS("2x2xf32=2 1 1 5"), WORDS("2x2xf32=4 0 2 6"));
  set_variable("ASAN_OPTIONS", "detect_leaks=0");
  assert_contains(expect_exit(0, "inspect", path, "--device", gpu_name()).out, "on the CPU: call");
}

static const char weighted[] =
    "func.func @main(%x: tensor<?xi32>) -> tensor<?xi32> {\n"
    "  %table = arith.constant dense<[5, 7, 11, 13]> : tensor<4xi32>\n"
    "  %y = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = "
    "[\"parallel\"]}\n"
    "      outs(%x : tensor<?xi32>) {\n"
    "  ^bb0(%a: i32):\n"
    "    %at = arith.index_cast %a : i32 to index\n"
    "    %found = tensor.extract %table[%at] : tensor<4xi32>\n"
    "    linalg.yield %found : i32\n"
    "  } -> tensor<?xi32>\n"
    "  return %y : tensor<?xi32>\n"
    "}";

static void assert_looks_up(test_model model) {
  assert_call_gives(model, WORDS("2xi32=3 0"), WORDS("2xi32=13 5"));
  assert_call_gives(model, WORDS("3xi32=1 1 2"), WORDS("3xi32=7 7 11"));
  assert_call_gives(model, WORDS("2xi32=2 1"), WORDS("2xi32=11 7"));
}

TEST(a_module_takes_any_size_and_moves_between_devices) {
  test_model model = on_gpu(weighted);
  assert_looks_up(model);
  MUST(tope_module_save(model.module, temp_path("gpu.tope"), &err));
  assert_looks_up(open_model_file(temp_path("gpu.tope"), on_device(gpu_name())));
  test_model on_cpu = open_model_file(temp_path("gpu.tope"), on_device("reference"));
  assert_looks_up(on_cpu);
  MUST(tope_module_save(on_cpu.module, temp_path("cpu.tope"), &err));
  assert_looks_up(open_model_file(temp_path("cpu.tope"), on_device(gpu_name())));
}

/* ---- What the device lacks ---- */

static const char *opening_error(const char *mlir, const char *device) {
  tope_options options = on_device(device);
  tope_module *module;
  tope_error *err = test_memory(1, sizeof *err);
  assert_int_equal(tope_module_open_memory(mlir, strlen(mlir), "test.mlir", &options, &module, err),
                   TOPE_ENVIRONMENT);
  return err->message;
}

static const char negation[] =
    "func.func @main(%x: tensor<2xf64>) -> tensor<2xf64> {\n"
    "  %y = stablehlo.negate %x : tensor<2xf64>\n"
    "  return %y : tensor<2xf64>\n"
    "}";

TEST(a_missing_type_is_named_with_its_place) {
  gpu()->limits.has_f64 = false;
  const char *message = opening_error(negation, gpu_name());
  assert_contains(message, "test.mlir:2:");
  assert_contains(message, "lacks the type f64");
}

TEST(a_missing_device_or_driver_is_an_error) {
  const char *path = write_temp("model.mlir", negation);
  assert_contains(opening_error(negation, format_text("%s:99", gpu()->driver->name)), ":99");
  assert_contains(expect_exit(2, "inspect", path, "--device=opencl:x").err, "opencl[:N]");
  set_variable("ASAN_OPTIONS", "detect_leaks=0");
  set_variable("OCL_ICD_VENDORS", temp_folder("no-vendors"));
  assert_contains(expect_exit(3, "run", path, "--device=opencl", "--input=2xf64").err,
                  "OpenCL is not available");
}

TEST(too_little_memory_is_an_error) {
  const char *huge =
      "func.func @main(%x: tensor<1000000000000xi8>) -> tensor<1000000000000xi8> {\n"
      "  return %x : tensor<1000000000000xi8>\n"
      "}";
  tope_options options = on_device(gpu_name());
  tope_module *module;
  tope_context *context;
  tope_error failure;
  MUST(tope_module_open_memory(huge, strlen(huge), NULL, &options, &module, &err));
  assert_int_equal(tope_context_create(module, 1, &context, &failure), TOPE_ENVIRONMENT);
  assert_contains(failure.message, "memory");
  tope_module_free(module);
}
