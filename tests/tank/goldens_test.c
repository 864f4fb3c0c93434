/* Sampled goldens, weights from a seed, and entries that train. */
#include <string.h>

#include "tank/sandbox.h"

/* Each call adds its input to a total, and returns the total. */
static const char summing[] =
    "ml_program.global private mutable @total(dense<0.0> : tensor<2x3xf32>) : tensor<2x3xf32>\n"
    "func.func @main(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {\n"
    "  %old = ml_program.global_load @total : tensor<2x3xf32>\n"
    "  %new = arith.addf %old, %x : tensor<2x3xf32>\n"
    "  ml_program.global_store @total = %new : tensor<2x3xf32>\n"
    "  return %new : tensor<2x3xf32>\n"
    "}\n";

static void add_sums(const char *stride) {
  isolate_tank();
  set_variable("TOPE_TANK", temp_path("root"));
  const char *folder = temp_folder("case");
  write_temp("case/model.mlir", summing);
  write_arrays("case/inputs.npz", WORDS("2x3xf32=1 2 3 4 5 6"));
  write_arrays("case/golden_out.npz", WORDS("3xf32=1 2 3", "3xf32=4 5 6"));
  write_arrays("case/inputs_2.npz", WORDS("2x3xf32=10 10 10 10 10 10"));
  write_arrays("case/golden_out_2.npz", WORDS("2x3xf32=11 12 13 14 15 16"));
  expect_exit(0, "tank", "add", "sums", folder, stride);
}

TEST(a_sampled_golden_is_checked_and_rebuilt_once) {
  add_sums("--golden-stride=4");
  assert_file_holds(temp_path("root/sums/golden_sample.npz"), WORDS("2xf32=1 5"), 0);
  assert_false(file_exists(temp_path("root/sums/golden_out.npz")));
  assert_contains(expect_exit(0, "check", "sums").out, "golden_sample.npz");
  assert_contains(expect_exit(0, "tank", "get", "sums", "--goldens").err, "rebuilds it once");
  assert_string_equal(expect_exit(0, "tank", "get", "sums", "--goldens").err, "");
  assert_file_holds(cached("golden_whole.npz"), WORDS("2x3xf32=1 2 3 4 5 6"), 0);
  damage(cached("golden_whole_2.npz"));
  expect_exit(0, "tank", "get", "sums", "--goldens");
  assert_file_holds(cached("golden_whole_2.npz"), WORDS("2x3xf32=11 12 13 14 15 16"), 0);
}

/* Changes a file of an entry in root/, and its digest with it. */
static void replace_arrays(const char *entry, const char *file, const char *spec) {
  const char *name = format_text("root/%s/%s", entry, file);
  const char *manifest = format_text("root/%s/manifest.json", entry);
  char *text = read_whole(temp_path(manifest)).data;
  char *digest = strstr(text, digest_by("sha256sum", temp_path(name)));
  memcpy(digest, digest_by("sha256sum", write_arrays(name, WORDS(spec))), 64);
  write_temp(manifest, text);
}

TEST(a_result_that_disagrees_with_its_sample_is_not_kept) {
  add_sums("--golden-stride=4");
  replace_arrays("sums", "golden_sample_2.npz", "2xf32=11 15.5");
  expect_exit(1, "check", "sums");
  assert_contains(expect_exit(1, "tank", "get", "sums", "--goldens").err, "disagrees");
  assert_string_equal(cached("golden_whole_2.npz"), "");
}

TEST(a_split_golden_is_given_whole) {
  add_sums(NULL);
  assert_contains(expect_exit(0, "tank", "get", "sums", "--goldens").out, "golden_out_2.npz");
  assert_file_holds(cached("golden_whole.npz"), WORDS("2x3xf32=1 2 3 4 5 6"), 0);
}

/* The loss is w * x, summed. */
static const char product[] =
    "func.func @main(%x: tensor<2xf32>, %w: tensor<2xf32> {tope.parameter = \"w\"})\n"
    "    -> tensor<f32> {\n"
    "  %y = stablehlo.dot %x, %w : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>\n"
    "  return %y : tensor<f32>\n"
    "}\n";

static const char *record(const char *name, const char *path, const char *more) {
  return format_text("{\"name\": \"%s\", \"size\": %zu, \"sha256\": \"%s\"%s}", name,
                     read_whole(path).size, digest_by("sha256sum", path), more);
}

static const char *data_record(const char *name, const char *spec) {
  return record(name, write_arrays(format_text("root/dot/%s", name), WORDS(spec)), "");
}

/* SplitMix64 from 0 starts with E220A8397B1DCDAF and 6E789E6AA1B965F4. */
static const float first_weights[] = {1 + 0.5F * (0xE220A8p-23F - 1),
                                      1 + 0.5F * (0x6E789Ep-23F - 1)};

static void publish_dot(const char *shape, double second_loss_change) {
  struct {
    uint64_t length;
    char header[56];
    float values[2];
  } file = {56,
            "{\"w\":{\"dtype\":\"F32\",\"shape\":[2],\"data_offsets\":[0,8]}}  ",
            {first_weights[0], first_weights[1]}};
  const char *seed = format_text(
      ", \"role\": \"parameters\", \"seed\": 0, \"arrays\": "
      "[{\"name\": \"w\", \"shape\": %s, \"centre\": 1, \"radius\": 0.5}]",
      shape);
  double loss = first_weights[0] + 2 * first_weights[1];
  const char *losses = format_text("2xf32=%.9g %.9g", loss, loss + second_loss_change);
  write_temp(
      "root/dot/manifest.json",
      format_text(
          "{\"tope_tank\": 1, \"name\": \"dot\", \"optimizer\": \"sgd\",\n"
          "\"learning_rate\": 0.1, \"files\": [%s, %s, %s, %s, %s]}",
          record("m.mlir", write_temp("root/dot/m.mlir", product), ", \"role\": \"program\""),
          record("w.safetensors", write_temp_bytes("expected", &file, sizeof file), seed),
          data_record("inputs.npz", "2xf32=1 2"),
          data_record("golden_out.npz", format_text("f32=%.9g", loss)),
          data_record("losses.npy", losses)));
}

static void start_root(void) {
  isolate_tank();
  set_variable("TOPE_TANK", temp_folder("root"));
  temp_folder("root/dot");
}

TEST(a_seeded_entry_trains_as_its_manifest_says) {
  start_root();
  publish_dot("[2]", -0.1 * (1 + 2 * 2));
  assert_contains(expect_exit(0, "check", "dot").out, "and losses.npy");
  assert_contains(expect_exit(0, "tank", "get", "dot", "--goldens").out, "golden_out.npz");
  assert_contains(expect_exit(0, "train", "dot", "--steps=2").out, "step 2  loss 2.7463");
  assert_contains(expect_exit(0, "train", "dot", "--steps=2", "--lr=0.2").out,
                  "step 2  loss 2.2463");
  publish_dot("[2]", -0.4);
  assert_contains(expect_exit(1, "check", "dot").err, "training step 2");
}

TEST(a_seed_cannot_ask_for_more_than_its_size_or_give_another_file) {
  start_root();
  publish_dot("[1000000, 1000]", 0);
  assert_contains(expect_exit(2, "tank", "get", "dot").err, "larger than its size");
  publish_dot("[-2]", 0);
  assert_contains(expect_exit(2, "tank", "get", "dot").err, "no valid shape");
  publish_dot("[1, 2]", 0);
  assert_contains(expect_exit(2, "tank", "get", "dot").err, "does not give the digest");
  assert_string_equal(cached("w.safetensors"), "");
}

TEST(the_training_entries_match_their_frameworks_with_no_network) {
  if (!is_whole_run()) skip();
  set_variable("TOPE_TANK", NULL);
  for (const char *const *name = WORDS("bert-classifier", "bert-pretrain"); *name; name++)
    assert_contains(expect_exit(0, "check", *name, "--offline").out, "and losses.npy");
}
