/* .tope files. */
#include <string.h>

#include "module/archive.h"
#include "support/samples.h"
#include "support/support.h"

static const char *save(test_model model, const char *name) {
  MUST(tope_module_save(model.module, temp_path(name), &err));
  return temp_path(name);
}

static const char *save_layer(const char *name) {
  return save(compile_text(dense_layer, on_device("cpu")), name);
}

static const tope_module_info *assert_runs_layer(const char *path, const char *device) {
  test_model model = open_model_file(path, on_device(device));
  assert_call_gives(model, WORDS("1x2xf32=1 2"), WORDS("1x3xf32=19 32 45"));
  return tope_describe_module(model.module);
}

static tope_error open_error(const void *data, size_t size) {
  tope_module *module;
  tope_error err;
  const char *path = write_temp_bytes("bad.tope", data, size);
  assert_int_not_equal(tope_module_open(path, NULL, &module, &err), TOPE_OK);
  assert_contains(err.message, path);
  return err;
}

TEST(a_saved_module_runs_without_compiling) {
  const char *path = save_layer("layer.tope");
  forbid_compiling();
  assert_true(assert_runs_layer(path, "cpu")->compiled);
  assert_runs_layer(path, "reference");
}

TEST(machine_code_is_taken_only_from_a_trusted_file) {
  const char *path = save_layer("layer.bin");
  assert_runs_layer(path, "cpu");
  file_content file = read_whole(path);
  forbid_compiling();
  tope_module *module;
  assert_int_equal(tope_module_open(path, NULL, &module, NULL), TOPE_ENVIRONMENT);
  assert_int_equal(tope_module_open_memory(file.data, file.size, "m.tope", NULL, &module, NULL),
                   TOPE_ENVIRONMENT);
  tope_options options = on_device("cpu");
  options.trust_native_code = true;
  assert_call_gives(open_model_file(path, options), WORDS("1x2xf32"), WORDS("1x3xf32=10 20 30"));
}

TEST(a_module_for_a_better_cpu_is_rebuilt) {
  set_variable("TOPE_ISA", NULL);
  const char *path = save_layer("layer.tope");
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    assert_string_equal(assert_runs_layer(path, "cpu")->isa, *isa);
  }
}

TEST(a_module_for_a_lesser_cpu_runs_as_it_is) {
  set_variable("TOPE_ISA", "portable");
  const char *path = save_layer("layer.tope");
  set_variable("TOPE_ISA", NULL);
  forbid_compiling();
  assert_string_equal(assert_runs_layer(path, "cpu")->isa, "portable");
}

TEST(a_module_saved_without_machine_code_is_compiled_on_loading) {
  const char *path = save(compile_text(dense_layer, on_device("reference")), "layer.tope");
  assert_true(assert_runs_layer(path, "cpu")->compiled);
}

TEST(a_rebuild_does_without_a_compiler) {
  const char *path = save_layer("layer.bin");
  use_empty_cache();
  hide_compilers();
  assert_false(assert_runs_layer(path, "cpu")->compiled);
}

TEST(asserts_keep_their_message_and_place) {
  for (const char *const *name = WORDS("native.tope", "rebuilt.bin"); *name; name++) {
    const char *path = save(compile_text(checked_lookup, on_device("cpu")), *name);
    test_model model = open_model_file(path, on_device("cpu"));
    tope_error err = call_error(model, parse_arrays(WORDS("2xi64=0 3")));
    assert_contains(err.message, "test.mlir:11:5");
    assert_contains(err.message, "the id is out of range");
    assert_call_gives(model, WORDS("2xi64=1 2"), WORDS("2xf32=20 30"));
  }
}

TEST(every_function_is_saved) {
  const char *path = temp_path("two.tope");
  expect_exit(0, "compile", write_temp("model.mlir", two_functions), "-o", path);
  assert_string_equal(expect_exit(0, "run", path, "--function=twice", "--input=3").out, "f32=6\n");
  assert_string_equal(expect_exit(0, "run", path, "--function=square", "--input=3").out, "f32=9\n");
  assert_contains(expect_exit(2, "run", path, "--function=cube").err, "twice, square");
}

TEST(a_function_chosen_on_loading_is_the_default_and_is_saved_alone) {
  const char *both = temp_path("both.tope");
  expect_exit(0, "compile", write_temp("both.mlir", two_functions), "-o", both);
  tope_options options = on_device("cpu");
  options.function = "square";
  tope_module *module;
  MUST(tope_module_open(both, &options, &module, &err));
  test_model chosen = adopt_module(module, NULL);
  assert_call_gives(chosen, WORDS("f32=3"), WORDS("f32=9"));
  const char *one = save(chosen, "one.tope");
  for (const char *const *device = WORDS("cpu", "reference"); *device; device++)
    assert_call_gives(open_model_file(one, on_device(*device)), WORDS("f32=3"), WORDS("f32=9"));
}

TEST(saving_is_repeatable_even_over_the_open_file) {
  const char *path = save_layer("layer.tope");
  file_content first = read_whole(path);
  test_model loaded = open_model_file(path, on_device("cpu"));
  const file_content later[] = {read_whole(save(loaded, "layer.tope")),
                                read_whole(save_layer("layer.tope"))};
  for (size_t i = 0; i < LENGTH(later); i++) {
    assert_int_equal(later[i].size, first.size);
    assert_memory_equal(later[i].data, first.data, first.size);
  }
  assert_call_gives(loaded, WORDS("1x2xf32"), WORDS("1x3xf32=10 20 30"));
}

/* Every byte of the header and sections, and a sample of the machine code. */
static size_t next_place(size_t at, size_t size) {
  return at + (at < 2000 || size - at < 500 ? 1 : 97);
}

TEST(a_file_cut_anywhere_is_refused) {
  file_content file = read_whole(save_layer("layer.tope"));
  for (size_t size = sizeof TOPE_MODULE_MAGIC; size < file.size; size = next_place(size, file.size))
    assert_contains(open_error(file.data, size).message, "cut short");
  assert_contains(open_error(file.data, file.size + 1).message, "damaged");
}

TEST(damage_is_refused_unless_it_is_to_padding) {
  file_content file = read_whole(save_layer("layer.tope"));
  forbid_compiling();
  for (size_t at = 0; at < file.size; at = next_place(at, file.size)) {
    bool may_be_padding = file.data[at] == 0;
    file.data[at] ^= 0x10;
    const char *path = write_temp_bytes("bad.tope", file.data, file.size);
    tope_module *module;
    tope_status status = tope_module_open(path, NULL, &module, NULL);
    tope_module_free(module);
    if (status == TOPE_OK && may_be_padding) {
      assert_runs_layer(path, "cpu");
    } else if (status != TOPE_INVALID && status != TOPE_UNSUPPORTED) {
      fail_test("damage to byte %zu gave status %d", at, status);
    }
    file.data[at] ^= 0x10;
  }
}

/* The matrix spans several huge pages, which are dropped as they are written. */
TEST(a_module_that_is_freed_as_it_is_saved_gives_the_same_file) {
  enum { SIDE = 1300 };
  float *w = test_memory((size_t)SIDE * SIDE, sizeof *w);
  for (int i = 0; i < SIDE * SIDE; i++) w[i] = (float)(1 + i % 7);
  MUST(tope_write_npz(temp_path("w.npz"), &(tope_tensor){{TOPE_F32, 2, {SIDE, SIDE}}, w}, 1, &err));
  const char *model =
      write_temp("m.mlir",
                 "!w = tensor<1300x1300xf32>\n!x = tensor<9x1300xf32>\n"
                 "func.func @main(%w: !w {tope.parameter = \"arr_0\"}, %x: !x) -> (!x, !w) {\n"
                 "  %y = stablehlo.dot %x, %w : (!x, !w) -> !x\n  return %y, %w : !x, !w\n}");
  tope_options options = on_device("cpu");
  options.parameters = WORDS(temp_path("w.npz"));
  options.parameter_count = 1;
  options.targets = format_text("portable,%s", host_isas()[0]);
  tope_module *module;
  MUST(tope_module_open(model, &options, &module, &err));
  MUST(tope_module_save(module, temp_path("kept.tope"), &err));
  MUST(tope_module_save_and_free(module, temp_path("freed.tope"), &err));
  file_content kept = read_whole(temp_path("kept.tope")),
               freed = read_whole(temp_path("freed.tope"));
  assert_int_equal(kept.size, freed.size);
  assert_true(memcmp(kept.data, freed.data, kept.size) == 0);
}

TEST(a_later_format_asks_for_a_later_tope) {
  file_content file = read_whole(save_layer("layer.tope"));
  file.data[offsetof(tope_module_header, version)]++;
  assert_contains(open_error(file.data, file.size).message, "update Tope");
}

/* checked_lookup, and dense_layer with a bias of zeros, whose matrix is stored packed. */
TEST(files_of_format_version_1_still_open) {
  for (const char *const *device = WORDS("cpu", "reference"); *device; device++) {
    assert_call_gives(
        open_model_file(source_path("tests/module/data/lookup-1.tope"), on_device(*device)),
        WORDS("2xi64=2 0"), WORDS("2xf32=30 10"));
    assert_call_gives(
        open_model_file(source_path("tests/module/data/product-1.tope"), on_device(*device)),
        WORDS("1x2xf32=1 2"), WORDS("1x3xf32=9 12 15"));
  }
}

/* From a .tflite file with an open batch: ADD of [1, -10], with RELU6. */
TEST(a_tflite_program_in_format_version_1_still_opens) {
  for (const char *const *device = WORDS("cpu", "reference"); *device; device++) {
    assert_call_gives(
        open_model_file(source_path("tests/module/data/clamp-1.tope"), on_device(*device)),
        WORDS("2x2xf32=2 3 9 14"), WORDS("2x2xf32=3 0 6 4"));
  }
}
