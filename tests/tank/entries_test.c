/* Entries: private roots, the cache, manifests from strangers, and SHARK's folders. */
#include <stdio.h>
#include <string.h>

#include "tank/sandbox.h"
#include "tank/tank.h"

static const char program[] =
    "func.func @forward(%x: tensor<1x2xf32>, %w: tensor<1x2xf32> {tope.parameter = \"arr_0\"})\n"
    "    -> tensor<1x2xf32> {\n"
    "  %y = arith.mulf %x, %w : tensor<1x2xf32>\n"
    "  return %y : tensor<1x2xf32>\n"
    "}\n";
static const char negation[] =
    "func.func @forward(%x: tensor<1x2xf32>) -> tensor<1x2xf32> {\n"
    "  %y = arith.negf %x : tensor<1x2xf32>\n"
    "  return %y : tensor<1x2xf32>\n"
    "}\n";

/* Adds me/scale to the folder root/, which becomes the only root by way of a server. */
static server *publish(void) {
  isolate_tank();
  expect_exit(0, "tank", "add", "me/scale", write_temp("scale.mlir", program), "--to",
              temp_path("root"), "--parameters", write_arrays("w.npz", WORDS("1x2xf32=3 4")),
              "--input=1x2xf32=1 2", "--description=Scales", "--licence=MIT");
  server *s = start_server(NULL);
  set_variable("TOPE_TANK", url_of(s, "root"));
  return s;
}

/* Keeps the tank's part of that cache, and drops its kernels. */
static void forbid_compiling_in(const char *cache) {
  forbid_compiling();
  set_variable("TOPE_CACHE", temp_path(cache));
  expect_exit_of(0, WORDS("rm", "-rf", format_text("%s/kernels", temp_path(cache))));
}

TEST(a_web_server_is_a_tank_and_the_module_is_kept) {
  server *s = publish();
  assert_contains(expect_exit(0, "tank", "list").out, "no      Scales");
  expect_exit(2, "check", "me/scale", "--offline");
  assert_string_equal(expect_exit(0, "run", "me/scale").out, "1x2xf32=[3 8]\n");
  int requests = count_requests(s);
  forbid_compiling_in("cache");
  expect_exit(0, "check", "me/scale", "--offline", "--require-native");
  expect_exit(0, "bench", "me/scale", "--offline", "--iterations=1");
  assert_contains(expect_exit(0, "tank", "list", "--offline").out, "yes     Scales");
  assert_int_equal(count_requests(s), requests);
  expect_exit(0, "tank", "remove", "me/scale");
  assert_string_equal(cached("*.tope"), "");
  expect_exit(2, "tank", "verify", "me/scale");
}

TEST(the_shards_of_an_index_come_along) {
  isolate_tank();
  write_arrays("part-1.npz", WORDS("1x2xf32=3 4"));
  const char *index = write_temp("index.json", "{\"weight_map\": {\"arr_0\": \"part-1.npz\"}}");
  expect_exit(0, "tank", "add", "parts", write_temp("scale.mlir", program), "--to",
              temp_path("root"), "--parameters", index, "--input=1x2xf32=1 2");
  set_variable("TOPE_TANK", temp_path("root"));
  assert_string_equal(expect_exit(0, "run", "parts").out, "1x2xf32=[3 8]\n");
}

TEST(a_url_may_be_typed_with_spaces_and_accents) {
  server *s = publish();
  write_temp("m%C3%B4%20del.mlir", negation); /* This server decodes nothing. */
  assert_string_equal(expect_exit(0, "run", url_of(s, "mô del.mlir"), "--input=1x2xf32=1 2").out,
                      "1x2xf32=[-1 -2]\n");
}

TEST(a_mistaken_root_or_url_is_named) {
  server *s = publish();
  assert_contains(expect_exit(2, "run", url_of(s, "root/me_scale/manifest.json")).err,
                  "leave out /manifest.json");
  set_variable("TOPE_TANK", format_text("%s,%s", temp_path("typo"), temp_path("root")));
  assert_contains(expect_exit(0, "run", "me/scale").err,
                  format_text("there is no folder %s", temp_path("typo")));
}

TEST(the_users_weights_win_over_a_kept_module) {
  publish();
  expect_exit(0, "check", "me/scale");
  const char *other = write_arrays("other.npz", WORDS("1x2xf32=5 6"));
  assert_string_equal(expect_exit(0, "run", "me/scale", "--parameters", other).out,
                      "1x2xf32=[5 12]\n");
  expect_exit(0, "check", "me/scale");
}

TEST(damage_in_the_cache_is_noticed_and_repaired) {
  publish();
  expect_exit(0, "check", "me/scale");
  expect_exit(0, "tank", "verify");
  damage(cached("w.npz"));
  damage(cached("*.tope"));
  assert_contains(expect_exit(1, "tank", "verify").out, "w.npz is damaged");
  expect_exit(3, "check", "me/scale", "--offline");
  expect_exit(0, "check", "me/scale");
  expect_exit(0, "tank", "verify", "me/scale");
}

TEST(a_failed_fetch_is_not_taken_for_an_entry) {
  publish();
  damage(temp_path("root/me_scale/golden_out.npz"));
  assert_contains(expect_exit(3, "tank", "get", "me/scale").err, "wrong digest");
  expect_exit(2, "run", "me/scale", "--offline");
  assert_contains(expect_exit(1, "tank", "verify", "me/scale").out, "incomplete");
}

TEST(two_processes_get_one_entry) {
  server *s = publish();
  const char *both = "\"$@\" & first=$!; \"$@\" && wait $first";
  expect_exit_of(0, WORDS("sh", "-c", both, "sh", tope_command(), "check", "me/scale"));
  const char *weights = strstr(requests_to(s), "w.npz");
  assert_true(weights && !strstr(weights + 1, "w.npz"));
}

TEST(weights_that_another_entry_has_are_not_fetched_again) {
  server *s = publish();
  expect_exit(0, "tank", "add", "twin", temp_path("scale.mlir"), "--to", temp_path("root"),
              "--parameters", temp_path("w.npz"), "--input=1x2xf32=5 6");
  expect_exit(0, "tank", "get", "me/scale");
  expect_exit(0, "check", "twin");
  assert_contains(requests_to(s), "twin/inputs.npz");
  assert_null(strstr(requests_to(s), "twin/w.npz"));
}

TEST(bench_appends_a_row_for_each_model) {
  publish();
  const char *csv = temp_path("times.csv"), *odd = write_temp("a,\"b.mlir", negation);
  expect_exit(0, "bench", "me/scale", odd, "--iterations=2", "--csv", csv);
  expect_exit(0, "bench", "me/scale", "--iterations=2", "--csv", csv);
  const char *table = read_whole(csv).data;
  assert_contains(table, "iter/sec,ms/iter,iterations,datetime\nme/scale,tope,,cpu,static,f32,");
  assert_contains(table, "a,\"\"b.mlir\",tope,");
  assert_contains(last_line(table), "me/scale,tope,");
  assert_null(strstr(table, "\nmodel,"));
  expect_exit(2, "bench", "me/scale", "--iterations=2", "--csv", odd);
  assert_string_equal(read_whole(odd).data, negation);
}

TEST(an_unknown_name_suggests_the_nearest) {
  publish();
  assert_contains(expect_exit(2, "run", "me/Scael").err, "the nearest: me/scale");
  assert_contains(expect_exit(2, "tank", "get", "minilm").err, "minilm-l6");
}

TEST(a_root_that_is_named_twice_is_searched_twice) {
  const char *root = url_of(isolate_tank(), "root");
  set_variable("TOPE_TANK", format_text("%s,%s", root, root));
  outcome result = expect_exit_of(2, WORDS("timeout", "60", tope_command(), "tank", "get", "none"));
  assert_contains(result.err, "no file or tank entry");
  assert_int_equal(count_entries(temp_path("cache/tank/files")), 0);
}

TEST(an_index_that_is_newer_or_foreign_is_not_replaced) {
  publish();
  static const char *const cases[][2] = {{"{\"tope_tank\": 2}", "version 2"},
                                         {"{\"pages\": []}", "not a tank's index"}};
  for (size_t i = 0; i < LENGTH(cases); i++) {
    const char *index = write_temp("root/index.json", cases[i][0]);
    outcome added = expect_exit(2, "tank", "add", "new", write_temp("new.mlir", negation),
                                "--input=1x2xf32=1 2", "--to", temp_path("root"));
    assert_contains(added.err, cases[i][1]);
    assert_string_equal(read_whole(index).data, cases[i][0]);
    assert_false(file_exists(temp_path("root/new")));
    assert_contains(expect_exit(0, "tank", "list").err, cases[i][1]);
  }
}

TEST(what_a_newer_tope_cached_is_not_taken_for_damage) {
  publish();
  expect_exit(0, "tank", "get", "me/scale");
  write_temp("cache/tank/entries/me_scale/manifest.json", "{\"tope_tank\": 2}");
  assert_contains(expect_exit(2, "tank", "get", "me/scale", "--offline").err, "update Tope");
  assert_contains(expect_exit(2, "tank", "verify", "me/scale").err, "update Tope");
  expect_exit(0, "tank", "get", "me/scale");
}

TEST(add_refuses_a_wrong_golden_and_a_taken_name) {
  publish();
  set_variable("TOPE_TANK", format_text("%s:%s", temp_path("root"), temp_path("second")));
  const char *model = write_temp("negation.mlir", negation), *input = "--input=1x2xf32=1 2";
  expect_exit(1, "tank", "add", "new", model, input, "--golden", temp_path("w.npz"));
  assert_false(file_exists(temp_path("root/new")));
  assert_contains(expect_exit(2, "tank", "add", "me/scale", model, input).err, "exists");
  expect_exit(2, "tank", "add", "../new", model, input);
  /* A root comes before the catalogue, whose own two entries would take seconds to train. */
  expect_exit(0, "tank", "add", "bert-classifier", model, input);
  expect_exit(0, "tank", "add", "bert-pretrain", model, input);
  outcome table = expect_exit(3, "check", "--all", "--offline");
  assert_contains(table.out, "passed  largest error 0\n");
  assert_contains(table.err, "failed entries");
}

static outcome get_with_manifest(int status, int version, const char *name, const char *more) {
  const char *path = write_temp("root/odd/m.mlir", negation);
  write_temp(
      "root/odd/manifest.json",
      format_text(
          "\xEF\xBB\xBF{\"tope_tank\": %d, \"name\": \"odd\", \"files\": [{\"name\": \"%s\",\r\n"
          "\"role\": \"program\", \"sha256\": \"%s\", %s}]}",
          version, name, digest_by("sha256sum", path), more));
  return expect_exit(status, "tank", "get", "odd");
}

TEST(a_manifest_or_name_cannot_reach_outside_the_cache) {
  set_variable("TOPE_TANK", url_of(isolate_tank(), "root"));
  temp_folder("root");
  temp_folder("root/odd");
  const char *size = format_text("\"size\": %zu", strlen(negation));
  const char *const *names = WORDS("../../../../escaped", temp_path("escaped"), "..", "a/b", "");
  for (; *names; names++) assert_contains(get_with_manifest(2, 1, *names, size).err, "plain name");
  assert_contains(get_with_manifest(2, 1, "m.tope", size).err, "no machine code");
  const char *local = format_text("%s, \"url\": \"file://%s\"", size, temp_path("root/odd/m.mlir"));
  assert_contains(get_with_manifest(2, 1, "m.mlir", local).err, "must be http");
  assert_contains(get_with_manifest(2, 2, "m.mlir", size).err, "update Tope");
  assert_contains(get_with_manifest(3, 1, "m.mlir", "\"size\": 10").err, "longer than");
  get_with_manifest(0, 1, "m.mlir", size);
  assert_false(file_exists(temp_path("escaped")));
  expect_exit(2, "tank", "remove", "..");
  expect_exit(2, "tank", "remove", "../../../root");
  assert_true(file_exists(temp_path("root/odd/m.mlir")));
}

TEST(a_field_of_the_wrong_type_is_named) {
  isolate_tank();
  static const char *const cases[][2] = {
      {"\"tope_tank\": \"1\"", "tope_tank: expected a version"},
      {"\"tope_tank\": 1, \"rtol\": \"0.1\"", "rtol: Expected real"},
      {"\"tope_tank\": 1, \"licence\": null", "licence: Expected string"}};
  const char *folder = temp_folder("odd");
  for (size_t i = 0; i < LENGTH(cases); i++) {
    write_temp("odd/manifest.json", format_text("{\"name\": \"odd\", %s}", cases[i][0]));
    assert_contains(expect_exit(2, "tank", "get", folder, "--offline").err, cases[i][1]);
  }
}

TEST(machine_code_is_not_taken_from_a_download) {
  const char *url = url_of(isolate_tank(), "saved.tope"), *input = "--input=1x2xf32=1 2";
  const char *saved = temp_path("saved.tope");
  expect_exit(0, "compile", write_temp("negation.mlir", negation), "-o", saved);
  assert_string_equal(expect_exit(0, "run", url, input).out, "1x2xf32=[-1 -2]\n");
  forbid_compiling_in("second-cache");
  expect_exit(0, "run", saved, input, "--require-native");
  expect_exit(3, "run", url, input, "--require-native");
  assert_string_equal(find_files(temp_path("second-cache"), "*.tope"), "");
}

/* As numpy.save writes a string: UTF-32, after a header padded to 128 bytes. */
static void write_string(const char *name, const char *text) {
  size_t length = strlen(text);
  char *bytes = test_memory(129 + 4 * length, 1);
  const char *header =
      format_text("{'descr': '<U%zu', 'fortran_order': False, 'shape': (), }", length);
  snprintf(bytes, 129, "\x93NUMPY%c%c%c%c%-117s\n", 1, 0, 118, 0, header);
  for (size_t i = 0; i < length; i++) bytes[128 + 4 * i] = text[i];
  write_temp_bytes(name, bytes, 128 + 4 * length);
}

TEST(sharks_folders_open_as_they_are) {
  server *s = isolate_tank();
  const char *folder = temp_folder("a_b_torch_BS1");
  const char *model = write_temp("a_b_torch_BS1/a_b_torch.mlir", negation);
  write_temp("a_b_torch_BS1/a_b_dynamic_torch.mlir", "not the static program");
  write_string("a_b_torch_BS1/hash.npy", digest_by("b2sum", model));
  write_string("a_b_torch_BS1/function_name.npy", "forward");
  write_arrays("a_b_torch_BS1/inputs.npz", WORDS("1x2xf32=1 2"));
  write_arrays("a_b_torch_BS1/golden_out.npz", WORDS("2xf32=-1.005 -2"));
  expect_exit(0, "check", folder);
  expect_exit(1, "check", folder, "--rtol=1e-3");
  expect_exit(0, "check", url_of(s, "a_b_torch_BS1/"));
  set_variable("TOPE_TANK", url_of(s, ""));
  expect_exit(0, "check", "a/b");
  expect_exit(0, "check", "a/b", "--offline");
  write_temp("a_b_torch_BS1/tolerance.txt", "0.1 0,5");
  assert_contains(expect_exit(2, "tank", "get", "a/b").err, "two numbers");
  damage(model);
  assert_contains(expect_exit(2, "check", folder).err, "hash.npy");
  set_variable("TOPE_CACHE", temp_folder("second-cache"));
  assert_contains(expect_exit(3, "check", "a/b").err, "wrong digest");
}

TEST(sharks_bytecode_opens_despite_its_name) {
  server *s = isolate_tank();
  const char *from = source_path("tests/programs/linalg/tm-tensor"),
             *folder = temp_folder("m_torch");
  const char *model = temp_path("m_torch/m_torch.mlir");
  expect_exit_of(0, WORDS("cp", format_text("%s/model.mlirbc", from), model));
  expect_exit_of(0, WORDS("cp", format_text("%s/inputs.npz", from),
                          format_text("%s/golden_out.npz", from), folder));
  write_string("m_torch/hash.npy", digest_by("b2sum", model));
  assert_contains(expect_exit(0, "check", folder).out, "golden_out.npz");
  set_variable("TOPE_TANK", url_of(s, ""));
  assert_contains(expect_exit(0, "check", "m").out, "golden_out.npz");
}

TEST(an_entry_that_meets_a_web_page_a_404_or_a_full_disk_is_not_kept) {
  publish();
  const char *model = temp_path("root/me_scale/scale.mlir");
  write_temp("root/me_scale/scale.mlir", "<html>Sign in</html>");
  assert_contains(expect_exit(3, "run", "me/scale").err, "HTML page");
  assert_int_equal(remove(model), 0);
  assert_contains(expect_exit(3, "run", "me/scale").err, "404");
  expect_exit(2, "run", "me/scale", "--offline");
  outcome full =
      expect_exit_of(3, WORDS("sh", "-c", "ulimit -f 4096 && exec \"$@\"", "sh", tope_command(),
                              "tank", "get", "bert-pretrain", "--offline"));
  assert_contains(full.err, "File too large");
  assert_string_equal(cached("*.safetensors*"), "");
  assert_contains(expect_exit(1, "tank", "verify", "bert-pretrain").out, "incomplete");
}

static tope_status read_catalogue(tope_tank *tank, void *state, tope_error *err) {
  size_t *bytes = state;
  assert_string_equal(tope_request_url(tank->arena, "gs://shark_tank/a"),
                      "https://storage.googleapis.com/shark_tank/a");
  for (const tope_built_in_file *file = tope_catalogue; file->path; file++) {
    *bytes += (size_t)(file->end - file->start);
    if (!tope_ends_with(file->path, TOPE_MANIFEST_NAME)) continue;
    const char *key = format_text("%.*s", (int)strcspn(file->path, "/"), file->path), *digest;
    tope_manifest *m;
    TOPE_TRY(tope_built_in_manifest(tank, key, &m, err));
    assert_string_equal(tope_entry_key(tank->arena, m->entry.name), key);
    for (int i = 0; i < m->files.count; i++) {
      if (m->files.at[i].url || m->files.at[i].seeded.count) continue;
      tope_bytes content = tope_built_in(tank->arena, key, m->files.at[i].name);
      TOPE_TRY(tope_digest_bytes(tank->arena, "sha256:", content, &digest, err));
      assert_string_equal(digest, m->files.at[i].digest);
    }
  }
  return TOPE_OK;
}

TEST(the_catalogue_is_small_and_agrees_with_its_manifests) {
  isolate_tank();
  tope_tank *tank;
  size_t bytes = 0;
  MUST(tope_tank_create(NULL, &tank, &err));
  MUST(tope_tank_run(tank, read_catalogue, &bytes, &err));
  tope_tank_free(tank);
  assert_in_range(bytes, 1, 10000000);
}
