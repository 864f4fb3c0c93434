/* Making a tank, and the frame in which each of its calls runs. */
#include "tank/tank.h"

#include <stdlib.h>
#include <string.h>

#include "base/sized.h"

enum { DEFAULT_ATTEMPTS = 5, DEFAULT_STALL_SECONDS = 30 };

const char *tope_environment(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

void tope_tank_warn(const tope_tank *tank, const char *format, ...) {
  tope_error warning;
  va_list arguments;
  va_start(arguments, format);
  tope_vfail_at(&warning, TOPE_OK, NULL, format, arguments);
  va_end(arguments);
  if (tank->options.on_warning) tank->options.on_warning(tank->options.user, warning.message);
}

static const char *cache_folder(tope_arena *arena, const char *given) {
  const char *cache = given ? given : tope_environment("TOPE_CACHE");
  const char *shared = tope_environment("XDG_CACHE_HOME"), *home = tope_environment("HOME");
  if (cache) return tope_join(arena, cache, "tank");
  if (shared) return tope_join(arena, shared, "tope/tank");
  return home ? tope_join(arena, home, ".cache/tope/tank") : NULL;
}

/* Commas part the roots. So do colons, as in PATH, but for those of a URL's scheme and host. */
static void split_roots(tope_tank *tank, const char *text) {
  while (*(text += strspn(text, ",: "))) {
    size_t length = 0;
    if (tope_tank_is_url(text)) {
      length = strcspn(text, ":") + strlen("://");
      length += strcspn(text + length, "/,");
    }
    length += strcspn(text + length, ",:");
    TOPE_PUSH(tank->arena, tank->roots, tope_copy_string(tank->arena, text, length));
    text += length;
  }
}

/* The user's own root, which gets what is added without naming one. */
static void add_local_root(tope_tank *tank) {
  const char *shared = tope_environment("XDG_DATA_HOME"), *home = tope_environment("HOME");
  if (!shared && !home) return;
  tank->local_root = shared ? tope_join(tank->arena, shared, "tope/tank")
                            : tope_join(tank->arena, home, ".local/share/tope/tank");
  TOPE_PUSH(tank->arena, tank->roots, tank->local_root);
}

typedef struct {
  tope_tank_options options;
  tope_tank *tank;
} creation;

static tope_status create(tope_arena *arena, void *state, tope_error *err) {
  (void)err;
  creation *c = state;
  tope_tank *tank = c->tank = TOPE_NEW(arena, tope_tank, 1);
  *tank = (tope_tank){arena, arena, c->options, cache_folder(arena, c->options.cache)};
  if (tank->options.attempts <= 0) tank->options.attempts = DEFAULT_ATTEMPTS;
  if (tank->options.stall_seconds <= 0) tank->options.stall_seconds = DEFAULT_STALL_SECONDS;
  const char *roots = c->options.roots ? c->options.roots : tope_environment("TOPE_TANK");
  if (roots) split_roots(tank, roots);
  if (!c->options.roots) add_local_root(tank);
  return TOPE_OK;
}

tope_status tope_tank_create(const tope_tank_options *options, tope_tank **tank, tope_error *err) {
  *tank = NULL;
  creation c = {TOPE_TANK_OPTIONS_INIT};
  if (options)
    TOPE_TRY(tope_copy_sized(&c.options, options,
                             offsetof(tope_tank_options, user) + sizeof(void *),
                             "TOPE_TANK_OPTIONS_INIT", err));
  tope_arena *arena = tope_arena_create();
  if (!arena) return tope_fail_memory(err);
  tope_status status = tope_arena_guard(arena, create, &c, err);
  if (status == TOPE_OK) *tank = c.tank;
  if (status != TOPE_OK) tope_arena_free(arena);
  return status;
}

void tope_tank_free(tope_tank *tank) {
  if (tank) tope_arena_free(tank->results);
}

typedef struct {
  tope_tank tank;
  tope_tank_work *work;
  void *state;
} frame;

static tope_status enter(tope_arena *arena, void *state, tope_error *err) {
  frame *f = state;
  f->tank.arena = tope_arena_child(arena);
  return f->work(&f->tank, f->state, err);
}

tope_status tope_tank_run(tope_tank *tank, tope_tank_work *work, void *state, tope_error *err) {
  TOPE_TRY(tope_require_json("the tank", err));
  if (!tank->folder)
    return tope_fail(err, TOPE_ENVIRONMENT, "the tank needs a cache: set TOPE_CACHE or HOME");
  frame f = {*tank, work, state};
  f.tank.arena = NULL;
  /* The work reads its own errors, so it needs one even if `err` is NULL. */
  tope_error cause = {0};
  tope_status status = tope_arena_guard(tank->results, enter, &f, &cause);
  tope_arena_free(f.tank.arena);
  if (err && status != TOPE_OK) *err = cause;
  return status;
}
