#include "base/error.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/printable.h"

#undef tope_fail
#undef tope_fail_at
#undef tope_fail_errno
#undef tope_fail_memory

const char *tope_version(void) { return TOPE_VERSION; }

tope_status tope_vfail_at(tope_error *err, tope_status status, const tope_loc *loc,
                          const char *format, va_list arguments) {
  if (!err) return status;
  /* A separate buffer lets a caller quote the previous message in the new one. */
  char message[sizeof err->message];
  size_t used = 0;
  if (loc && loc->file) {
    char place[32] = "";
    if (loc->line) snprintf(place, sizeof place, ":%d:%d", loc->line, loc->column);
    if (!loc->line && loc->column) snprintf(place, sizeof place, ": offset %d", loc->column);
    used = (size_t)snprintf(message, sizeof message, "%.400s%s: %.100s%s", loc->file, place,
                            loc->op ? loc->op : "", loc->op ? ": " : "");
  }
  vsnprintf(message + used, sizeof message - used, format, arguments);
  used = strlen(message);
  if (loc && loc->origin)
    snprintf(message + used, sizeof message - used, " (from %s)", loc->origin);
  tope_make_printable(message);
  memcpy(err->message, message, strlen(message) + 1);
  err->status = status;
  return status;
}

tope_status tope_fail_at(tope_error *err, tope_status status, const tope_loc *loc,
                         const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  tope_vfail_at(err, status, loc, format, arguments);
  va_end(arguments);
  return status;
}

tope_status tope_fail(tope_error *err, tope_status status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  tope_vfail_at(err, status, NULL, format, arguments);
  va_end(arguments);
  return status;
}

tope_status tope_fail_errno(tope_error *err, const char *action, const char *path) {
  int cause = errno;
  bool wrong_path = cause == ENOENT || cause == ENOTDIR || cause == EISDIR ||
                    cause == ENAMETOOLONG || cause == ELOOP;
  tope_status status = wrong_path        ? TOPE_INVALID
                       : cause == ENOMEM ? TOPE_NO_MEMORY
                                         : TOPE_ENVIRONMENT;
  char text[128];
  return tope_fail(err, status, "cannot %s %s: %s", action, path,
                   strerror_r(cause, text, sizeof text));
}

tope_status tope_fail_memory(tope_error *err) {
  return tope_fail(err, TOPE_NO_MEMORY, "out of memory");
}
