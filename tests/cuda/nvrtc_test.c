/* Kernels under the real NVRTC, which needs no GPU. tools/gpu-check compiles many more. */
#include <stdlib.h>
#include <string.h>

#include "device/cuda/cuda.h"
#include "support/support.h"

static const char *const architectures[] = {"sm_80", "sm_90"};

static void require_toolkit(void) {
  const tope_nvrtc *nvrtc;
  tope_error err;
  if (tope_load_nvrtc(&nvrtc, &err) == TOPE_OK) return;
  if (getenv("CUDA_HOME")) fail_test("%s", err.message);
  skip();
}

/* Returns the size of its code. */
static size_t compile_model(const char *path, const char *architecture) {
  tope_options options = on_device("cuda");
  options.architecture = architecture;
  tope_module *module;
  MUST(tope_module_open(path, &options, &module, &err));
  size_t bytes = tope_describe_module(module)->code_bytes;
  tope_module_free(module);
  return bytes;
}

/* Every `step`th file, for the two architectures in turn. */
static void compile_models(const char *pattern, size_t step) {
  const glob_t *found = find_paths(pattern);
  size_t bytes = 0;
  for (size_t i = 0; i < found->gl_pathc; i += step)
    bytes += compile_model(found->gl_pathv[i], architectures[i / step % LENGTH(architectures)]);
  assert_true(bytes > 0);
}

TEST(cublaslt_has_every_function) {
  require_toolkit();
  const tope_cublaslt *lt;
  MUST(tope_load_cublaslt(&lt, &err));
}

TEST(each_schedule_compiles_for_both_architectures) {
  require_toolkit();
  for (size_t i = 0; i < LENGTH(architectures); i++)
    assert_true(compile_model(source_path("tests/gpu/schedules.mlir"), architectures[i]) > 0);
}

TEST(each_function_of_each_type_compiles) {
  require_toolkit();
  compile_models(source_path("tests/programs/elementwise/*/model.mlir"), is_whole_run() ? 1 : 5);
}

TEST(a_sample_of_the_corpus_compiles) {
  require_toolkit();
  compile_models(format_text("%s/{bert,resnet}-linalg/model.mlir", corpus_path("torch-exports")),
                 1);
  compile_models(format_text("%s/*.mlir", corpus_path("conformance/stablehlo/testdata")), 101);
}

static tope_status compile_source(tope_arena *arena, void *source, tope_error *err) {
  for (size_t i = 0; i < LENGTH(architectures); i++) {
    const tope_device *device;
    const void *cubin;
    size_t bytes;
    TOPE_TRY(tope_cuda_open(0, architectures[i], &device, err));
    TOPE_TRY(tope_cuda_compile(device, arena, source, &cubin, &bytes, err));
    assert_memory_equal(cubin, "\177ELF", 4);
  }
  return TOPE_OK;
}

/* Those that the mock has kept, if TOPE_TEST_KERNELS names their folder; else just the empty one.
 */
TEST(kept_sources_compile_for_both_architectures) {
  require_toolkit();
  MUST(tope_with_arena(compile_source, (void *)tope_cuda_driver.prelude, &err));
  if (!getenv("TOPE_TEST_KERNELS")) return;
  const glob_t *found = find_paths(format_text("%s/*.cu", getenv("TOPE_TEST_KERNELS")));
  int kernels = 0;
  for (size_t i = 0; i < found->gl_pathc; i++) {
    char *source = read_whole(found->gl_pathv[i]).data;
    tope_error err;
    if (tope_with_arena(compile_source, source, &err) != TOPE_OK)
      fail_test("%s: %s", found->gl_pathv[i], err.message);
    for (const char *at = source; (at = strstr(at + 1, "\nKERNEL("));) kernels++;
  }
  print_message("%d kernels in %zu sources\n", kernels, found->gl_pathc);
}
