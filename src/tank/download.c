/* A download that ends whole and verified, or not at all. Bytes gather in a hidden file, from which
 * a later attempt or run resumes if a digest can vouch for the join. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "formats/formats.h"
#include "tank/tank.h"

enum { LONGEST_WAIT = 120, LONGEST_BACK_OFF = 16, SMALL_FILE_BYTES = 4 << 20 };
#define FIRST_BACK_OFF 0.25

typedef struct {
  int fd;
  const char *path;
  bool is_kept;
} partial_file;

static void close_partial(void *resource) {
  partial_file *partial = resource;
  if (partial->fd < 0) return;
  close(partial->fd);
  if (!partial->is_kept) unlink(partial->path);
}

static void pause_for(double seconds) {
  struct timespec left = {(time_t)seconds, (long)(fmod(seconds, 1) * 1e9)};
  while (nanosleep(&left, &left) != 0 && errno == EINTR) continue;
}

static tope_status check_content(tope_arena *arena, tope_download *d, const char *path,
                                 tope_error *err) {
  const char *shown = tope_shown_url(arena, tope_request_url(arena, d->url)), *found = NULL;
  tope_bytes bytes;
  TOPE_TRY(tope_read_file(arena, path, &bytes, err));
  if (d->digest) TOPE_TRY(tope_digest_bytes(arena, d->digest, bytes, &found, err));
  if (d->digest && tope_equal(found, d->digest)) return TOPE_OK;
  d->is_absent = tope_is_web_page(bytes);
  if (d->is_absent) {
    return tope_fail(err, TOPE_ENVIRONMENT,
                     "cannot fetch %s: the server sent an HTML page in its place", shown);
  }
  if (!d->digest) return TOPE_OK;
  return tope_fail(err, TOPE_ENVIRONMENT,
                   "%s has the wrong digest, and was discarded: expected %s, found %s (%zu bytes)",
                   shown, d->digest, found, bytes.size);
}

static tope_status attempt(const tope_tank *tank, tope_download *d, partial_file *partial,
                           tope_transfer *t, tope_error *err) {
  if (!partial->is_kept && ftruncate(partial->fd, 0) != 0)
    return tope_fail_errno(err, "write", d->path);
  int64_t held = lseek(partial->fd, 0, SEEK_END);
  *t = (tope_transfer){d->url, d->path, partial->fd, held, d->limit, d->is_quiet};
  tope_status status = tope_run_transfer(tank, t, err);
  d->is_absent = t->is_absent;
  partial->is_kept = status != TOPE_OK && !t->is_spoilt && d->digest && t->bytes;
  TOPE_TRY(status);
  t->may_recover = held > 0; /* If the content is wrong, the old part may be to blame. */
  return check_content(tank->arena, d, partial->path, err);
}

static tope_status attempt_until_done(const tope_tank *tank, tope_download *d,
                                      partial_file *partial, tope_error *err) {
  /* An earlier run may have been ended after the last byte, and no server resumes from there. */
  int64_t held = d->digest ? lseek(partial->fd, 0, SEEK_END) : 0;
  bool is_whole = false;
  if (held > 0 && (d->limit < 0 || held == d->limit))
    TOPE_TRY(tope_is_intact(tank->arena, partial->path, d->digest, &is_whole, err));
  if (is_whole) return TOPE_OK;
  double back_off = FIRST_BACK_OFF;
  for (int count = 1;; count++) {
    tope_transfer t = {0};
    tope_status status = attempt(tank, d, partial, &t, err);
    if (status == TOPE_OK || !t.may_recover || count >= tank->options.attempts) return status;
    if (t.retry_after > LONGEST_WAIT) {
      tope_error cause = *err;
      return tope_fail(err, status, "%s, and asks for a wait of %" PRId64 " s", cause.message,
                       t.retry_after);
    }
    double wait = fmax(back_off, (double)t.retry_after);
    tope_tank_warn(tank, "%s; trying again in %g s", err->message, wait);
    pause_for(wait);
    back_off = fmin(2 * back_off, LONGEST_BACK_OFF);
  }
}

tope_status tope_run_download(const tope_tank *tank, tope_download *download, tope_error *err) {
  if (tank->options.offline) {
    return tope_fail(err, TOPE_ENVIRONMENT,
                     "cannot fetch %s offline, and the cache has no good copy",
                     tope_shown_url(tank->arena, download->url));
  }
  tope_tank inner = *tank;
  tope_arena *arena = inner.arena = tope_arena_child(tank->arena);
  const char *path = download->path, *name = tope_base_name(path);
  partial_file *partial = TOPE_NEW(arena, partial_file, 1);
  *partial =
      (partial_file){-1, tope_format(arena, "%.*s.%s.partial", (int)(name - path), path, name),
                     download->digest != NULL};
  tope_arena_defer(arena, close_partial, partial);
  partial->fd = open(partial->path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  tope_status status = partial->fd < 0 ? tope_fail_errno(err, "write", path)
                                       : attempt_until_done(&inner, download, partial, err);
  if (status == TOPE_OK && (fsync(partial->fd) != 0 || rename(partial->path, path) != 0))
    status = tope_fail_errno(err, "write", path);
  tope_arena_free(arena);
  return status;
}

tope_status tope_read_location(tope_tank *tank, const char *location, tope_bytes *bytes,
                               tope_error *err) {
  *bytes = (tope_bytes){0};
  if (!tope_tank_is_url(location))
    return tope_path_exists(location) ? tope_read_file(tank->arena, location, bytes, err) : TOPE_OK;
  tope_tank inner = *tank;
  tope_arena *arena = inner.arena = tope_arena_child(tank->arena);
  const char *key, *folder;
  TOPE_TRY(tope_short_key(arena, location, &key, err));
  TOPE_TRY(tope_tank_claim(&inner, "incoming", key, &folder, err));
  tope_download d = {location, tope_join(arena, folder, "file"), NULL, SMALL_FILE_BYTES, true};
  tope_status status = tope_run_download(&inner, &d, err);
  if (status == TOPE_OK) status = tope_read_file(tank->arena, d.path, bytes, err);
  tope_remove_tree(folder);
  tope_arena_free(arena);
  return d.is_absent ? TOPE_OK : status;
}
