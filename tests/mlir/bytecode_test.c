/* Bytecode, VHLO and JAX's exports give the tree that their text gives. */
#include <string.h>

#include "base/flatbuffer.h"
#include "trees.h"

static void assert_twins(const char *path, const char *text_path) {
  const tope_mlir_module *module = parse_file(path);
  assert_same_tree(module, parse_file(text_path));
  assert_prints_back(module);
}

static const glob_t *find_in_corpus(const char *folder, const char *pattern) {
  return find_paths(format_text("%s/%s", corpus_path(folder), pattern));
}

static char *find_bytes(file_content file, const char *wanted) {
  char *found = memmem(file.data, file.size, wanted, strlen(wanted));
  assert_non_null(found);
  return found;
}

TEST(every_version_of_the_format) {
  for (int version = 0; version <= 6; version++) {
    const char *path = sample_path(format_text("linalg.v%d.mlirbc", version));
    assert_int_equal(read_whole(path).data[4], 2 * version + 1);
    assert_twins(path, sample_path("linalg.mlir"));
  }
}

TEST(each_dialect_and_its_older_layouts) {
  const char *const names[] = {"tosa", "older", "util", "stablehlo", "mhlo", "rare"};
  for (size_t i = 0; i < LENGTH(names); i++) {
    assert_twins(sample_path(format_text("%s.v6.mlirbc", names[i])),
                 sample_path(format_text("%s.mlir", names[i])));
  }
  assert_twins(sample_path("stablehlo.v1.mlirbc"), sample_path("stablehlo.mlir"));
}

TEST(vhlo_becomes_stablehlo_from_bytecode_and_from_text) {
  assert_twins(sample_path("stablehlo.vhlo.mlirbc"), sample_path("stablehlo.mlir"));
  assert_twins(sample_path("stablehlo.vhlo.mlir"), sample_path("stablehlo.mlir"));
}

TEST(each_release_of_vhlo_decodes_to_its_twin) {
  const glob_t *files = find_in_corpus("conformance/stablehlo/vhlo", "*.mlir");
  assert_true(files->gl_pathc >= 32);
  for (size_t i = 0; i < files->gl_pathc; i++)
    assert_twins(format_text("%s.bc", files->gl_pathv[i]), files->gl_pathv[i]);
}

TEST(real_exports_read_and_print_back) {
  const char *const patterns[] = {"*/*/model.mlirbc", "*/*/model.jaxexport",
                                  "conformance/exports/*.bc"};
  for (size_t k = 0; k < LENGTH(patterns); k++) {
    const glob_t *files = find_in_corpus(".", patterns[k]);
    for (size_t i = 0; i < files->gl_pathc; i++) assert_prints_back(parse_file(files->gl_pathv[i]));
  }
}

TEST(an_op_knows_its_offset_and_the_line_that_made_it) {
  const char *path = sample_path("platforms.jaxexport");
  const tope_mlir_op *op = find_op(parse_file(path), "stablehlo.subtract");
  assert_string_equal(op->loc.file, path);
  assert_string_equal(op->loc.op, "stablehlo.subtract");
  assert_in_range(op->loc.column, 1, read_whole(path).size);
  file_content script = read_whole(sample_path("make.py"));
  int line = 1;
  for (const char *c = find_bytes(script, "x - y"); c > script.data; c--) line += *c == '\n';
  assert_string_equal(op->loc.origin, format_text("make.py:%d", line));
}

static void assert_export_gives(const char *name, const char *const *inputs, const char *result) {
  test_model model = open_model_file(sample_path(name), on_device("reference"));
  const tope_tensor *actual = call_model(model, parse_arrays(inputs));
  assert_tensors_close(name, actual, tope_arrays_tensors(parse_arrays(WORDS(result))), 1, 0, 0);
}

TEST(an_export_takes_its_unused_arguments_and_runs_the_code_for_the_cpu) {
  assert_export_gives("platforms.jaxexport", WORDS("2xf32=1 2", "3xi32=0 0 0", "2xf32=10 20"),
                      "2xf32=11 22");
}

TEST(an_export_hides_the_tokens_of_its_effects) {
  assert_export_gives("effect.jaxexport", WORDS("2xf32=1 -3"), "2xf32=2 -6");
}

TEST(binary_files_are_told_by_their_content) {
  const char *const names[] = {"linalg.v0.mlirbc", "effect.jaxexport", "linalg.mlir", "make.py"};
  for (size_t i = 0; i < LENGTH(names); i++) {
    file_content file = read_whole(sample_path(names[i]));
    assert_int_equal(tope_mlir_is_binary((tope_bytes){file.data, file.size}), i < 2);
  }
}

TEST(a_newer_version_is_refused_by_number) {
  file_content file = read_whole(sample_path("tosa.v6.mlirbc"));
  file.data[4] = 2 * 7 + 1;
  assert_contains(parse_error(file.data, file.size, TOPE_UNSUPPORTED), "0 to 6, found version 7");

  file = read_whole(sample_path("stablehlo.vhlo.mlirbc"));
  find_bytes(file, "v1.12.0")[3] = '9';
  assert_contains(parse_error(file.data, file.size, TOPE_UNSUPPORTED), "found version 1.92.0");

  /* The calling convention is field 14 of the root table. */
  file = read_whole(sample_path("effect.jaxexport"));
  tope_flatbuffer buffer = {.bytes = {file.data, file.size}};
  tope_flat_table root = tope_flat_root(&buffer);
  file.data[root.offset + (uint8_t)file.data[root.vtable + 32]] = 11;
  assert_contains(parse_error(file.data, file.size, TOPE_UNSUPPORTED),
                  "at most 10, found version 11");

  const char *text = "%0 = \"vhlo.iota_v2\"() : () -> !vhlo.tensor_v1<2x!vhlo.f32_v1>";
  assert_contains(parse_error(text, strlen(text), TOPE_UNSUPPORTED),
                  "vhlo.iota_v2: this version of the op is newer");
}

TEST(properties_that_fit_no_layout_are_refused_and_never_guessed) {
  file_content file = read_whole(sample_path("tosa.v6.mlirbc"));
  char *name = find_bytes(file, "clamp");
  memcpy(name, "slice", sizeof "slice");
  const char *message = parse_error(file.data, file.size, TOPE_UNSUPPORTED);
  assert_contains(message, "the properties of tosa.slice fit no layout");
  assert_contains(message, "export it as text");
}
