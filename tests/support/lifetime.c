/* Things that last until the end of a test, so that a test that fails midway leaks nothing. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "support/support.h"

typedef struct cleanup {
  void (*release)(void *resource);
  void *resource;
  struct cleanup *earlier;
} cleanup;

static cleanup *latest;

void at_test_end(void (*release)(void *resource), void *resource) {
  cleanup *added = malloc(sizeof *added);
  if (!added) abort();
  *added = (cleanup){release, resource, latest};
  latest = added;
}

void end_test(void) {
  while (latest) {
    cleanup done = *latest;
    free(latest);
    latest = done.earlier;
    done.release(done.resource);
  }
}

void fail_test(const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  fflush(stdout);
  vfprintf(stderr, pattern, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  fail();
  abort();
}

void *test_memory(size_t count, size_t size) {
  void *memory = calloc(count && size ? count : 1, count && size ? size : 1);
  if (!memory) fail_test("out of memory");
  at_test_end(free, memory);
  return memory;
}

char *format_text(const char *pattern, ...) {
  char *text;
  va_list arguments;
  va_start(arguments, pattern);
  int length = vasprintf(&text, pattern, arguments);
  va_end(arguments);
  if (length < 0) fail_test("out of memory");
  at_test_end(free, text);
  return text;
}

static void free_arena(void *arena) { tope_arena_free(arena); }

tope_arena *test_arena(void) {
  tope_arena *arena = tope_arena_create();
  assert_non_null(arena);
  at_test_end(free_arena, arena);
  return arena;
}

typedef struct {
  const char *name, *value;
} variable;

static void apply_variable(void *resource) {
  const variable *v = resource;
  if (v->value) {
    setenv(v->name, v->value, 1);
  } else {
    unsetenv(v->name);
  }
}

void set_variable(const char *name, const char *value) {
  const char *old = getenv(name);
  variable *before = test_memory(1, sizeof *before);
  *before = (variable){format_text("%s", name), old ? format_text("%s", old) : NULL};
  at_test_end(apply_variable, before);
  apply_variable(&(variable){name, value});
}

bool is_whole_run(void) {
  const char *whole = getenv("TOPE_TEST_WHOLE");
  return whole && strcmp(whole, "1") == 0;
}

void assert_contains_at(const char *text, const char *part, const char *file, int line) {
  if (!text || !strstr(text, part))
    fail_test("%s:%d: expected \"%s\" in:\n%s", file, line, part, text ? text : "(null)");
}
