/* tope test. A file or a case folder passes, fails, or is skipped because it checks nothing. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cli.h"

/* Programs are compiled this many at a time, or this many bytes. */
enum { BATCH_PROGRAMS = 96, BATCH_BYTES = 16 << 20 };

typedef struct {
  const flags *flags;
  json_t *failures, *skips;
  size_t passed, failed, skipped;
  programs waiting;  /* To be compiled together. */
  json_t *fallbacks; /* The paths that passed, but with an op that the GPU left to the CPU. */
  bool falls_back;   /* The present path has one. */
  tope_error last;   /* A failure that may have left other ranks in the middle of a call. */
} tally;

static void note_fallbacks_of(tally *t, const tope_function *function) {
  for (size_t k = 0; k < tope_describe_function(function)->kernel_count; k++)
    t->falls_back |= tope_describe_kernel(function, k)->falls_back;
}

static void note_fallbacks(tally *t, const model *m) {
  for (size_t f = 0; m->module && f < tope_module_function_count(m->module); f++)
    note_fallbacks_of(t, tope_module_function(m->module, f));
  if (m->special) note_fallbacks_of(t, m->special);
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
  programs *b = &t->waiting;
  tope_module **modules = allocate(b->count, sizeof(tope_module *));
  tope_error *errors = allocate(b->count, sizeof *errors), err = {0};
  tope_options options = options_of(t->flags, t->flags->function);
  tope_module_open_many(b->at, b->count, &options, modules, errors);
  int checks = 0;
  for (size_t i = 0; i < b->count; i++) {
    model m = {.module = modules[i]};
    if (err.status == TOPE_OK && !m.module) err = errors[i];
    if (err.status == TOPE_OK && !t->last.status) run_checks(t->flags, &m, &checks, &err);
    note_fallbacks(t, &m);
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

static void test_file(tally *t, const char *path) {
  add_programs(&t->waiting, format("%s", path)); /* The copy's address tells the files apart. */
  if (t->waiting.count >= BATCH_PROGRAMS || t->waiting.bytes >= BATCH_BYTES) run_batch(t);
}

static void test_case(tally *t, const char *path) {
  case_folder c;
  tope_error err;
  int calls = 0;
  tope_status status = read_case(t->flags, path, &c, &err);
  for (size_t i = 0; i < c.encodings.count && status == TOPE_OK; i++) {
    model m;
    status = open_model(t->flags, &c, c.encodings.at[i], &m, &err);
    if (status == TOPE_OK) status = check_goldens(t->flags, &c, &m, &calls, &(double){0}, &err);
    if (status != TOPE_OK && !strstr(err.message, c.encodings.at[i]))
      fail(&err, status, "%s: %s", strrchr(c.encodings.at[i], '/') + 1, err.message);
    note_fallbacks(t, &m);
    close_model(&m);
  }
  free(c.encodings.at);
  record(t, path, status, calls, &err);
}

/* The folders that the search is inside. A symbolic link may lead back to one. */
typedef struct trail {
  struct stat folder;
  const struct trail *outer;
} trail;

static bool runs_in_a_circle(const trail *here) {
  for (const trail *outer = here->outer; outer; outer = outer->outer) {
    if (outer->folder.st_dev == here->folder.st_dev && outer->folder.st_ino == here->folder.st_ino)
      return true;
  }
  return false;
}

static void test_path(tally *t, const char *path, const trail *outer) {
  if (t->last.status) return;
  trail here = {.outer = outer};
  if (stat(path, &here.folder) != 0 || !S_ISDIR(here.folder.st_mode)) {
    if (!outer || has_extension(path, "mlir") || has_extension(path, "mlirbc")) test_file(t, path);
  } else if (is_case_folder(path)) {
    test_case(t, path);
  } else if (!runs_in_a_circle(&here)) {
    strings paths = {0};
    tope_error err;
    if (list_folder(path, &paths, &err) != TOPE_OK) record(t, path, err.status, 0, &err);
    for (size_t i = 0; i < paths.count; i++) test_path(t, paths.at[i], &here);
    free(paths.at);
  }
}

/* A wrong flag or a missing device is no failure of the tests, and has its own exit status. */
static tope_status try_flags(const flags *f, tope_error *err) {
  static const char nothing[] = "func.func @main() { return }";
  tope_options options = options_of(f, NULL);
  options.parameter_count = 0;
  options.dump_directory = NULL;
  model m = {0};
  tope_status status =
      tope_module_open_memory(nothing, strlen(nothing), NULL, &options, &m.module, err);
  if (status == TOPE_OK) status = tope_context_create(m.module, (int)f->threads, &m.context, err);
  close_model(&m);
  return status;
}

tope_status test_command(invocation *it, tope_error *err) {
  const strings *paths = &it->flags->operands;
  for (size_t i = 0; i < paths->count; i++) {
    if (access(paths->at[i], F_OK) != 0 && strcmp(paths->at[i], "-") != 0)
      return fail(err, TOPE_INVALID, "there is no %s", paths->at[i]);
  }
  TRY(try_flags(it->flags, err));
  tally t = {it->flags, json_array(), json_array(), .fallbacks = json_array()};
  for (size_t i = 0; i < paths->count; i++) test_path(&t, paths->at[i], NULL);
  run_batch(&t);
  free(t.waiting.at);
  json_object_update_new(
      it->report, json_pack("{s:I, s:I, s:I, s:o, s:o}", "passed", (json_int_t)t.passed, "failed",
                            (json_int_t)t.failed, "skipped", (json_int_t)t.skipped, "failures",
                            t.failures, "skips", t.skips));
  if (json_array_size(t.fallbacks) && !it->flags->json)
    printf("%zu of those that passed ran an op on the CPU\n", json_array_size(t.fallbacks));
  json_object_set_new(it->report, "fallbacks", t.fallbacks);
  if (!t.passed && !t.failed && !t.skipped)
    return fail(err, TOPE_INVALID, "found no .mlir file and no case folder");
  if (!it->flags->json)
    printf("%zu passed, %zu failed, %zu skipped\n", t.passed, t.failed, t.skipped);
  if (t.last.status) return fail(err, TOPE_MISMATCH, "the tests stop here: %s", t.last.message);
  return t.failed ? TOPE_MISMATCH : TOPE_OK;
}
