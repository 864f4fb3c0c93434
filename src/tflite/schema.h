/* TFLite's builtin operators and their options, as LiteRT's schema.fbs numbers them. */
#ifndef TOPE_TFLITE_SCHEMA_H
#define TOPE_TFLITE_SCHEMA_H

#include "base/error.h"

enum {
  TOPE_TFL_CUSTOM = 32,
  /* Added to an operator's `options` if they are a member of the second union. */
  TOPE_TFL_SECOND_UNION = 256
};

/* `fields` lists all the table's fields in order, each "<letter>:<attribute>[=<default>]", or "-"
 * for one that is not needed. An attribute "a.b" is the entry b of the dictionary a.
 *   b byte   i int   l long   f float   s string   B, I, L, F vectors of those
 *   P a vector of pairs of longs   r a subgraph, which becomes a region   R a vector of subgraphs
 *   e an enum in a byte, and E one in an int: its cases follow the "=", divided by "|"
 *   x a vector of bytes that changes the result in a way that Tope lacks, and so must be empty */
typedef struct {
  const char *name; /* Of the op in the tree. */
  int options;      /* The member of the union that holds them. */
  const char *fields;
} tope_tfl_builtin;

/* NULL if the code is newer than this table. */
const tope_tfl_builtin *tope_tfl_find_builtin(int64_t code);

#endif
