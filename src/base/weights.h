/* A module's named weights. Graphs refer to them by name, so that no pass copies or folds them and
 * a parameter file can replace them. */
#ifndef TOPE_BASE_WEIGHTS_H
#define TOPE_BASE_WEIGHTS_H

#include "base/hash.h"
#include "base/types.h"

/* Starts the name of a weight whose elements the exporter left out. It gets made-up ones. */
#define TOPE_ELIDED_PREFIX "elided:"

/* How packed floats are stored. A panel of int8 ends in one f32 scale for each column. */
typedef enum { TOPE_AS_F32, TOPE_AS_BF16, TOPE_AS_INT8, TOPE_PRECISION_COUNT } tope_precision;

static inline int64_t tope_precision_bytes(int64_t precision) {
  return (int64_t)sizeof(float) >> precision;
}

/* A [rows, columns] matrix, found at row * row_stride + column * column_stride, rearranged into
 * panels of `width` columns. Each panel is row-major, and the last is padded with zeros. */
typedef struct {
  int64_t rows, columns, row_stride, column_stride, width;
  /* Unless 0, the rows come in sets of `tap_rows` that lie `tap_stride` apart, as a filter's do. */
  int64_t tap_rows, tap_stride;
  int64_t precision; /* A tope_precision. */
} tope_packing;

typedef struct {
  tope_weight_info info;
  /* A bound weight has its elements in one of two forms. */
  const void *data;
  const void *packed; /* Every element, once, as `packing` says. */
  tope_packing packing;
  tope_arena *owner; /* Holds `data` alone, so that it can go once it is packed. May be NULL. */
} tope_weight;

typedef struct {
  tope_arena *arena;
  TOPE_LIST(tope_weight *) list;
  tope_map by_name;
} tope_weights;

tope_weights *tope_weights_create(tope_arena *arena);
/* NULL if there is none. */
tope_weight *tope_find_weight(const tope_weights *weights, const char *name);
/* Adds an unbound weight. The name is copied, and must be new. */
tope_weight *tope_add_weight(tope_weights *weights, const char *name, const tope_type *type);
/* Binds the weight to fresh memory, which the caller fills. */
void *tope_allocate_weight(tope_weights *weights, tope_weight *weight);
/* The first weight that has no elements yet, or NULL. */
const tope_weight *tope_first_unbound(const tope_weights *weights);

#endif
