/* One HTTP request and its redirects, through libcurl, which is loaded at the first use.
 * Redirects are followed here, so that each host is sent only what is meant for it. */
#include "tank/tank.h"

#if __has_include(<curl/curl.h>)

#define CURL_DISABLE_TYPECHECK
#include <curl/curl.h>
#include <dlfcn.h>
#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MOST_REDIRECTS = 10, MOST_IGNORED_BYTES = 1 << 20 };
enum { HTTP_OK = 200, HTTP_PARTIAL = 206, HTTP_BAD_RANGE = 416 };
#define SECONDS_BETWEEN_REPORTS 0.2

#define CURL_FUNCTIONS(X) \
  X(global_init)          \
  X(easy_init) X(easy_setopt) X(easy_perform) X(easy_getinfo) X(easy_cleanup) X(easy_strerror)

static struct {
  bool is_loaded;
#define AS_FIELD(name) __typeof__(curl_##name) *(name);
  CURL_FUNCTIONS(AS_FIELD)
#undef AS_FIELD
} curl;

static void load_libcurl(void) {
  void *library = dlopen("libcurl.so.4", RTLD_NOW | RTLD_LOCAL);
  if (!library) library = dlopen("libcurl-gnutls.so.4", RTLD_NOW | RTLD_LOCAL);
  if (!library) library = dlopen(TOPE_CARRIED_LIBRARIES, RTLD_NOW | RTLD_LOCAL);
  if (!library) return;
  bool has_all = true;
#define LOAD(name) has_all &= (curl.name = dlsym(library, "curl_" #name)) != NULL;
  CURL_FUNCTIONS(LOAD)
#undef LOAD
  curl.is_loaded = has_all && curl.global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
}

/* The callbacks run inside libcurl, so they must not allocate from an arena. */
typedef struct {
  const tope_tank *tank;
  tope_transfer *transfer;
  CURL *handle;
  char detail[CURL_ERROR_SIZE];
  int64_t range_start; /* From Content-Range; negative if there was none. */
  int64_t first_byte;  /* Where this body starts in the file; negative until it does. */
  size_t ignored_bytes;
  int write_errno;
  bool is_too_long, is_misplaced;
  double started, reported;
  tope_tank_progress progress;
} request;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static long response_code(const request *r) {
  long code = 0;
  curl.easy_getinfo(r->handle, CURLINFO_RESPONSE_CODE, &code);
  return code;
}

static size_t on_header(char *data, size_t size, size_t count, void *state) {
  static const char name[] = "content-range:";
  request *r = state;
  char line[96] = "";
  memcpy(line, data, count < sizeof line ? count : sizeof line - 1);
  const char *digits = strpbrk(line, "0123456789");
  if (digits && strncasecmp(line, name, strlen(name)) == 0)
    r->range_start = strtoll(digits, NULL, 10);
  return size * count;
}

static bool start_over(request *r) {
  r->transfer->bytes = 0;
  if (ftruncate(r->transfer->fd, 0) != 0) r->write_errno = errno;
  return !r->write_errno;
}

/* A server may ignore the range, and send the whole file. */
static bool start_body(request *r, long code) {
  if (code == HTTP_OK && !start_over(r)) return false;
  r->is_misplaced = code == HTTP_PARTIAL && r->range_start != r->transfer->bytes;
  r->first_byte = r->transfer->bytes;
  r->started = now();
  return !r->is_misplaced;
}

static size_t on_body(char *data, size_t size, size_t count, void *state) {
  request *r = state;
  tope_transfer *t = r->transfer;
  long code = response_code(r);
  size_t bytes = size * count;
  if (code != HTTP_OK && code != HTTP_PARTIAL) {
    /* Only its headers matter, but libcurl names a redirect's target only after its body. */
    r->ignored_bytes += bytes;
    return r->ignored_bytes <= MOST_IGNORED_BYTES ? bytes : 0;
  }
  if (r->first_byte < 0 && !start_body(r, code)) return 0;
  r->is_too_long = t->limit >= 0 && t->bytes + (int64_t)bytes > t->limit;
  if (r->is_too_long) return 0;
  if (!tope_write_all(t->fd, data, bytes)) {
    r->write_errno = errno;
    return 0;
  }
  t->bytes += (int64_t)bytes;
  return bytes;
}

static bool report(request *r) {
  const tope_tank_options *options = &r->tank->options;
  if (!options->on_progress || r->transfer->is_quiet || r->first_byte < 0) return true;
  r->reported = now();
  r->progress.bytes = r->transfer->bytes;
  r->progress.bytes_per_second =
      (double)(r->progress.bytes - r->first_byte) / (r->reported - r->started + 1e-6);
  return options->on_progress(options->user, &r->progress);
}

static int on_progress(void *state, curl_off_t total, curl_off_t received, curl_off_t to_send,
                       curl_off_t sent) {
  (void)received, (void)to_send, (void)sent;
  request *r = state;
  r->progress.total_bytes = total > 0 ? r->first_byte + total : -1;
  return now() - r->reported >= SECONDS_BETWEEN_REPORTS && !report(r);
}

/* libcurl reads the proxy variables itself, but not these. */
static void set_certificates(CURL *handle) {
  static const char *const bundles[] = {"SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"};
  for (int i = 0; i < TOPE_COUNT(bundles); i++) {
    const char *path = tope_environment(bundles[i]);
    if (path) curl.easy_setopt(handle, CURLOPT_CAINFO, path);
  }
  const char *folder = tope_environment("SSL_CERT_DIR");
  if (folder) curl.easy_setopt(handle, CURLOPT_CAPATH, folder);
}

static void configure(request *r) {
  CURL *handle = r->handle;
  long patience = r->tank->options.stall_seconds;
  curl.easy_setopt(handle, CURLOPT_USERAGENT, "tope/" TOPE_VERSION);
  curl.easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
  curl.easy_setopt(handle, CURLOPT_ERRORBUFFER, r->detail);
  curl.easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, patience);
  curl.easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl.easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, patience);
  curl.easy_setopt(handle, CURLOPT_BUFFERSIZE, 256L * 1024);
  curl.easy_setopt(handle, CURLOPT_HEADERFUNCTION, on_header);
  curl.easy_setopt(handle, CURLOPT_HEADERDATA, r);
  curl.easy_setopt(handle, CURLOPT_WRITEFUNCTION, on_body);
  curl.easy_setopt(handle, CURLOPT_WRITEDATA, r);
  curl.easy_setopt(handle, CURLOPT_XFERINFOFUNCTION, on_progress);
  curl.easy_setopt(handle, CURLOPT_XFERINFODATA, r);
  curl.easy_setopt(handle, CURLOPT_NOPROGRESS, 0L);
  set_certificates(handle);
  if (r->transfer->bytes) {
    curl.easy_setopt(handle, CURLOPT_RANGE,
                     tope_format(r->tank->arena, "%" PRId64 "-", r->transfer->bytes));
  }
}

static CURLcode perform(request *r, const char *url) {
  struct curl_slist header = {(char *)tope_hub_authorization(r->tank->arena, url), NULL};
  r->range_start = r->first_byte = -1;
  curl.easy_setopt(r->handle, CURLOPT_URL, url);
  curl.easy_setopt(r->handle, CURLOPT_HTTPHEADER, header.data ? &header : NULL);
  CURLcode result = curl.easy_perform(r->handle);
  curl.easy_setopt(r->handle, CURLOPT_HTTPHEADER, NULL);
  r->progress.finished = true;
  report(r);
  r->progress.finished = false;
  return result;
}

static bool may_pass(CURLcode result) {
  switch (result) {
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
    case CURLE_PARTIAL_FILE:
    case CURLE_OPERATION_TIMEDOUT:
    case CURLE_SSL_CONNECT_ERROR:
    case CURLE_GOT_NOTHING:
    case CURLE_SEND_ERROR:
    case CURLE_RECV_ERROR:
    case CURLE_HTTP2:
    case CURLE_HTTP2_STREAM: return true;
    default: return false;
  }
}

static const char *refusal(request *r, long code) {
  tope_transfer *t = r->transfer;
  curl_off_t wait = 0;
  curl.easy_getinfo(r->handle, CURLINFO_RETRY_AFTER, &wait);
  t->retry_after = wait;
  t->may_recover = code == 408 || code == 429 || (code >= 500 && code != 501);
  /* Object stores answer 403 for a missing file in a bucket that cannot be listed. */
  t->is_absent = code == 403 || code == 404 || code == 410;
  const char *meaning = code == 404 || code == 410   ? " (no such file)"
                        : code == 401 || code == 403 ? " (no access; the hub takes HF_TOKEN)"
                                                     : "";
  return tope_format(r->tank->arena, "the server answered %ld%s", code, meaning);
}

/* NULL if nothing went wrong. */
static const char *fault_of(request *r, CURLcode result) {
  tope_transfer *t = r->transfer;
  tope_arena *arena = r->tank->arena;
  long code = response_code(r);
  if (r->is_too_long)
    return tope_format(arena, "it is longer than the %" PRId64 " bytes expected", t->limit);
  if (r->is_misplaced || (code == HTTP_BAD_RANGE && t->bytes)) {
    t->may_recover = start_over(r);
    return "the server cannot resume it";
  }
  if (code > HTTP_OK && code != HTTP_PARTIAL) return refusal(r, code);
  if (result == CURLE_OK) return NULL;
  if (result == CURLE_ABORTED_BY_CALLBACK) return "it was cancelled";
  t->may_recover = may_pass(result);
  if (result == CURLE_PARTIAL_FILE)
    return tope_format(arena, "it was cut short after %" PRId64 " bytes", t->bytes);
  if (result == CURLE_OPERATION_TIMEDOUT)
    return tope_format(arena, "it stalled for %d s", r->tank->options.stall_seconds);
  return *r->detail ? r->detail : curl.easy_strerror(result);
}

static const char *follow(request *r, const char *url) {
  for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
    bool is_secure = tope_starts_with(url, "https://");
    if (!is_secure && !tope_starts_with(url, "http://"))
      return "it leads to neither http nor https";
    CURLcode result = perform(r, url);
    const char *next = NULL;
    if (response_code(r) / 100 == 3) curl.easy_getinfo(r->handle, CURLINFO_REDIRECT_URL, &next);
    if (!next) return fault_of(r, result);
    if (is_secure && tope_starts_with(next, "http://")) return "it redirects from https to http";
    url = tope_format(r->tank->arena, "%s", next);
  }
  return "it redirects too many times";
}

static void close_request(void *resource) {
  request *r = resource;
  if (r->handle) curl.easy_cleanup(r->handle);
  r->handle = NULL;
}

tope_status tope_run_transfer(const tope_tank *tank, tope_transfer *transfer, tope_error *err) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load_libcurl);
  if (!curl.is_loaded) {
    return tope_fail(err, TOPE_ENVIRONMENT,
                     "downloads need libcurl, which is missing; install it (Debian: libcurl4)");
  }
  tope_arena *arena = tank->arena;
  const char *url = tope_request_url(arena, transfer->url);
  request *r = TOPE_NEW(arena, request, 1);
  *r = (request){tank, transfer, .progress = {tope_url_leaf(arena, url), .total_bytes = -1}};
  tope_arena_defer(arena, close_request, r);
  r->handle = curl.easy_init();
  if (!r->handle) return tope_fail_memory(err);
  configure(r);
  const char *fault = follow(r, url);
  close_request(r);
  transfer->is_spoilt = r->is_too_long || r->write_errno;
  if (r->write_errno) {
    errno = r->write_errno;
    return tope_fail_errno(err, "write", transfer->path);
  }
  if (!fault) return TOPE_OK;
  return tope_fail(err, TOPE_ENVIRONMENT, "cannot fetch %s: %s", tope_shown_url(arena, url), fault);
}

#else

tope_status tope_run_transfer(const tope_tank *tank, tope_transfer *transfer, tope_error *err) {
  (void)tank, (void)transfer;
  return tope_fail(err, TOPE_ENVIRONMENT,
                   "this Tope cannot download: build it again with libcurl's headers installed "
                   "(Debian: libcurl4-openssl-dev)");
}

#endif
