/* jansson, or its stand-in from src/no_jansson. */
#ifndef TOPE_FORMATS_JSON_H
#define TOPE_FORMATS_JSON_H

#include <jansson.h>

#include "base/error.h"

/* Comes before any use of JSON. */
static inline tope_status tope_require_json(const char *feature, tope_error *err) {
#ifdef TOPE_NO_JANSSON
  return tope_fail(err, TOPE_ENVIRONMENT, "%s needs " TOPE_NO_JANSSON, feature);
#else
  (void)feature, (void)err;
  return TOPE_OK;
#endif
}

#endif
