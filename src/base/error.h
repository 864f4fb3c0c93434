/* Errors are values: a function returns a status and fills the caller's tope_error. */
#ifndef TOPE_BASE_ERROR_H
#define TOPE_BASE_ERROR_H

#include <stdarg.h>

#include "tope.h"

#define TOPE_PRINTF(format_at, arguments_at) \
  __attribute__((format(printf, format_at, arguments_at)))
#define TOPE_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define TOPE_TRY(call)                      \
  do {                                      \
    tope_status status_ = (call);           \
    if (status_ != TOPE_OK) return status_; \
  } while (0)

/* Where an op stands in the user's file. */
typedef struct {
  const char *file;
  int line, column;   /* In a binary file the line is 0, and the column is an offset or 0. */
  const char *op;     /* As the user spelled it; may be NULL. */
  const char *origin; /* The framework's own source line, if the exporter kept it; may be NULL. */
} tope_loc;

/* Each returns `status`. `err` and `loc` may be NULL. The message is "file:line:column: op: ...",
 * with control characters replaced, since it quotes the user's text and ends up on a terminal. */
tope_status tope_fail(tope_error *err, tope_status status, const char *format, ...)
    TOPE_PRINTF(3, 4);
tope_status tope_fail_at(tope_error *err, tope_status status, const tope_loc *loc,
                         const char *format, ...) TOPE_PRINTF(4, 5);
tope_status tope_vfail_at(tope_error *err, tope_status status, const tope_loc *loc,
                          const char *format, va_list arguments) TOPE_PRINTF(4, 0);
/* "cannot <action> <path>: <errno's text>". A path that is wrong is the user's error; the rest, but
 * for a want of memory, is the environment's. */
tope_status tope_fail_errno(tope_error *err, const char *action, const char *path);
tope_status tope_fail_memory(tope_error *err);

#ifdef __clang_analyzer__
/* The analyzer sees one file at a time, and would follow each failure on as if it were a success.
 */
static inline tope_status tope_as_failure(tope_status status) {
  if (status == TOPE_OK) __builtin_unreachable();
  return status;
}
#define tope_fail(...) tope_as_failure(tope_fail(__VA_ARGS__))
#define tope_fail_at(...) tope_as_failure(tope_fail_at(__VA_ARGS__))
#define tope_fail_errno(...) tope_as_failure(tope_fail_errno(__VA_ARGS__))
#define tope_fail_memory(...) tope_as_failure(tope_fail_memory(__VA_ARGS__))
#endif

#endif
