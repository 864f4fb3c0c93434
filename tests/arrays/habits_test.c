/* Array files as people have them: in shards, through gzip, zipped again, or not arrays at all. */
#include <string.h>

#include "formats/formats.h"
#include "support/samples.h"
#include "support/support.h"

static tope_status write_shards(tope_arena *arena, void *state, tope_error *err) {
  const tope_tensor *tensors = state;
  TOPE_TRY(tope_write_safetensors(arena, temp_path("mô del-1"), WORDS("matrix"), tensors, 1, err));
  TOPE_TRY(
      tope_write_safetensors(arena, temp_path("mô del-2"), WORDS("bias"), tensors + 1, 1, err));
  return tope_write_safetensors(arena, temp_path("mô del-3"), WORDS("head"), tensors + 1, 1, err);
}

static outcome run_with_index(int status, const char *bias_file) {
  const tope_arrays *arrays = parse_arrays(WORDS("2x3xbf16=1 0 -1 0 2 0", "1x3xf16=0.5"));
  MUST(tope_with_arena(write_shards, (void *)tope_arrays_tensors(arrays), &err));
  const char *index = format_text(
      "\xEF\xBB\xBF{\"metadata\": {\"total_size\": 24},\r\n\"weight_map\": {\"bias\": \"%s\","
      "\"head\": \"mô del-3\", \"matrix\": \"mô del-1\"}}",
      bias_file);
  return expect_exit(status, "run", write_temp("model.mlir", dense_layer), "--input=1x2xf32=1 2",
                     "--parameters", write_temp("model.safetensors.index.json", index));
}

TEST(shards_of_narrow_floats_are_found_by_their_index) {
  assert_string_equal(run_with_index(0, "mô del-2").out, "1x3xf32=[1.5 4.5 -0.5]\n");
}

TEST(a_wrong_index_is_refused) {
  assert_contains(run_with_index(2, "mô del-1").err, "expected 'bias' in mô del-1");
  assert_contains(run_with_index(2, "mô del-4").err, "mô del-4: No such file");
  assert_contains(run_with_index(2, "../mô del-2").err, "beside the index");
  assert_contains(run_with_index(2, "model.safetensors.index.json").err, "expected npy");
  const char *list = write_temp("list.json", "{\"weight_map\": [\"mô del-1\"]}");
  assert_contains(expect_exit(2, "run", temp_path("model.mlir"), "--parameters", list).err,
                  "expected a weight_map");
}

static const char *write_npz(const char *file, const char *const *names, const char *const *specs) {
  const tope_arrays *arrays = parse_arrays(specs);
  MUST(tope_write_named_npz(temp_path(file), names, tope_arrays_tensors(arrays),
                            tope_arrays_count(arrays), &err));
  return temp_path(file);
}

#define LOW "2x2xf32=1"
#define HIGH "2x2xf32=2"
#define LOW_THEN_HIGH "2x2xf32=[3 3][3 3]\n2x2xi1=[1 1][1 1]\n"

TEST(a_case_folder_may_be_gzipped) {
  write_gzipped("model.mlir.gz", read_whole(write_temp("text", sum_and_less)));
  write_gzipped("inputs.npz", read_whole(write_npz("arrays", WORDS("b", "a"), WORDS(LOW, HIGH))));
  assert_string_equal(expect_exit(0, "run", temp_path(".")).out, LOW_THEN_HIGH);
}

static const char *run_on(const char *model, const char *const *names, const char *const *specs) {
  return expect_exit(0, "run", model, format_text("--input=@%s", write_npz("x", names, specs))).out;
}

TEST(numbered_arrays_are_taken_by_number) {
  const char *model = write_temp("model.mlir", sum_and_less);
  assert_string_equal(run_on(model, WORDS("arr_1", "arr_0"), WORDS(HIGH, LOW)), LOW_THEN_HIGH);
  assert_string_equal(run_on(model, WORDS("arr_2", "arr_0"), WORDS(LOW, HIGH)), LOW_THEN_HIGH);
  assert_string_equal(run_on(model, WORDS("in/arr_1", "in/arr_0"), WORDS(HIGH, LOW)),
                      LOW_THEN_HIGH);
}

TEST(an_archive_with_two_arrays_of_one_name_is_refused) {
  const char *path = write_npz("x", WORDS("w", "w"), WORDS(LOW, HIGH));
  tope_error err;
  assert_int_equal(tope_arrays_read(new_arrays(), path, &err), TOPE_INVALID);
  assert_contains(err.message, "'w.npy' twice");
}

TEST(arrays_with_the_names_of_the_inputs_are_taken_by_name) {
  test_model model = compile_text(sum_and_less, on_device("cpu"));
  const char *saved = temp_path("model.tope");
  MUST(tope_module_set_names(model.module, model.function, WORDS("a", "b"), NULL, &err));
  MUST(tope_module_save(model.module, saved, &err));
  assert_string_equal(run_on(saved, WORDS("b", "a"), WORDS(HIGH, LOW)), LOW_THEN_HIGH);
  assert_string_equal(run_on(saved, WORDS("d", "c"), WORDS(LOW, HIGH)), LOW_THEN_HIGH);
  const char *misplaced = write_npz("x", WORDS("b", "c"), WORDS(LOW, HIGH));
  assert_contains(expect_exit(2, "run", saved, format_text("--input=@%s", misplaced)).err,
                  "'b' is not in the place of input 1");
}

static const char *refusal_of(const char *spec) {
  tope_error err;
  assert_int_equal(tope_arrays_parse(new_arrays(), spec, NULL, &err), TOPE_INVALID);
  return format_text("%s", err.message);
}

TEST(what_was_downloaded_by_mistake_is_named) {
  static const char *const mistakes[][2] = {
      {"version https://git-lfs.github.com/spec/v1\r\noid sha256:00\r\n", "Git LFS"},
      {"\xEF\xBB\xBF\n<!DOCTYPE html>\n<html></html>", "HTML"},
      {"\x80\x04\x95 some bytes", "pickle"},
      {"PK\x03\x04 archive/data.pkl", "PyTorch checkpoint"}};
  for (size_t i = 0; i < LENGTH(mistakes); i++) {
    const char *path = write_temp("manifest.json", mistakes[i][0]);
    assert_contains(refusal_of(format_text("@%s", path)), mistakes[i][1]);
    assert_contains(refusal_of(format_text("99xf32=@%s", path)), mistakes[i][1]);
    tope_error err;
    assert_int_equal(tope_read_npy_string(path, (char[8]){0}, 8, &err), TOPE_INVALID);
    assert_contains(err.message, mistakes[i][1]);
  }
}

/* The header follows its length, and 4 bytes of data follow it. */
static const char *file_with_header(const char *magic, size_t length_bytes, const char *header) {
  uint64_t length = strlen(header);
  char *file = format_text("%s%.*s%s1234", magic, (int)length_bytes, "........", header);
  size_t size = strlen(file);
  memcpy(file + strlen(magic), &length, length_bytes);
  return format_text("@%s", write_temp_bytes("file", file, size));
}

static const char *npy_of_shape(const char *shape) {
  return file_with_header(TOPE_NPY_MAGIC "\1\1", 2,
                          format_text("{'descr': '<f4', 'shape': (%s)}", shape));
}

#define ENTRY "{\"dtype\": \"F32\", \"shape\": [%s], \"data_offsets\": [0, 4]}"
static const char *safetensors_of_shape(const char *shape) {
  return file_with_header("", 8, format_text("{\"a\": " ENTRY "}", shape));
}

TEST(a_small_file_cannot_ask_for_much) {
  const char *(*const makers[])(const char *) = {npy_of_shape, safetensors_of_shape};
  for (size_t i = 0; i < LENGTH(makers); i++) {
    parse_arrays(WORDS(makers[i](format_text("%s1", repeated("1, ", 15)))));
    assert_contains(refusal_of(makers[i](format_text("%s1", repeated("1, ", 16)))), "limit of 16");
    assert_contains(refusal_of(makers[i]("1099511627776, 2")), "limit of 2^40");
    assert_contains(refusal_of(makers[i]("1099511627776")), "expected 4398046511104 bytes");
  }
  assert_contains(refusal_of(format_text("%sf32", repeated("1x", 17))), "limit of 16");
  const char *twins = format_text("{\"a\": " ENTRY ", \"b\": " ENTRY "}", "1", "1");
  assert_contains(refusal_of(file_with_header("", 8, twins)), "overlap");
}

TEST(members_of_an_archive_cannot_share_their_data) {
  file_content zip = read_whole(write_npz("x", WORDS("a", "b"), WORDS("1000xf32", "f32")));
  char *first = memmem(zip.data, zip.size, "PK\1\2", 4);
  char *second = memmem(first + 1, (size_t)(zip.data + zip.size - first - 1), "PK\1\2", 4);
  memcpy(second, first, (size_t)(second - first));
  assert_contains(refusal_of(format_text("@%s", write_temp_bytes("x", zip.data, zip.size))),
                  "damaged");
}
