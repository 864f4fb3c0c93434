/* Finds the system's C compiler and runs it: one process for each core, then the linker.
 * Nothing goes through a shell. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "codegen/codegen.h"

/* No fast-math, even if the compiler comes with it: NaNs count, sums keep their order, and
 * multiply-adds fuse only where the source says so. */
#define COMMON_FLAGS                                                                          \
  "-std=gnu11 -O2 -pipe -fPIC -fwrapv -fno-strict-aliasing -fno-fast-math -ffp-contract=off " \
  "-fno-math-errno -fno-stack-protector -w"
#define LINK_FLAGS "-shared -nostartfiles -s"

static const char *const isa_flags[TOPE_ISA_COUNT] = {
    [TOPE_ISA_PORTABLE] = "",
#if defined(__aarch64__)
    [TOPE_ISA_NEON] = "-DHAS_NEON",
#else
    [TOPE_ISA_AVX2] = "-mavx2 -mfma -mtune=skylake",
    [TOPE_ISA_AVX512] = ("-mavx512f -mavx512vl -mavx512bw -mavx512dq -mfma -mtune=skylake-avx512 "
                         "-mprefer-vector-width=512"),
#endif
};

/* Starting a compiler costs about as much as building this much source. */
enum { BYTES_PER_PROCESS = 3000, QUOTED_LOG_BYTES = 600 };

static void add_words(tope_arena *arena, tope_compiler *to, const char *text) {
  char *rest;
  for (char *word = strtok_r(tope_format(arena, "%s", text), " \t", &rest); word;
       word = strtok_r(NULL, " \t", &rest)) {
    TOPE_PUSH(arena, to->command, word);
  }
}

static bool is_program(const char *path, struct stat *status) {
  return stat(path, status) == 0 && S_ISREG(status->st_mode) && access(path, X_OK) == 0;
}

static const char *find_program(tope_arena *arena, const char *name, struct stat *status) {
  if (strchr(name, '/')) return is_program(name, status) ? name : NULL;
  char *rest,
      *folders = tope_format(arena, "%s", getenv("PATH") ? getenv("PATH") : "/usr/bin:/bin");
  for (char *folder = strtok_r(folders, ":", &rest); folder; folder = strtok_r(NULL, ":", &rest)) {
    const char *path = tope_format(arena, "%s/%s", folder, name);
    if (is_program(path, status)) return path;
  }
  return NULL;
}

/* Whether the word names a program, a file, or @ and a file of further flags. */
static bool names_file(tope_arena *arena, const char *word, struct stat *status) {
  return find_program(arena, word, status) ||
         (stat(word + (*word == '@'), status) == 0 && S_ISREG(status->st_mode));
}

/* A wrapper such as ccache takes the real compiler as a word, so each word's file counts. */
static const char *identify(tope_arena *arena, const tope_compiler *compiler) {
  static const char *const variables[] = {"CCC_OVERRIDE_OPTIONS", "COMPILER_PATH",
                                          "GCC_EXEC_PREFIX", "LD_RUN_PATH", "LIBRARY_PATH"};
  tope_text identity = {.arena = arena};
  for (int i = 0; i < compiler->command.count; i++) {
    const char *word = compiler->command.at[i];
    if (strstr(word, "=native")) return NULL; /* Another CPU may share the cache. */
    struct stat status;
    tope_append(&identity, "%s\n", word);
    if (names_file(arena, word, &status))
      tope_append(&identity, "%" PRId64 " bytes, changed at %" PRId64 ".%ld\n",
                  (int64_t)status.st_size, (int64_t)status.st_mtime, status.st_mtim.tv_nsec);
  }
  for (int i = 0; i < TOPE_COUNT(variables); i++) {
    const char *value = getenv(variables[i]);
    if (value) tope_append(&identity, "%s=%s\n", variables[i], value);
  }
  char libc[64] = ""; /* The code names versions of its functions. */
#ifdef _CS_GNU_LIBC_VERSION
  confstr(_CS_GNU_LIBC_VERSION, libc, sizeof libc);
#endif
  tope_append(&identity, "%s", libc);
  return identity.data;
}

/* `text` is a program, or a program and its arguments. */
static bool try_compiler(tope_arena *arena, const char *text, tope_compiler *compiler) {
  struct stat status;
  *compiler = (tope_compiler){0};
  if (find_program(arena, text, &status)) {
    TOPE_PUSH(arena, compiler->command, text);
  } else {
    add_words(arena, compiler, text);
  }
  const char *path =
      compiler->command.count ? find_program(arena, compiler->command.at[0], &status) : NULL;
  if (!path) {
    *compiler = (tope_compiler){0};
    return false;
  }
  compiler->command.at[0] = path;
  compiler->identity = identify(arena, compiler);
  return true;
}

tope_status tope_find_compiler(tope_arena *arena, tope_compiler *compiler, tope_error *err) {
  const char *chosen = getenv("TOPE_CC");
  if (!chosen || !*chosen) {
    (void)(try_compiler(arena, "cc", compiler) || try_compiler(arena, "gcc", compiler) ||
           try_compiler(arena, "clang", compiler));
  } else if (!try_compiler(arena, chosen, compiler)) {
    return tope_fail(err, TOPE_ENVIRONMENT, "TOPE_CC names '%s', which is not a program", chosen);
  }
  return TOPE_OK;
}

/* A temporary folder, and the processes that work in it. Both go with the arena. */
typedef struct {
  tope_arena *arena;
  const tope_compiler *compiler;
  char *folder;
  TOPE_LIST(const char *) files;
  TOPE_LIST(pid_t) running;
  const char *log;
} workshop;

/* False if one of them failed. */
static bool wait_for_all(workshop *w) {
  bool succeeded = true;
  for (; w->running.count > 0; w->running.count--) {
    int status = 0; /* If the application reaps children itself, the missing output tells. */
    pid_t pid = w->running.at[w->running.count - 1];
    while (pid > 0 && waitpid(pid, &status, 0) < 0 && errno == EINTR) continue;
    succeeded &= status == 0;
  }
  return succeeded;
}

static void clear_workshop(void *resource) {
  workshop *w = resource;
  wait_for_all(w);
  for (int i = 0; i < w->files.count; i++) unlink(w->files.at[i]);
  rmdir(w->folder);
}

static const char *add_file(workshop *w, const char *name, int number, const char *extension) {
  const char *path = tope_format(w->arena, "%s/%s%d%s", w->folder, name, number, extension);
  TOPE_PUSH(w->arena, w->files, path);
  return path;
}

static tope_status start(workshop *w, const char *flags, const char *const *arguments, int count,
                         tope_error *err) {
  tope_compiler call = {0};
  for (int i = 0; i < w->compiler->command.count; i++)
    TOPE_PUSH(w->arena, call.command, w->compiler->command.at[i]);
  add_words(w->arena, &call, flags);
  for (int i = 0; i < count; i++) TOPE_PUSH(w->arena, call.command, arguments[i]);
  TOPE_PUSH(w->arena, call.command, NULL);
  TOPE_PUSH(w->arena, w->running, 0);
  posix_spawn_file_actions_t actions;
  int failure = posix_spawn_file_actions_init(&actions);
  if (!failure) {
    failure = posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (!failure)
      failure = posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, w->log,
                                                 O_WRONLY | O_CREAT | O_APPEND, 0600);
    if (!failure)
      failure = posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    if (!failure) {
      failure = posix_spawn(&w->running.at[w->running.count - 1], call.command.at[0], &actions,
                            NULL, (char *const *)call.command.at, environ);
    }
    posix_spawn_file_actions_destroy(&actions);
  }
  errno = failure;
  return failure ? tope_fail_errno(err, "run the C compiler", call.command.at[0]) : TOPE_OK;
}

static tope_status finish(workshop *w, tope_error *err) {
  if (wait_for_all(w)) return TOPE_OK;
  tope_bytes log = {"", 0, false};
  tope_read_file(w->arena, w->log, &log, NULL);
  char *quoted =
      tope_copy_string(w->arena, log.data, (size_t)tope_min((int64_t)log.size, QUOTED_LOG_BYTES));
  for (char *c = quoted; (c = strchr(c, '\n'));) *c = ' ';
  return tope_fail(err, TOPE_ENVIRONMENT, "the C compiler %s failed%s%s",
                   w->compiler->command.at[0], *quoted ? ": " : "", quoted);
}

/* Deals the functions into files of about equal length. */
static tope_text *deal_functions(const tope_source *source, int *count) {
  int64_t bytes = 0;
  for (int i = 0; i < source->functions.count; i++)
    bytes += (int64_t)strlen(source->functions.at[i]);
  *count = (int)tope_min(tope_min(tope_usable_cores(), source->functions.count),
                         1 + bytes / BYTES_PER_PROCESS);
  tope_text *units = TOPE_NEW(source->arena, tope_text, *count);
  for (int i = 0; i < *count; i++) {
    units[i].arena = source->arena;
    tope_append(&units[i], "%s", tope_source_prelude(source));
  }
  for (int f = 0; f < source->functions.count; f++) {
    tope_text *shortest = units;
    for (int i = 1; i < *count; i++)
      shortest = units[i].length < shortest->length ? &units[i] : shortest;
    tope_append(shortest, "%s", source->functions.at[f]);
  }
  return units;
}

static tope_status build(workshop *w, const tope_source *source, const char *flags,
                         tope_blob *library, tope_error *err) {
  const char *temporary = getenv("TMPDIR");
  if (!temporary || !*temporary) temporary = "/tmp";
  w->folder = tope_format(w->arena, "%s/tope-XXXXXX", temporary);
  tope_arena_defer(w->arena, clear_workshop, w);
  if (!mkdtemp(w->folder)) return tope_fail_errno(err, "create a folder in", temporary);
  w->log = add_file(w, "log", 0, ".txt");
  int count;
  const tope_text *units = deal_functions(source, &count);
  const char **link = TOPE_NEW(w->arena, const char *, count + 3);
  for (int i = 0; i < count; i++) {
    const char *path = add_file(w, "kernels", i, ".c");
    link[i] = add_file(w, "kernels", i, ".o");
    TOPE_TRY(tope_write_file(w->arena, path, units[i].data, units[i].length, err));
    TOPE_TRY(start(w, flags, (const char *[]){"-c", path, "-o", link[i]}, 4, err));
  }
  TOPE_TRY(finish(w, err));
  link[count] = "-lm";
  link[count + 1] = "-o";
  link[count + 2] = add_file(w, "kernels", 0, ".so");
  TOPE_TRY(start(w, LINK_FLAGS, link, count + 3, err));
  TOPE_TRY(finish(w, err));
  tope_bytes built;
  TOPE_TRY(tope_read_file(source->arena, link[count + 2], &built, err));
  *library = (tope_blob){built.data, built.size};
  return TOPE_OK;
}

tope_status tope_build_library(const tope_source *source, const tope_compiler *compiler,
                               tope_blob *library, tope_error *err) {
  tope_arena *arena = source->arena;
  const char *flags = tope_format(arena, "%s %s", COMMON_FLAGS, isa_flags[source->isa]);
  TOPE_TRY(tope_cache_limit(&(int64_t){0}, err));
  const char *key = compiler->identity ? tope_format(arena, "%s\n%s\n%s %s\n%s",
                                                     tope_architecture(), compiler->identity, flags,
                                                     LINK_FLAGS, tope_source_text(source))
                                       : NULL;
  if (key && tope_cache_get(arena, key, library)) return TOPE_OK;
  tope_arena *scratch = tope_arena_child(arena);
  workshop *w = TOPE_NEW(scratch, workshop, 1);
  *w = (workshop){.arena = scratch, .compiler = compiler};
  tope_status status = build(w, source, flags, library, err);
  tope_arena_free(scratch);
  if (status == TOPE_OK && key) tope_cache_put(arena, key, *library);
  if (status == TOPE_INVALID && err)
    err->status = TOPE_ENVIRONMENT; /* None of these paths is the user's. */
  return status == TOPE_INVALID ? TOPE_ENVIRONMENT : status;
}
