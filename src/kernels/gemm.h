/* Matrix products: c[batch, m, n] = a[batch, m, k] b[batch, k, n].
 *
 * A convolution is one such product, whose rows of a are its windows. With several groups, each has
 * n columns of b and of c, and its own channels of the windows. */
#ifndef TOPE_KERNELS_GEMM_H
#define TOPE_KERNELS_GEMM_H

#include "base/caches.h"
#include "kernels/sliding.h"

typedef enum {
  TOPE_B_PACKED,  /* Ahead of time, as tope_gemm_panels says. Quads must be. */
  TOPE_B_STRIDED, /* Packed as it is needed. */
  /* For so few rows of floats or doubles that packing would cost more than multiplying. */
  TOPE_B_BY_ROWS,   /* Its rows are contiguous. */
  TOPE_B_BY_COLUMNS /* Its columns are, and so are the rows of a. */
} tope_b_form;

typedef struct {
  int64_t batch, m, n, k, groups;
  tope_matrices a, b; /* A convolution has `sliding` in place of a. */
  tope_elements a_elements, b_elements;
  tope_arithmetic arithmetic;
  tope_b_form b_form;
  int64_t is_convolution;
  tope_sliding sliding;
  int64_t b_precision; /* Of packed floats in a single group. */
} tope_gemm;

/* The most of k, in words, that is summed before it is added to the total. This decides the order
 * of summation, so it is the same for every call. A joined run must be no longer. */
enum { TOPE_BLOCK_DEPTH = 384 };

typedef struct {
  const tope_gemm *gemm;
  const tope_microkernels *isa;
  const void *a, *b;
  tope_destination destination;
  tope_ring ring; /* Of a convolution's a. */
  /* Set by tope_gemm_cut. */
  int64_t block_rows, block_columns;
  int64_t task_rows, tasks_down,
      tasks_across;         /* A task is one block wide, and whole blocks high. */
  bool packs_whole_columns; /* Whether a task packs its part of b once, for all its blocks. */
  bool b_stays_in_cache;    /* So that it is a which comes from afar. */
  int64_t sums_stride;
  tope_panels panels;
  int64_t panel_bytes, row_bytes;
} tope_gemm_call;

/* ---- gemm_cut.c ---- */

/* What holds the sums of one task. */
enum { TOPE_BLOCK_ROWS = 216, TOPE_BLOCK_SUMS = TOPE_BLOCK_ROWS * 192 };

/* Room for a task to pack its columns of b. */
enum { TOPE_PACKED_COLUMNS_BYTES = 1 << 20 };

/* Whether a is worth transposing a stretch at a time, as its rows are far from contiguous. */
static inline bool tope_transposes_a(const tope_gemm *g) {
  return g->arithmetic == TOPE_IN_FLOATS && !g->is_convolution && g->a.row_stride == 1 &&
         g->a.column_stride > 64 && g->n > 48;
}

/* The best form for a b that is not packed ahead of time. */
tope_b_form tope_choose_b_form(const tope_gemm *gemm);
tope_panels tope_gemm_panels(const tope_gemm *gemm, const tope_microkernels *isa);
/* Chooses the blocks, and returns the number of tasks. */
int64_t tope_gemm_cut(tope_gemm_call *call, int threads);

/* ---- gemm_sparse.c ---- */

/* An estimate for a block whose a has that share of elements other than zero, over the time that
 * tiles take. */
float tope_time_skipping_zeros(const tope_microkernels *isa, int64_t rows, int64_t columns,
                               int64_t depth, float density);

/* ---- gemm.c ---- */

/* `scratch` is the thread's own, of tope_gemm_scratch_bytes. */
void tope_gemm_task(const void *state, int64_t task, void *scratch);

/* What the caller knows of this thread's caches. It changes only what is prefetched. */
typedef struct {
  bool has_read_b;        /* All of it, earlier in this product. */
  bool is_a_near;         /* In L2 already. */
  tope_upcoming upcoming; /* What the thread will read after this work. */
} tope_gemm_hints;

void tope_gemm_hinted_task(const tope_gemm_call *call, int64_t task, tope_gemm_hints hints,
                           void *scratch);
/* The packed weights that a task starts with; empty if b is not packed. */
tope_upcoming tope_gemm_first_read(const tope_gemm_call *call, int64_t task);
/* All columns of a range of rows, in one thread. There must be a single matrix. */
void tope_gemm_rows(const tope_gemm_call *call, int64_t begin, int64_t end, tope_gemm_hints hints,
                    void *scratch);
size_t tope_gemm_scratch_bytes(const tope_gemm *gemm);

#endif
