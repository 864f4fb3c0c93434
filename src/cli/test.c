/* tope test. A file or a case folder passes, fails, or is skipped because it checks nothing. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/cli.h"

enum {
  MAX_DEPTH = 32, /* Deep enough for any real tree; a loop of symbolic links ends here. */
  /* Programs are compiled this many at a time, or this many bytes. */
  BATCH_PROGRAMS = 96,
  BATCH_BYTES = 16 << 20
};

/* Files that wait to be compiled. One may hold several programs, between lines of `// -----`. */
typedef struct {
  tope_model_source *at;
  size_t count, capacity, bytes;
} batch;

typedef struct {
  const flags *flags;
  json_t *failures, *skips;
  size_t passed, failed, skipped;
  batch waiting;
  json_t
      *fallbacks;  /* The paths that passed, but with an op on the CPU for want of a GPU kernel. */
  bool falls_back; /* The present path does. */
  tope_error last; /* A failure that may have left other ranks in the middle of a call. */
} tally;

static void note_fallbacks(tally *t, const tope_module *module) {
  const tope_function *function;
  for (size_t f = 0; module && (function = tope_module_function(module, f)); f++) {
    for (size_t k = 0; k < tope_describe_function(function)->kernel_count; k++)
      t->falls_back |= tope_describe_kernel(function, k)->falls_back;
  }
}

static void record(tally *t, const char *path, tope_status status, int checks,
                   const tope_error *err) {
  bool failed = status != TOPE_OK;
  const char *reason = failed ? err->message : "it checks nothing";
  leave_printing_to_first_rank(&t->last);
  if (failed && has_other_ranks() && status != TOPE_INVALID && status != TOPE_UNSUPPORTED)
    fail(&t->last, status, "%s", reason);
  if (!failed && checks && t->falls_back) json_array_append_new(t->fallbacks, json_text(path));
  t->falls_back = false;
  if (!failed && checks) {
    t->passed++;
    if (t->flags->verbose && !t->flags->json) printf("PASS %s\n", printable(path));
    return;
  }
  ++*(failed ? &t->failed : &t->skipped);
  json_array_append_new(
      failed ? t->failures : t->skips,
      json_pack("{s:o, s:o}", "path", json_text(path), "reason", json_text(reason)));
  if (!t->flags->json) printf("%s %s: %s\n", failed ? "FAIL" : "SKIP", printable(path), reason);
  fflush(stdout);
}

static tope_status run_checks(const flags *f, model *m, int *checks, tope_error *err) {
  for (size_t i = 0; (m->function = tope_module_function(m->module, i)); i++) {
    size_t count = tope_describe_function(m->function)->check_count;
    if (!count || tope_function_input_count(m->function)) continue;
    *checks += (int)count;
    if (!m->context) TRY(tope_context_create(m->module, (int)f->threads, &m->context, err));
    TRY(load_inputs(f, NULL, m, err));
    TRY(call_model(m, err));
  }
  return TOPE_OK;
}

static void run_batch(tally *t) {
  batch *b = &t->waiting;
  tope_module **modules = allocate(b->count, sizeof(tope_module *));
  tope_error *errors = allocate(b->count, sizeof *errors), err = {0};
  tope_options options = options_of(t->flags, t->flags->function);
  tope_module_open_many(b->at, b->count, &options, modules, errors);
  int checks = 0;
  for (size_t i = 0; i < b->count; i++) {
    model m = {.module = modules[i]};
    if (err.status == TOPE_OK && !m.module) err = errors[i];
    if (err.status == TOPE_OK && !t->last.status) run_checks(t->flags, &m, &checks, &err);
    note_fallbacks(t, m.module);
    close_model(&m);
    free((void *)b->at[i].data);
    if (i + 1 < b->count && b->at[i + 1].name == b->at[i].name) continue;
    if (!t->last.status) record(t, b->at[i].name, err.status, checks, &err);
    err.status = TOPE_OK;
    checks = 0;
  }
  free(modules);
  free(errors);
  b->count = b->bytes = 0;
}

static void add_program(batch *b, tope_model_source source) {
  if (b->count == b->capacity) {
    tope_model_source *larger =
        allocate(b->capacity = 2 * b->capacity + BATCH_PROGRAMS, sizeof *larger);
    if (b->count) memcpy(larger, b->at, b->count * sizeof *larger);
    free(b->at);
    b->at = larger;
  }
  b->at[b->count++] = source;
}

static bool is_marker(const char *line) {
  return strncmp(line, "// -----", 8) == 0 && !line[8 + strspn(line + 8, " \t\r\n")];
}

static bool says_something(const char *line) {
  line += strspn(line, " \t\r\n");
  return *line && strncmp(line, "//", 2) != 0;
}

/* Each part is led by blank lines, so that messages give the file's own line numbers. False if the
 * file has no marker. */
static bool add_parts(batch *b, const char *path, FILE *file) {
  char *line = NULL, *text = NULL;
  size_t capacity = 0, size = 0, lines = 0;
  bool is_split = false, has_content = false;
  for (FILE *part = NULL;; lines++) {
    ssize_t length = getline(&line, &capacity, file);
    if (!part && (part = open_memstream(&text, &size))) {
      for (size_t i = 0; i < lines; i++) fputc('\n', part);
    }
    if (!part) break;
    if (length >= 0 && !is_marker(line)) {
      b->bytes += fwrite(line, 1, (size_t)length, part);
      has_content |= says_something(line);
      continue;
    }
    fclose(part);
    part = NULL;
    is_split |= length >= 0;
    if (is_split && has_content) {
      add_program(b, (tope_model_source){path, text, size});
    } else {
      free(text);
    }
    has_content = false;
    if (length < 0) break;
  }
  free(line);
  return b->count && b->at[b->count - 1].name == path;
}

static void test_file(tally *t, const char *path) {
  batch *b = &t->waiting;
  path = format("%s", path); /* Its address tells the files apart. */
  FILE *file = is_regular_file(path) ? fopen(path, "r") : NULL;
  if (!file || !add_parts(b, path, file)) add_program(b, (tope_model_source){path, NULL, 0});
  if (file) fclose(file);
  if (b->count >= BATCH_PROGRAMS || b->bytes >= BATCH_BYTES) run_batch(t);
}

static void test_case(tally *t, const char *path) {
  case_folder c;
  tope_error err;
  int calls = 0;
  tope_status status = read_case(path, &c, &err);
  for (size_t i = 0; i < c.encodings.count && status == TOPE_OK; i++) {
    model m;
    status = open_model(t->flags, &c, c.encodings.at[i], &m, &err);
    if (status == TOPE_OK) status = check_goldens(t->flags, &c, &m, &calls, &(double){0}, &err);
    if (status != TOPE_OK && !strstr(err.message, c.encodings.at[i]))
      fail(&err, status, "%s: %s", strrchr(c.encodings.at[i], '/') + 1, err.message);
    note_fallbacks(t, m.module);
    close_model(&m);
  }
  free(c.encodings.at);
  record(t, path, status, calls, &err);
}

static void test_path(tally *t, const char *path, int depth) {
  if (t->last.status) return;
  if (!is_folder(path)) {
    const char *dot = strrchr(path, '.');
    if (depth == 0 || (dot && (strcmp(dot, ".mlir") == 0 || strcmp(dot, ".mlirbc") == 0)))
      test_file(t, path);
    return;
  }
  if (is_case_folder(path)) {
    test_case(t, path);
    return;
  }
  strings paths = {0};
  tope_error err;
  tope_status status =
      depth < MAX_DEPTH ? list_folder(path, &paths, &err)
                        : fail(&err, TOPE_INVALID, "folders nest past the limit of %d", MAX_DEPTH);
  if (status != TOPE_OK) record(t, path, status, 0, &err);
  for (size_t i = 0; i < paths.count; i++) test_path(t, paths.at[i], depth + 1);
  free(paths.at);
}

tope_status test_command(invocation *it, tope_error *err) {
  const strings *paths = &it->flags->operands;
  for (size_t i = 0; i < paths->count; i++) {
    if (access(paths->at[i], F_OK) != 0 && strcmp(paths->at[i], "-") != 0)
      return fail(err, TOPE_INVALID, "there is no %s", paths->at[i]);
  }
  tally t = {it->flags, json_array(), json_array(), .fallbacks = json_array()};
  for (size_t i = 0; i < paths->count; i++) test_path(&t, paths->at[i], 0);
  run_batch(&t);
  free(t.waiting.at);
  size_t failed = t.failed, skipped = t.skipped;
  json_object_update_new(
      it->report, json_pack("{s:I, s:I, s:I, s:o, s:o}", "passed", (json_int_t)t.passed, "failed",
                            (json_int_t)failed, "skipped", (json_int_t)skipped, "failures",
                            t.failures, "skips", t.skips));
  if (json_array_size(t.fallbacks) && !it->flags->json)
    printf("%zu of those that passed ran an op on the CPU\n", json_array_size(t.fallbacks));
  json_object_set_new(it->report, "fallbacks", t.fallbacks);
  if (!t.passed && !failed && !skipped)
    return fail(err, TOPE_INVALID, "found no .mlir file and no case folder");
  if (!it->flags->json) printf("%zu passed, %zu failed, %zu skipped\n", t.passed, failed, skipped);
  if (t.last.status) return fail(err, TOPE_MISMATCH, "the tests stop here: %s", t.last.message);
  return failed ? TOPE_MISMATCH : TOPE_OK;
}
