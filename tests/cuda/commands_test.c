/* The command on machines that the mock pretends to be. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "cuda/mocking.h"

/* One matmul for the library, and one generated kernel: 2 * 3 * 32 + 1 in each element. */
static const char *model(void) {
  return write_temp(
      "model.mlir",
      "func.func @main(%a: tensor<32x32xf32>, %b: tensor<32x32xf32>, %v: tensor<32xf32>)\n"
      "    -> tensor<32xf32> {\n"
      "  %0 = stablehlo.dot %a, %b : (tensor<32x32xf32>, tensor<32x32xf32>) -> tensor<32x32xf32>\n"
      "  %1 = stablehlo.broadcast_in_dim %v, dims = [1] : (tensor<32xf32>) -> tensor<32x32xf32>\n"
      "  %2 = stablehlo.add %0, %1 : tensor<32x32xf32>\n"
      "  %zero = stablehlo.constant dense<0.0> : tensor<f32>\n"
      "  %3 = stablehlo.reduce(%2 init: %zero) applies stablehlo.maximum across dimensions = [1]\n"
      "    : (tensor<32x32xf32>, tensor<f32>) -> tensor<32xf32>\n"
      "  return %3 : tensor<32xf32>\n"
      "}\n");
}

#define CALL \
  "--input=32x32xf32=2", "--input=32x32xf32=3", "--input=32xf32=1", "--expected_output=32xf32=193"

static const char *failure_on(const char *device) {
  return expect_exit(3, "run", model(), "--device", device, CALL).err;
}

static void remove_library(const char *variable) { set_variable(variable, temp_path("absent.so")); }

static void release_json(void *json) { json_decref(json); }

static const json_t *listed(const char *name) {
  json_t *report = json_loads(expect_exit(0, "devices", "--json").out, 0, NULL);
  at_test_end(release_json, report);
  const json_t *rows = json_object_get(report, "devices");
  for (size_t i = 0; i < json_array_size(rows); i++) {
    if (strcmp(json_string_value(json_object_get(json_array_get(rows, i), "name")), name) == 0)
      return json_array_get(rows, i);
  }
  fail_test("%s is not listed", name);
}

static const char *text_at(const json_t *row, const char *key) {
  const char *text = json_string_value(json_object_get(row, key));
  return text ? text : "(none)";
}

/* A real OpenCL driver would only slow the list down. */
static void start_listing(void) {
  use_mock_cuda();
  set_variable("OCL_ICD_VENDORS", temp_folder("no-vendors"));
}

TEST(devices_lists_each_gpu_without_starting_it) {
  start_listing();
  set_variable("MOCK_CUDA_DEVICES", "2");
  set_variable("MOCK_CUDA_ARCH", "86");
  trace_calls();
  const char *text = expect_exit(0, "devices").out;
  assert_contains(text, "\ncuda:0     Mock GPU 0, sm_86, 8.0 GiB\ncuda:1     Mock GPU 1, sm_86");
  assert_contains(text, "has not run on hardware");
  assert_contains(text, "\nopencl     not available: ");
  const json_t *second = listed("cuda:1");
  assert_true(json_is_true(json_object_get(second, "usable")));
  assert_string_equal(text_at(second, "architecture"), "sm_86");
  assert_int_equal(json_integer_value(json_object_get(second, "memory_bytes")), 8L << 30);
  assert_true(json_is_true(json_object_get(listed("cpu"), "usable")));
  assert_int_equal(count_calls("cuDevicePrimaryCtxRetain"), 0);
  expect_exit(2, "devices", "cuda");
}

TEST(devices_says_what_is_missing) {
  start_listing();
  remove_library("TOPE_NVRTC");
  assert_contains(text_at(listed("cuda:0"), "note"), "No kernel can be built: cannot load NVRTC");
  remove_library("TOPE_CUDA_DRIVER");
  const json_t *cuda = listed("cuda");
  assert_true(json_is_false(json_object_get(cuda, "usable")));
  assert_contains(text_at(cuda, "problem"), "cannot load NVIDIA's driver");
  set_variable("TOPE_ISA", "z80");
  assert_contains(text_at(listed("cpu"), "problem"), "z80");
}

TEST(a_machine_that_cannot_run_the_model_exits_3_with_the_cause) {
  static const struct {
    const char *variable, *value, *cause;
  } machines[] = {
      {"TOPE_CUDA_DRIVER", "/nonexistent/libcuda.so.1", "cannot load NVIDIA's driver"},
      {"TOPE_CUDA_DRIVER", "libm.so.6", "libm.so.6 lacks cuInit"},
      {"TOPE_NVRTC", "/nonexistent/libnvrtc.so", "cannot load NVRTC"},
      {"TOPE_CUBLASLT", "/nonexistent/libcublasLt.so", "cannot load cuBLASLt"},
      {"MOCK_CUDA_VERSION", "11080", "supports CUDA 11.8; Tope needs CUDA 12 or later"},
      {"MOCK_CUDA_DEVICES", "0", "no CUDA-capable device is detected"},
      {"MOCK_CUDA_MEMORY", "1048576", "cuda:0 has too little memory: 32.0 MiB more are needed"},
      {"MOCK_CUDA_ARCH", "61", "cannot compile for sm_61; it knows sm_75 sm_80"}};
  for (size_t i = 0; i < LENGTH(machines); i++) {
    use_mock_cuda();
    set_variable(machines[i].variable, machines[i].value);
    assert_contains(failure_on("cuda"), machines[i].cause);
    set_variable(machines[i].variable, NULL);
  }
  assert_contains(failure_on("cuda:1"), "there is no cuda:1; NVIDIA's driver shows 1 GPU");
}

TEST(flags_for_cuda_are_refused_elsewhere) {
  use_mock_cuda();
  assert_contains(expect_exit(2, "inspect", model(), "--tf32").err,
                  "--tf32 is for the device cuda");
  assert_contains(expect_exit(2, "inspect", model(), "--arch=sm_90").err, "--arch is for the");
  for (const char *const *arch = WORDS("90", "sm_", "sm_9", "sm_90 -G", "sm_9000"); *arch; arch++) {
    assert_contains(expect_exit(2, "inspect", model(), "--device=cuda", "--arch", *arch).err,
                    "expected an architecture such as sm_90");
  }
}

TEST(any_gpu_serves_and_so_does_one_newer_than_nvrtc) {
  use_mock_cuda();
  set_variable("MOCK_CUDA_DEVICES", "2");
  set_variable("MOCK_CUDA_ARCH", "93");
  expect_exit(0, "run", model(), "--device=cuda:1", CALL);
  expect_exit(0, "run", model(), "--device=gpu", CALL);
}

TEST(later_calls_are_one_graph_and_one_wait) {
  use_mock_cuda();
  test_model m = open_model_file(model(), on_device("cuda"));
  const char *const *inputs = WORDS("32x32xf32=2", "32x32xf32=3", "32xf32=1");
  for (int call = 0; call < 2; call++) assert_call_gives(m, inputs, WORDS("32xf32=193"));
  trace_calls();
  assert_call_gives(m, WORDS("32x32xf32=1", "32x32xf32=5", "32xf32=2"), WORDS("32xf32=162"));
  assert_string_equal(read_whole(getenv("MOCK_CUDA_TRACE")).data,
                      "\ncuCtxPushCurrent\ncuGraphLaunch\ncuCtxPopCurrent"
                      "\ncuCtxPushCurrent\ncuStreamSynchronize\ncuCtxPopCurrent\n");
}

TEST(tf32_is_used_only_if_asked_for) {
  use_mock_cuda();
  trace_calls();
  expect_exit(0, "run", model(), "--device=cuda", CALL);
  assert_int_equal(count_calls("cublasLtMatmul"), 1);
  assert_int_equal(count_calls("tf32"), 0);
  expect_exit(0, "run", model(), "--device=cuda", "--tf32", CALL);
  assert_int_equal(count_calls("tf32"), 1);
  const char *inputs[] = {CALL};
  assert_contains(
      expect_exit(0, "check", model(), "--device=cuda", "--tf32", inputs[0], inputs[1], inputs[2])
          .out,
      "the reference evaluator");
}

TEST(a_module_compiled_with_no_gpu_runs_with_no_nvrtc) {
  const char *saved = temp_path("model.tope");
  use_mock_cuda();
  remove_library("TOPE_CUDA_DRIVER");
  expect_exit(3, "compile", model(), "--device=cuda", "-o", saved);
  expect_exit(0, "compile", model(), "--device=cuda", "--arch=sm_90", "-o", saved);
  expect_exit(0, "run", saved, CALL);
  use_mock_cuda();
  remove_library("TOPE_NVRTC");
  expect_exit(0, "run", saved, "--device=cuda", CALL);

  set_variable("MOCK_CUDA_ARCH", "80");
  assert_contains(expect_exit(3, "run", saved, "--device=cuda", CALL).err, "NVRTC");
  use_mock_cuda();
  expect_exit(0, "run", saved, "--device=cuda", CALL);
}

TEST(cubins_are_cached) {
  use_mock_cuda();
  use_empty_cache();
  trace_calls();
  expect_exit(0, "run", model(), "--device=cuda", CALL);
  expect_exit(0, "run", model(), "--device=cuda", CALL);
  assert_int_equal(count_calls("nvrtcCompileProgram"), 1);
}

/* The mock's own status, 70, would tell of a leak or of a capture left open. */
TEST(whichever_call_fails_the_command_exits_3_and_releases_everything) {
  enum { MOST_CALLS = 400 };
  use_mock_cuda();
  const char *path = model();
  expect_exit(0, "run", path, "--device=cuda", CALL);
  for (int failing = 1; failing < MOST_CALLS; failing++) {
    trace_calls();
    set_variable("MOCK_CUDA_FAIL", format_text("%d", failing));
    outcome run = run_tope("bench", path, "--device=cuda", CALL, "--seconds=0", "--iterations=3");
    if (count_calls("cuGraphLaunch") > 1) return; /* From here on the calls repeat. */
    if (run.status != 3) fail_test("call %d: exit status %d: %s", failing, run.status, run.err);
  }
  fail_test("the calls do not end");
}
