/* Small helpers for memory, text and time. */
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/printable.h"
#include "cli/cli.h"

static void *present(void *memory) {
  if (memory) return memory;
  fputs("tope: out of memory\n", stderr);
  exit(3);
}

void *allocate(size_t count, size_t size) { return present(calloc(count ? count : 1, size)); }

void append_string(strings *list, const char *text) {
  if ((list->count & (list->count - 1)) == 0) { /* Full at each power of two. */
    list->at = present(realloc(list->at, (2 * list->count + 1) * sizeof list->at[0]));
  }
  list->at[list->count++] = text;
}

const char *format(const char *pattern, ...) {
  static strings made;
  char *text;
  va_list arguments;
  va_start(arguments, pattern);
  if (vasprintf(&text, pattern, arguments) < 0) text = NULL;
  va_end(arguments);
  append_string(&made, present(text));
  return text;
}

const char *printable(const char *text) {
  char *copy = (char *)format("%s", text);
  tope_make_printable(copy);
  return copy;
}

tope_status fail(tope_error *err, tope_status status, const char *pattern, ...) {
  char message[sizeof err->message]; /* The arguments may quote the earlier message. */
  va_list arguments;
  va_start(arguments, pattern);
  vsnprintf(message, sizeof message, pattern, arguments);
  va_end(arguments);
  snprintf(err->message, sizeof err->message, "%s", printable(message));
  return err->status = status;
}

void refuse_json(void) {
#ifdef TOPE_NO_JANSSON
  fputs("tope: this needs " TOPE_NO_JANSSON "\n", stderr);
  exit(3);
#endif
}

json_t *json_text(const char *text) {
  json_t *string = json_string(text);
  return string ? string : json_string(printable(text)); /* It is not UTF-8. */
}

json_t *json_number(double value) {
  return isfinite(value) ? json_real(value)
                         : json_string(isnan(value) ? "nan"
                                       : value < 0  ? "-inf"
                                                    : "inf");
}

const char *format_bytes(double bytes) {
  static const char *const units[] = {"bytes", "KiB", "MiB", "GiB", "TiB"};
  size_t unit = 0;
  for (; bytes >= 1024 && unit + 1 < COUNT(units); unit++) bytes /= 1024;
  return format("%.*f %s", unit ? 1 : 0, bytes, units[unit]);
}

const char *count_of(size_t count, const char *noun) {
  return format("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}
