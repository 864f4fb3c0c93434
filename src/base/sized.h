/* The public records that start with their own size, so that later versions can add fields. */
#ifndef TOPE_BASE_SIZED_H
#define TOPE_BASE_SIZED_H

#include <string.h>

#include "base/error.h"

/* Copies the caller's record over `copy`, which holds the defaults, and keeps them for the fields
 * that an older caller lacks. `least` is the size that the record first had. `initialiser` names
 * the macro that it must start from. */
static inline tope_status tope_copy_sized(void *copy, const void *given, size_t least,
                                          const char *initialiser, tope_error *err) {
  const size_t size = given ? *(const size_t *)given : 0, own = *(size_t *)copy;
  if (size < least || size > own)
    return tope_fail(err, TOPE_INVALID,
                     "the options did not start from %s, or are from a newer Tope", initialiser);
  memcpy(copy, given, size);
  *(size_t *)copy = own;
  return TOPE_OK;
}

#endif
