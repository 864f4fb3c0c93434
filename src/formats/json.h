/* jansson, or its stand-in from src/no_jansson. */
#ifndef TOPE_FORMATS_JSON_H
#define TOPE_FORMATS_JSON_H

#include <jansson.h>

#include "base/file.h"

/* Comes before any use of JSON. */
static inline tope_status tope_require_json(const char *feature, tope_error *err) {
#ifdef TOPE_NO_JANSSON
  return tope_fail(err, TOPE_ENVIRONMENT, "%s needs " TOPE_NO_JANSSON, feature);
#else
  (void)feature, (void)err;
  return TOPE_OK;
#endif
}

/* A place for a value, which is then released with the arena. It clears errno, since
 * only that tells whether jansson fails for want of memory. */
json_t **tope_hold_json(tope_arena *arena);
/* In jansson's `style`. NULL for want of memory. */
char *tope_print_json(tope_arena *arena, const json_t *json, size_t style);
/* The value lives as long as the arena. */
tope_status tope_parse_json(tope_arena *arena, const char *path, tope_bytes bytes, json_t **json,
                            tope_error *err);

#endif
