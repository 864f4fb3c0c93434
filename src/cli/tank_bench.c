/* tope bench MODEL... --csv=FILE: a row for each model, in the columns of SHARK's benchmarks. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "cli/tank.h"

#define COLUMNS \
  "model,engine,dialect,device,shape_type,data_type,iter/sec,ms/iter,iterations,datetime"

/* An apostrophe keeps a spreadsheet from taking the text for a formula. */
static const char *cell(const char *text) {
  const char *quoted = *text && strchr("=+-@\t\r", *text) ? "'" : "";
  if (!strpbrk(text, ",\"\r\n")) return format("%s%s", quoted, text);
  for (; *text; text++) quoted = format("%s%s%c", quoted, *text == '"' ? "\"" : "", *text);
  return format("\"%s\"", quoted);
}

/* The first that the start of the file names; "" if it names none. */
static const char *dialect_of(const char *path) {
  enum { SNIFFED_BYTES = 1 << 20 };
  static const char *const marks[][2] = {{"TFL3", "tflite"},    {"stablehlo", "stablehlo"},
                                         {"vhlo", "stablehlo"}, {"mhlo.", "mhlo"},
                                         {"tosa", "tosa"},      {"linalg", "linalg"}};
  FILE *file = is_regular_file(path) ? fopen(path, "rb") : NULL;
  if (!file) return "";
  char *start = allocate(SNIFFED_BYTES, 1);
  size_t size = fread(start, 1, SNIFFED_BYTES, file);
  fclose(file);
  const char *dialect = "";
  for (size_t i = 0; i < COUNT(marks) && !*dialect; i++) {
    if (memmem(start, size, marks[i][0], strlen(marks[i][0]))) dialect = marks[i][1];
  }
  free(start);
  return dialect;
}

static const char *row_of(const invocation *it, const char *name) {
  const model *m = &it->model;
  const tope_type *type = tope_function_input(m->function, 0);
  double ms = json_number_value(json_object_get(it->report, "median_ms"));
  char date[32] = "";
  struct tm parts;
  if (localtime_r(&(time_t){time(NULL)}, &parts)) strftime(date, sizeof date, "%F %T", &parts);
  return format("%s,tope,%s,%s,%s,%s,%.6g,%.6g,%lld,%s\n", cell(name),
                dialect_of(it->source.encodings.at[0]), tope_describe_module(m->module)->device,
                is_dynamic(m->function) ? "dynamic" : "static",
                type ? tope_name_type(&(tope_type){type->dtype}).text : "", 1e3 / ms, ms,
                json_integer_value(json_object_get(it->report, "iterations")), date);
}

/* The row is added whole or not at all. */
static tope_status append_row(const char *path, int fd, const char *row, tope_error *err) {
  flock(fd, LOCK_EX);
  off_t size = lseek(fd, 0, SEEK_END);
  char start[sizeof COLUMNS + 3] = "", last = '\n';
  if (size > 0 && (pread(fd, start, sizeof start - 1, 0) < 0 || pread(fd, &last, 1, size - 1) < 0))
    return fail(err, TOPE_ENVIRONMENT, "cannot read %s: %s", path, strerror(errno));
  if (size > 0 && !strstr(start, COLUMNS))
    return fail(err, TOPE_INVALID, "%s: expected the columns %s", path, COLUMNS);
  if (dprintf(fd, "%s%s", size <= 0 ? COLUMNS "\n" : last == '\n' ? "" : "\n", row) >= 0)
    return TOPE_OK;
  const char *cause = strerror(errno),
             *rest = ftruncate(fd, size) == 0 ? "" : "; it may end in part of a row";
  return fail(err, TOPE_ENVIRONMENT, "cannot write %s: %s%s", path, cause, rest);
}

static tope_status bench_one(invocation *it, const char *name, tope_error *err) {
  const char *path = it->flags->tank.csv;
  if (!it->flags->json) printf("%s\n", printable(name));
  TRY(bench_command(it, err));
  json_object_set_new(it->report, "model", json_text(name));
  if (!path) return TOPE_OK;
  int fd = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (fd < 0) return fail(err, TOPE_ENVIRONMENT, "cannot write %s: %s", path, strerror(errno));
  tope_status status = append_row(path, fd, row_of(it, name), err);
  close(fd);
  return status;
}

tope_status bench_many_command(invocation *it, tope_error *err) {
  const strings *names = &it->flags->operands;
  json_t *rows = json_array();
  json_object_set_new(it->report, "models", rows);
  for (size_t i = 0; i < names->count; i++) {
    json_t *row = json_object();
    json_array_append_new(rows, row);
    TRY(run_on_model(it->flags, names->at[i], bench_one, row, err));
    if (names->count == 1) json_object_update(it->report, row);
  }
  return TOPE_OK;
}
