/* What all of the mock shares: its lock, its settings, and the list of live handles. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mock.h"

void broken_rule(const char *where, const char *rule) {
  enum { SOFTWARE_ERROR = 70 };
  fprintf(stderr, "mock CUDA: %s requires %s\n", where, rule);
  _exit(SOFTWARE_ERROR);
}

long setting(const char *name, long otherwise) {
  const char *value = getenv(name);
  return value ? strtol(value, NULL, 10) : otherwise;
}

void note_call(const char *name) {
  const char *path = getenv("MOCK_CUDA_TRACE");
  FILE *trace = path ? fopen(path, "a") : NULL;
  if (!trace) return;
  fprintf(trace, "%s\n", name);
  fclose(trace);
}

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

bool enter_call(const char *name, bool can_fail) {
  static long calls;
  pthread_mutex_lock(&lock);
  note_call(name);
  return can_fail && ++calls == setting("MOCK_CUDA_FAIL", 0);
}

void leave_call(const bool *unused) {
  (void)unused;
  pthread_mutex_unlock(&lock);
}

typedef struct record {
  struct record *next;
  const char *kind;
  max_align_t handle[];
} record;

static record *records;

void *create(const char *kind, size_t bytes) {
  record *made = calloc(1, sizeof *made + bytes);
  REQUIRE(made);
  made->next = records;
  made->kind = kind;
  records = made;
  return made->handle;
}

void *find_live(const char *kind, bool (*matches)(const void *, const void *), const void *key) {
  for (record *r = records; r; r = r->next) {
    if (matches == NULL ? r->handle == key && strcmp(r->kind, kind) == 0
                        : strcmp(r->kind, kind) == 0 && matches(r->handle, key))
      return r->handle;
  }
  return NULL;
}

bool is_live(const char *kind, const void *handle) { return find_live(kind, NULL, handle); }

void destroy(const char *kind, void *handle) {
  record **link = &records;
  while (*link && (void *)(*link)->handle != handle) link = &(*link)->next;
  record *found = *link;
  if (!found || strcmp(found->kind, kind) != 0) broken_rule(kind, "to be live when destroyed");
  *link = found->next;
  free(found);
}

__attribute__((destructor)) static void refuse_leaks(void) {
  if (records) broken_rule(records->kind, "to be released before exit");
}
