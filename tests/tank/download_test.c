/* Single files from a server that fails in each way. Digests come from coreutils. */
#include <string.h>

#include "tank/sandbox.h"

enum { FILE_BYTES = 200000 };

/* Writes data.bin, and returns the flag that gives its digest. */
static const char *publish(void) {
  unsigned char *bytes = test_memory(FILE_BYTES, 1);
  uint64_t seed = 1;
  for (int i = 0; i < FILE_BYTES; i++) bytes[i] = (unsigned char)(256 * next_random(&seed));
  const char *path = write_temp_bytes("data.bin", bytes, FILE_BYTES);
  return format_text("--sha256=%s", digest_by("sha256sum", path));
}

static outcome get_whole(const char *url, const char *digest) {
  outcome result = expect_exit(0, "tank", "get", url, digest);
  file_content got = read_whole(last_line(result.out));
  assert_int_equal(got.size, FILE_BYTES);
  assert_memory_equal(got.data, read_whole(temp_path("data.bin")).data, FILE_BYTES);
  return result;
}

static void assert_nothing_is_kept(void) {
  assert_string_equal(find_files(temp_path("cache"), "*data.bin*"), "");
}

TEST(a_file_is_fetched_once) {
  server *s = isolate_tank();
  const char *digest = publish(), *url = url_of(s, "data.bin");
  assert_contains(expect_exit(3, "tank", "get", url, digest, "--offline").err, "offline");
  assert_contains(get_whole(url, digest).err, "iB/s");
  get_whole(url, digest);
  get_whole(url, format_text("--md5=%s", digest_by("md5sum", temp_path("data.bin"))));
  expect_exit(0, "tank", "get", url, digest, "--offline");
  assert_int_equal(count_requests(s), 1);
  expect_exit(0, "tank", "remove", url);
  assert_nothing_is_kept();
}

TEST(a_wrong_digest_keeps_nothing) {
  const char *url = url_of(isolate_tank(), "data.bin"), *digest = publish();
  assert_contains(expect_exit(2, "tank", "get", url, "--md5=12").err, "32 hexadecimal digits");
  damage(temp_path("data.bin"));
  assert_contains(expect_exit(3, "tank", "get", url, digest).err, "wrong digest");
  assert_nothing_is_kept();
}

TEST(a_cut_body_is_an_error_that_the_next_run_resumes) {
  isolate_tank();
  server *s = start_server(WORDS("cut", "cut"));
  const char *digest = publish(), *url = url_of(s, "data.bin");
  assert_contains(expect_exit(3, "tank", "get", url, digest, "--attempts=1").err, "cut short");
  expect_exit(3, "tank", "get", url, digest, "--offline");
  get_whole(url, digest);
  assert_contains(requests_to(s), "Range: bytes=100000-");
  assert_contains(requests_to(s), "Range: bytes=150000-");
  assert_int_equal(count_requests(s), 3);
}

TEST(a_resumption_that_goes_wrong_starts_over) {
  isolate_tank();
  const char *digest = publish();
  get_whole(url_of(start_server(WORDS("cut", "whole")), "data.bin"), digest);
  get_whole(url_of(start_server(WORDS("cut", "HTTP/1.0 416 No\r\n\r\n")), "data.bin"), digest);
  const char *url = url_of(start_server(WORDS("cut")), "data.bin");
  expect_exit(3, "tank", "get", url, digest, "--attempts=1");
  damage(last_line(find_files(temp_path("cache"), "*.partial")));
  get_whole(url, digest);
}

TEST(a_refusal_loses_nothing_of_an_earlier_attempt) {
  isolate_tank();
  server *s = start_server(WORDS("cut", "HTTP/1.0 401 Expired\r\n\r\n"));
  const char *digest = publish(), *url = url_of(s, "data.bin");
  assert_contains(expect_exit(3, "tank", "get", url, digest).err, "401");
  get_whole(url, digest);
  assert_contains(strstr(requests_to(s), "Range: bytes=100000-") + 1, "Range: bytes=100000-");
}

TEST(a_run_that_ended_after_the_last_byte_is_not_repeated) {
  isolate_tank();
  server *s = start_server(WORDS("cut"));
  const char *digest = publish(), *url = url_of(s, "data.bin");
  expect_exit(3, "tank", "get", url, digest, "--attempts=1");
  expect_exit_of(0, WORDS("cp", temp_path("data.bin"), cached("*.partial")));
  get_whole(url, digest);
  assert_int_equal(count_requests(s), 1);
  assert_string_equal(cached("*.partial"), "");
}

TEST(a_404_is_not_tried_again) {
  server *s = isolate_tank();
  const char *url = url_of(s, "none/data.bin?signature=secret");
  outcome result = expect_exit(3, "tank", "get", url, publish());
  assert_contains(result.err, "none/data.bin: the server answered 404");
  assert_null(strstr(result.err, "secret"));
  assert_int_equal(count_requests(s), 1);
  assert_nothing_is_kept();
}

TEST(a_web_page_is_named_as_such) {
  const char *url = url_of(isolate_tank(), "data.bin"), *digest = publish();
  write_temp("data.bin", "\n<!DOCTYPE html><html>Sign in</html>");
  assert_contains(expect_exit(3, "tank", "get", url, digest).err, "HTML page");
  assert_contains(expect_exit(3, "run", url).err, "HTML page");
  assert_nothing_is_kept();
}

TEST(a_full_disk_keeps_nothing) {
  const char *url = url_of(isolate_tank(), "data.bin"), *digest = publish();
  outcome result = expect_exit_of(3, WORDS("sh", "-c", "ulimit -f 64 && exec \"$@\"", "sh",
                                           tope_command(), "tank", "get", url, digest));
  assert_contains(result.err, "data.bin: File too large");
  assert_nothing_is_kept();
  get_whole(url, digest);
}

TEST(a_damaged_file_is_fetched_again) {
  server *s = isolate_tank();
  const char *digest = publish(), *url = url_of(s, "data.bin");
  damage(last_line(get_whole(url, digest).out));
  expect_exit(3, "tank", "get", url, digest, "--offline");
  get_whole(url, digest);
  assert_int_equal(count_requests(s), 2);
}

TEST(retries_are_bounded_and_wait_as_asked) {
  isolate_tank();
  const char *digest = publish(), *busy = "HTTP/1.0 503 Busy\r\n\r\n";
  server *s = start_server(WORDS(busy, busy, "HTTP/1.0 429 Slow\r\nRetry-After: 9999\r\n\r\n",
                                 "HTTP/1.0 429 Slow\r\nRetry-After: 1\r\n\r\n"));
  const char *url = url_of(s, "data.bin");
  assert_contains(expect_exit(3, "tank", "get", url, digest, "--attempts=2").err, "503");
  assert_int_equal(count_requests(s), 2);
  assert_contains(expect_exit(3, "tank", "get", url, digest).err, "a wait of 9999 s");
  assert_contains(get_whole(url, digest).err, "trying again in 1 s");
}

TEST(a_stall_ends_the_attempt) {
  isolate_tank();
  const char *url = url_of(start_server(WORDS("stall")), "data.bin");
  outcome result =
      expect_exit(3, "tank", "get", url, publish(), "--stall-seconds=1", "--attempts=1");
  assert_contains(result.err, "stalled for 1 s");
}

static const char *redirect_to(const char *url) {
  return format_text("HTTP/1.0 302 Found\r\nLocation: %s\r\n\r\nMoved", url);
}

TEST(the_token_goes_to_the_hub_alone) {
  server *store = isolate_tank();
  server *hub = start_server(WORDS(redirect_to("/moved"), redirect_to(url_of(store, "data.bin"))));
  set_variable("HF_ENDPOINT", url_of(hub, ""));
  set_variable("HF_TOKEN", "hf_example\n");
  outcome result = get_whole("https://huggingface.co/a/b/resolve/main/data.bin", publish());
  assert_contains(requests_to(hub), "GET /a/b/resolve/main/data.bin ");
  assert_contains(strstr(requests_to(hub), "GET /moved"), "Authorization: Bearer hf_example\r\n");
  assert_int_equal(count_requests(store), 1);
  assert_null(strstr(requests_to(store), "hf_example"));
  assert_null(strstr(result.err, "hf_example"));
}

TEST(a_redirect_cannot_lead_to_a_local_file) {
  isolate_tank();
  const char *digest = publish();
  server *s = start_server(WORDS(redirect_to(format_text("file://%s", temp_path("data.bin")))));
  assert_contains(expect_exit(3, "tank", "get", url_of(s, "data.bin"), digest).err, "neither http");
}

TEST(the_hubs_own_cache_is_reused) {
  server *hub = isolate_tank();
  const char *digest = publish(), *folder = temp_path("hub-cache/models--a--b/snapshots/abc");
  expect_exit_of(0, WORDS("mkdir", "-p", folder));
  expect_exit_of(0, WORDS("cp", temp_path("data.bin"), folder));
  get_whole("https://huggingface.co/a/b/resolve/abc/data.bin", digest);
  assert_int_equal(count_requests(hub), 0);
}

TEST(a_proxy_is_used) {
  server *origin = isolate_tank(), *proxy = start_server(WORDS("HTTP/1.0 200 OK\r\n\r\nabc"));
  set_variable("no_proxy", NULL);
  set_variable("NO_PROXY", NULL);
  set_variable("http_proxy", url_of(proxy, ""));
  expect_exit(0, "tank", "get", url_of(origin, "abc"), "--md5=900150983CD24FB0D6963F7D28E17F72");
  assert_int_equal(count_requests(origin), 0);
}

/* Runs the command with the URL of data.bin on a TLS server whose certificate is own.pem. */
static outcome get_over_tls(int status, const char *digest) {
  static const char script[] =
      "cd \"$1\" && shift && : >port || exit\n"
      "[ -f own.pem ] || openssl req -x509 -newkey ed25519 -nodes -keyout key.pem -out own.pem \\\n"
      "    -subj /CN=test -addext subjectAltName=IP:127.0.0.1 || exit\n"
      "openssl s_server -accept 127.0.0.1:0 -cert own.pem -key key.pem -WWW >port & server=$!\n"
      "trap 'kill $server' EXIT\n"
      "until grep -q ACCEPT port; do kill -0 $server && sleep 0.02 || exit; done\n"
      "\"$@\" \"https://$(sed -n 's/^ACCEPT //p' port)/data.bin\"\n";
  return expect_exit_of(status, WORDS("sh", "-c", script, "sh", temp_path("."), tope_command(),
                                      "tank", "get", digest));
}

TEST(a_certificate_is_trusted_only_from_a_bundle) {
  if (!find_on_path("openssl")) skip();
  isolate_tank();
  const char *digest = publish();
  assert_contains(get_over_tls(3, digest).err, "certificate");
  assert_nothing_is_kept();
  set_variable("CURL_CA_BUNDLE", temp_path("own.pem"));
  get_over_tls(0, digest);
}
