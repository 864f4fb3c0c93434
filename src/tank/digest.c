/* Digests, from OpenSSL's libcrypto, which is loaded at the first use. Its two functions take only
 * opaque pointers, so building needs no header. */
#include <ctype.h>
#include <dlfcn.h>
#include <pthread.h>
#include <string.h>

#include "tank/tank.h"

enum { LONGEST_DIGEST = 64, KEY_DIGITS = 24 };

typedef struct {
  const char *prefix, *function;
  size_t digits;
} algorithm;

static const algorithm algorithms[] = {
    {"sha256:", "EVP_sha256", 64}, {"md5:", "EVP_md5", 32}, {"blake2b512:", "EVP_blake2b512", 128}};

static void *libcrypto;

static void load_libcrypto(void) {
  static const char *const names[] = {"libcrypto.so.3", "libcrypto.so.1.1", "libcrypto.so",
                                      TOPE_CARRIED_LIBRARIES};
  for (int i = 0; i < TOPE_COUNT(names) && !libcrypto; i++)
    libcrypto = dlopen(names[i], RTLD_NOW | RTLD_LOCAL);
}

static const algorithm *find_algorithm(const char *digest) {
  for (int i = 0; i < TOPE_COUNT(algorithms); i++) {
    if (tope_starts_with(digest, algorithms[i].prefix)) return &algorithms[i];
  }
  return NULL;
}

tope_status tope_parse_digest(tope_arena *arena, const char *text, const char **digest,
                              tope_error *err) {
  char *lower = tope_format(arena, "%s", text);
  for (char *c = lower; *c; c++) *c = (char)tolower((unsigned char)*c);
  *digest = lower;
  const algorithm *a = find_algorithm(lower);
  if (!a)
    return tope_fail(err, TOPE_INVALID, "expected a digest such as sha256:HEX, found '%s'", text);
  const char *hex = lower + strlen(a->prefix);
  if (strlen(hex) == a->digits && strspn(hex, "0123456789abcdef") == a->digits) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "%s expected %zu hexadecimal digits, found '%s'", a->prefix,
                   a->digits, hex);
}

tope_status tope_digest_bytes(tope_arena *arena, const char *like, tope_bytes bytes,
                              const char **digest, tope_error *err) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load_libcrypto);
  tope_text text = {.arena = arena};
  *digest = "";
  if (!libcrypto) {
    return tope_fail(err, TOPE_ENVIRONMENT,
                     "the tank checks files with libcrypto, which is missing; install OpenSSL "
                     "(Debian: libssl3)");
  }
  const algorithm *a = find_algorithm(like);
  const void *(*method)(void) = dlsym(libcrypto, a->function);
  int (*compute)(const void *, size_t, unsigned char *, unsigned *, const void *, void *) =
      dlsym(libcrypto, "EVP_Digest");
  unsigned char sum[LONGEST_DIGEST];
  unsigned length;
  if (!method || !compute || !compute(bytes.data, bytes.size, sum, &length, method(), NULL))
    return tope_fail(err, TOPE_ENVIRONMENT, "this system's libcrypto refuses %s", a->function);
  tope_append(&text, "%s", a->prefix);
  for (unsigned i = 0; i < length; i++) tope_append(&text, "%02x", sum[i]);
  *digest = text.data;
  return TOPE_OK;
}

tope_status tope_digest_file(tope_arena *arena, const char *like, const char *path,
                             const char **digest, tope_error *err) {
  tope_arena *scratch = tope_arena_child(arena);
  tope_bytes bytes;
  TOPE_TRY(tope_read_file(scratch, path, &bytes, err));
  TOPE_TRY(tope_digest_bytes(arena, like, bytes, digest, err));
  tope_arena_free(scratch);
  return TOPE_OK;
}

tope_status tope_is_intact(tope_arena *arena, const char *path, const char *digest, bool *intact,
                           tope_error *err) {
  tope_arena *scratch = tope_arena_child(arena);
  tope_bytes bytes;
  const char *found = "";
  if (tope_read_file(scratch, path, &bytes, NULL) == TOPE_OK)
    TOPE_TRY(tope_digest_bytes(scratch, digest, bytes, &found, err));
  *intact = tope_equal(found, digest);
  tope_arena_free(scratch);
  return TOPE_OK;
}

tope_status tope_short_key(tope_arena *arena, const char *text, const char **key, tope_error *err) {
  TOPE_TRY(tope_digest_bytes(arena, "sha256:", (tope_bytes){text, strlen(text)}, key, err));
  *key = tope_copy_string(arena, *key + strlen("sha256:"), KEY_DIGITS);
  return TOPE_OK;
}
