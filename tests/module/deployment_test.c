/* Modules for machines with no compiler: several targets, listed shapes, and the run-only library.
 */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "runtime/module.h"
#include "support/samples.h"
#include "support/support.h"

enum { DEPTH = 600, WIDTH = 1000 };

/* -(x w), with a weight that is large enough to move to huge pages. */
static const char product[] =
    "!x = tensor<?x600xf32>\n!w = tensor<600x1000xf32>\n!y = tensor<?x1000xf32>\n"
    "func.func @main(%x: !x, %w: !w {tope.parameter = \"arr_0\"}) -> !y {\n"
    "  %y = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (!x, !w) -> !y\n"
    "  %z = stablehlo.negate %y : !y\n"
    "  return %z : !y\n"
    "}";

static float weight_at(int row, int column) { return (float)((row * 7 + column * 3) % 11 - 5); }

static const char *weights_flag(void) {
  float *w = test_memory((size_t)DEPTH * WIDTH, sizeof *w);
  for (int i = 0; i < DEPTH * WIDTH; i++) w[i] = weight_at(i / WIDTH, i % WIDTH);
  MUST(tope_write_npz(temp_path("w.npz"), &(tope_tensor){{TOPE_F32, 2, {DEPTH, WIDTH}}, w, 0}, 1,
                      &err));
  return format_text("--parameters=%s", temp_path("w.npz"));
}

static const char *compile_product(const char *flag, const char *other_flag) {
  expect_exit(0, "compile", write_temp("m.mlir", product), weights_flag(), flag, other_flag, "-o",
              temp_path("m.tope"));
  return temp_path("m.tope");
}

/* Row r of x picks row 3r of the weight. */
static tope_status try_product(test_model m, __typeof__(tope_call) *call, int rows,
                               tope_error *err) {
  float *x = test_memory((size_t)rows * DEPTH, sizeof *x),
        *y = test_memory((size_t)rows * WIDTH, sizeof *y);
  for (int row = 0; row < rows; row++) x[row * DEPTH + 3 * row] = 1;
  tope_status status = call(m.context, m.function, &(tope_tensor){{TOPE_F32, 2, {rows, DEPTH}}, x},
                            1, &(tope_tensor){{TOPE_F32, 2, {rows, WIDTH}}, y}, 1, err);
  for (int i = 0; status == TOPE_OK && i < rows * WIDTH; i++)
    assert_true(y[i] == -weight_at(i / WIDTH * 3, i % WIDTH));
  return status;
}

static const char *every_target(void) {
  const char *flag = "--target=portable";
  for (const char *const *isa = host_isas() + 1; *isa; isa++)
    flag = format_text("%s,%s", flag, *isa);
  return flag;
}

static size_t size_of(const char *path) {
  struct stat status;
  assert_int_equal(stat(path, &status), 0);
  return (size_t)status.st_size;
}

TEST(each_target_runs_at_any_size_without_a_compiler) {
  set_variable("TOPE_ISA", "portable"); /* As on a build machine that is older than the targets. */
  const char *path = compile_product(every_target(), "--shapes=2x600");
  forbid_compiling();
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    test_model m = open_model_file(path, on_device("cpu"));
    assert_string_equal(tope_describe_module(m.module)->isa, *isa);
    assert_int_equal(tope_module_function_count(m.module), 1);
    for (int rows = 1; rows < 30; rows += rows) MUST(try_product(m, tope_call, rows, &err));
  }
  MUST(try_product(open_model_file(path, on_device("reference")), tope_call, 2, &err));
}

TEST(all_sizes_share_one_copy_of_a_weight) {
  const char *path = compile_product("--shapes=2x600", "--shapes=9x600xf32");
  assert_in_range(size_of(path), sizeof(float) * DEPTH * WIDTH,
                  sizeof(float) * DEPTH * WIDTH * 5 / 4);
  tope_options options = on_device("cpu");
  options.parameters = WORDS(temp_path("w.npz"));
  options.parameter_count = 1;
  const test_model models[] = {compile_text(product, options),
                               open_model_file(path, on_device("cpu"))};
  for (const test_model *m = models; m != models + LENGTH(models); m++) {
    const tope_weight *weight = m->module->weights->list.at[0];
    for (int64_t rows = 1; rows < 100; rows += 33) {
      const tope_function *special;
      MUST(tope_specialize(m->context, m->function, &(tope_tensor){{TOPE_F32, 2, {rows, DEPTH}}}, 1,
                           &special, &err));
      assert_null(weight->data);
      assert_int_equal(special->module->constants.count, 1);
      assert_ptr_equal(special->module->constants.at[0].data, weight->packed);
    }
  }
}

TEST(wrong_targets_and_shapes_are_refused) {
  const char *model = write_temp("m.mlir", product), *out = temp_path("m.tope");
  static const char *const cases[][2] = {
      {"--target=portable,avx3", "'avx3'; expected some of portable"},
      {"--target=portable,", "the target ''"},
      {"--shapes=2x601", "expected shapes that fit ?x600xf32, found '2x601'"},
      {"--shapes=2", "found '2'"},
      {"--shapes=2x600x1", "found '2x600x1'"},
      {"--shapes=2x600xi32", "found '2x600xi32'"},
      {"--shapes=2x600,2x600", "found '2x600,2x600'"},
      {"--shapes=-2x600", "found '-2x600'"},
      {"--shapes=99999999999999999999x600", "elements"}};
  for (size_t i = 0; i < LENGTH(cases); i++)
    assert_contains(expect_exit(2, "compile", model, cases[i][0], "-o", out).err, cases[i][1]);
  assert_contains(
      expect_exit(2, "compile", write_temp("s.mlir", dense_layer), "--shapes=1x2", "-o", out).err,
      "no function has a ? size");
  hide_compilers();
  assert_contains(
      expect_exit(3, "compile", temp_path("s.mlir"), "--target=portable", "-o", out).err,
      "no C compiler");
  assert_false(file_exists(out));
}

/* ---- The run-only library, whose names are those of the full one ---- */

static void close_library(void *library) { dlclose(library); }

static void *find_run_only(const char *name) {
  void *library = dlopen(built_path("libtope_run.so"), RTLD_NOW | RTLD_LOCAL);
  if (!library) fail_test("%s", dlerror());
  at_test_end(close_library, library);
  return dlsym(library, name);
}

#define RUN_ONLY(name) ((__typeof__(name) *)find_run_only(#name))

static void assert_needs_more(const char *path, const char *reason) {
  tope_module *module;
  tope_error err;
  assert_int_equal(RUN_ONLY(tope_module_open)(path, NULL, &module, &err), TOPE_UNSUPPORTED);
  assert_contains(err.message, reason);
  assert_contains(err.message, "full Tope library");
}

TEST(the_run_only_library_serves_the_listed_shapes) {
  const char *path = compile_product("--shapes=2x600", "--shapes=9x600");
  test_model m;
  MUST(RUN_ONLY(tope_module_open)(path, NULL, &m.module, &err));
  MUST(RUN_ONLY(tope_module_find)(m.module, NULL, &m.function, &err));
  MUST(RUN_ONLY(tope_context_create)(m.module, 2, &m.context, &err));
  tope_error err;
  assert_int_equal(try_product(m, RUN_ONLY(tope_call), 3, &err), TOPE_UNSUPPORTED);
  assert_contains(err.message, "--shapes` listed; found 3x600xf32");
  assert_int_equal(try_product(m, RUN_ONLY(tope_call), 9, NULL), TOPE_OK);
  assert_int_equal(try_product(m, RUN_ONLY(tope_call), 2, NULL), TOPE_OK);
  RUN_ONLY(tope_context_free)(m.context);
  RUN_ONLY(tope_module_free)(m.module);
}

TEST(the_run_only_library_says_what_it_cannot_run) {
  const char *model = write_temp("m.mlir", dense_layer);
  assert_needs_more(model, "not a saved module");
  expect_exit(0, "compile", model, "-o", temp_path("m.bin"));
  assert_needs_more(temp_path("m.bin"), "*.tope");
  assert_needs_more(source_path("tests/module/data/product-1.tope"), "no code for this CPU");
  expect_exit(0, "compile", write_temp("p.mlir", product), "-o", temp_path("p.tope"));
  assert_needs_more(temp_path("p.tope"), "without its weights");
  const char *factoring =
      write_temp("c.mlir",
                 "!t = tensor<2x2xf32>\nfunc.func @main(%a: !t) -> !t {\n"
                 "  %l = stablehlo.cholesky %a, lower = true : !t\n  return %l : !t\n}");
  expect_exit(0, "compile", factoring, "-o", temp_path("c.tope"));
  assert_needs_more(temp_path("c.tope"), "c.mlir:3");
}

TEST(the_example_runs_a_module_on_raw_elements) {
  const char *path = temp_path("m.tope"), *example = built_path("tope_run_only");
  expect_exit(0, "compile", write_temp("m.mlir", dense_layer), "-o", path);
  const char *input = write_temp_bytes("x.bin", (const float[]){1, 2}, 2 * sizeof(float));
  outcome run = run_program(WORDS(example, path), input);
  assert_int_equal(run.status, 0);
  assert_memory_equal(run.out, ((const float[]){19, 32, 45}), 3 * sizeof(float));
  assert_contains(run_program(WORDS(example, path), NULL).err, "shorter");
}

TEST(the_run_only_library_is_small_and_needs_libc_alone) {
  const char *library = built_path("libtope_run.so");
  const char *needed = expect_exit_of(0, WORDS("readelf", "-d", library)).out;
  if (strstr(needed, "san.so")) skip();
  for (const char *at = needed; (at = strstr(at, "Shared library: [")); at++) {
    char name[64] = "";
    sscanf(at, "Shared library: [%63[a-z]", name);
    assert_contains("libc libdl libpthread ld", name);
  }
  assert_contains(needed, "[libc.so");
  expect_exit_of(0, WORDS("strip", "-o", temp_path("stripped"), library));
  assert_in_range(size_of(temp_path("stripped")), 1, 1000000);
}
