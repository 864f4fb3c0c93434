/* npy, npz and safetensors, on files that make_data.py wrote with numpy and safetensors. */
#include <stdio.h>
#include <string.h>

#include "support/support.h"

/* What the archives hold, by name. */
static const char *const archived[][2] = {
    {"t00", "3xi1=0 1 1"},     {"t01", "3xi8=0 1 100"},   {"t02", "3xi16=0 1 100"},
    {"t03", "3xi32=0 1 100"},  {"t04", "3xi64=0 1 100"},  {"t05", "3xui8=0 1 100"},
    {"t06", "3xui16=0 1 100"}, {"t07", "3xui32=0 1 100"}, {"t08", "3xui64=0 1 100"},
    {"t09", "3xf16=0 1 100"},  {"t10", "3xbf16=0 1 100"}, {"t11", "3xf32=0 1 100"},
    {"t12", "3xf64=0 1 100"},  {"scalar", "f64=-2.5"},    {"empty", "2x0xi32"}};

static const char *data_path(const char *name) {
  return source_path(format_text("tests/arrays/data/%s", name));
}

static tope_error read_error(const char *path) {
  tope_arrays *arrays = parse_arrays(WORDS("i32=7"));
  tope_error err;
  assert_int_not_equal(tope_arrays_read(arrays, path, &err), TOPE_OK);
  assert_contains(err.message, path);
  assert_int_equal(tope_arrays_count(arrays), 1);
  assert_int_equal(*(int32_t *)array_data(arrays, 0), 7);
  return err;
}

TEST(every_layout_of_npy_gives_the_same_array) {
  for (const char *const *name =
           WORDS("plain.npy", "fortran.npy", "big_endian.npy", "big_endian_fortran.npy",
                 "version_2.npy", "version_3.npy", "from_finder.npz");
       *name; name++) {
    const tope_arrays *arrays = read_arrays(data_path(*name));
    assert_int_equal(tope_arrays_count(arrays), 1);
    assert_string_equal(tope_name_type(&tope_arrays_tensors(arrays)->type).text, "2x3x4xf32");
    for (int i = 0; i < 24; i++) assert_true(((float *)array_data(arrays, 0))[i] == (float)i);
  }
}

static void assert_is_archived(const tope_arrays *arrays, size_t index, size_t row) {
  assert_tensors_close(archived[row][1], tope_arrays_tensors(arrays) + index,
                       tope_arrays_tensors(parse_arrays(WORDS(archived[row][1]))), 1, 0, 0);
}

TEST(npz_gives_every_type_in_the_archives_order) {
  for (const char *const *name = WORDS("stored.npz", "deflated.npz", "zip64.npz"); *name; name++) {
    const tope_arrays *arrays = read_arrays(data_path(*name));
    assert_int_equal(tope_arrays_count(arrays), LENGTH(archived));
    for (size_t i = 0; i < LENGTH(archived); i++) {
      assert_string_equal(tope_arrays_name(arrays, i), archived[i][0]);
      assert_is_archived(arrays, i, i);
    }
    assert_null(tope_arrays_name(arrays, LENGTH(archived)));
  }
}

TEST(safetensors_gives_every_type_by_name) {
  const tope_arrays *arrays = read_arrays(data_path("all.safetensors"));
  assert_int_equal(tope_arrays_count(arrays), LENGTH(archived));
  for (size_t row = 0; row < LENGTH(archived); row++) {
    size_t i = 0;
    while (i < LENGTH(archived) && strcmp(tope_arrays_name(arrays, i), archived[row][0]) != 0) i++;
    assert_true(i < LENGTH(archived));
    assert_is_archived(arrays, i, row);
  }
}

TEST(a_string_is_read_as_utf8) {
  char text[16];
  MUST(tope_read_npy_string(data_path("name.npy"), text, sizeof text, &err));
  assert_string_equal(text, "größe→😀");
  assert_int_equal(tope_read_npy_string(data_path("name.npy"), text, strlen(text), NULL),
                   TOPE_INVALID);
  assert_int_equal(tope_read_npy_string(data_path("plain.npy"), text, sizeof text, NULL),
                   TOPE_INVALID);
}

TEST(what_is_not_numbers_is_refused_by_name) {
  assert_contains(read_error(data_path("objects.npy")).message, "pickled");
  assert_contains(read_error(data_path("name.npy")).message, "expected numbers");
  assert_contains(read_error(data_path("records.npy")).message, "records");
  assert_contains(read_error(write_temp("x.npy", "1,2,3\n")).message, "expected npy");
  assert_contains(read_error(temp_path("absent.npy")).message, "No such file");
  assert_contains(read_error(temp_folder("folder.npy")).message, "directory");
}

TEST(a_file_cut_anywhere_is_refused) {
  for (const char *const *name = WORDS("plain.npy", "bias.npz", "layer.safetensors"); *name;
       name++) {
    file_content whole = read_whole(data_path(*name));
    for (size_t size = 0; size < whole.size; size++)
      read_error(write_temp_bytes("cut", whole.data, size));
  }
}

TEST(damage_to_an_archive_is_refused_or_changes_no_array) {
  const tope_tensor *expected = tope_arrays_tensors(read_arrays(data_path("stored.npz")));
  for (const char *const *name = WORDS("deflated.npz", "zip64.npz"); *name; name++) {
    file_content file = read_whole(data_path(*name));
    for (size_t at = 0; at < file.size; at++) {
      file.data[at] ^= 2;
      tope_arrays *arrays = new_arrays();
      if (tope_arrays_read(arrays, write_temp_bytes("x", file.data, file.size), NULL) == TOPE_OK) {
        const char *what = format_text("%s, %zu bytes from its end", *name, file.size - at);
        if (tope_arrays_count(arrays) != LENGTH(archived)) fail_test("%s: arrays are lost", what);
        assert_tensors_close(what, tope_arrays_tensors(arrays), expected, LENGTH(archived), 0, 0);
      }
      file.data[at] ^= 2;
    }
  }
}

static const char *write_safetensors(const char *header) {
  size_t length = strlen(header);
  char *file = test_memory(length + 16, 1);
  file[0] = (char)length;
  stpcpy(file + 8, header);
  return write_temp_bytes("x.safetensors", file, length + 16);
}

TEST(a_safetensors_header_must_fit_its_data) {
  static const char *const entries[][2] = {
      {"\"F32\", \"shape\": [3], \"data_offsets\": [0, 8]", "expected 12 bytes"},
      {"\"F32\", \"shape\": [3], \"data_offsets\": [0, 12]", "cut short"},
      {"\"F32\", \"shape\": [1], \"data_offsets\": [-4, 0]", "data_offsets"},
      {"\"F32\", \"shape\": [-2], \"data_offsets\": [0, 8]", "'w'"},
      {"\"F32\", \"shape\": [4294967296, 4294967296], \"data_offsets\": [0, 0]", "'w'"},
      {"\"F31\", \"shape\": [2], \"data_offsets\": [0, 8]", "F31"},
      {"F32", "JSON"}};
  for (size_t i = 0; i < LENGTH(entries); i++) {
    const char *header = format_text("{\"w\": {\"dtype\": %s}}", entries[i][0]);
    assert_contains(read_error(write_safetensors(header)).message, entries[i][1]);
  }
}

TEST(a_safetensors_length_that_looks_like_gzip_is_a_length) {
  enum { LENGTH_LIKE_GZIP = 0x088b1f };
  static const char header[] =
      "{\"w\": {\"dtype\": \"U8\", \"shape\": [], \"data_offsets\": [0, 1]}}";
  char *file = test_memory(8 + LENGTH_LIKE_GZIP + 2, 1);
  memcpy(file, &(uint64_t){LENGTH_LIKE_GZIP}, 8);
  snprintf(file + 8, LENGTH_LIKE_GZIP + 2, "%-*s\7", LENGTH_LIKE_GZIP, header);
  const char *path = write_temp_bytes("x.safetensors", file, 8 + LENGTH_LIKE_GZIP + 1);
  assert_int_equal(*(uint8_t *)array_data(read_arrays(path), 0), 7);
}

TEST(a_newer_npy_is_refused_by_number) {
  file_content file = read_whole(data_path("plain.npy"));
  file.data[6] = 4;
  assert_contains(read_error(write_temp_bytes("x.npy", file.data, file.size)).message, "version 4");
}

TEST(npy_is_written_as_numpy_writes_it) {
  const tope_tensor *cube = tope_arrays_tensors(read_arrays(data_path("fortran.npy")));
  MUST(tope_write_npy(WORDS(temp_path("out.npy")), cube, 1, &err));
  file_content ours = read_whole(temp_path("out.npy")), numpys = read_whole(data_path("plain.npy"));
  assert_int_equal(ours.size, numpys.size);
  assert_memory_equal(ours.data, numpys.data, ours.size);
}

TEST(a_written_archive_reads_back) {
  const tope_tensor *tensors = tope_arrays_tensors(read_arrays(data_path("stored.npz")));
  MUST(tope_write_npz(temp_path("out.npz"), tensors, LENGTH(archived), &err));
  const tope_arrays *arrays = read_arrays(temp_path("out.npz"));
  assert_int_equal(tope_arrays_count(arrays), LENGTH(archived));
  assert_string_equal(tope_arrays_name(arrays, 12), "arr_12");
  for (size_t i = 0; i < LENGTH(archived); i++) assert_is_archived(arrays, i, i);
}

TEST(several_files_are_written_together_or_not_at_all) {
  const tope_tensor *tensors = tope_arrays_tensors(parse_arrays(WORDS("f32=1", "f32=2")));
  const char *kept = write_temp("first.npy", "as it was");
  assert_int_not_equal(
      tope_write_npy(WORDS(kept, temp_path("absent/second.npy")), tensors, 2, NULL), TOPE_OK);
  assert_string_equal(read_whole(kept).data, "as it was");
  assert_int_equal(count_entries(temp_path("")), 1);
}
