/* A fused kernel: one expression, stored at each point of a nest of parallel axes.
 *
 * A reduction is an expression with axes of its own. Nothing says where an expression is computed
 * until scheduling puts each in the outermost loop that has its axes, and that alone turns a
 * softmax or a normalisation into a few passes over one row. */
#ifndef TOPE_LOOPS_KERNEL_H
#define TOPE_LOOPS_KERNEL_H

#include "ir/index.h"

typedef enum {
  TOPE_EXPR_CONSTANT,
  TOPE_EXPR_INDEX,    /* `index` itself. */
  TOPE_EXPR_LOAD,     /* Element `index` of a buffer. */
  TOPE_EXPR_TILE,     /* In an epilogue, the matrix product's element at this point. */
  TOPE_EXPR_OP,       /* An elementwise op. */
  TOPE_EXPR_REDUCE,   /* args[0], combined by `op` over `loops`. */
  TOPE_EXPR_ROW,      /* A local array of args[0] over one loop. */
  TOPE_EXPR_ROW_LOAD, /* Element `index` of the row args[0]. */
  /* For the kernels that are not plain maps. */
  TOPE_EXPR_GROUP,  /* No value: it only holds `items` and `index` together. */
  TOPE_EXPR_SERIAL, /* Runs `loops` in order. States start as `items`, and step to the group
                       args[0]. */
  TOPE_EXPR_STATE   /* State number `buffer`; in a scatter, that output's old element. */
} tope_expr_kind;

/* Axes, outermost first. */
typedef struct {
  int count;
  uint8_t at[TOPE_MAX_AXES];
} tope_loops;

typedef struct tope_expr {
  tope_expr_kind kind;
  tope_dtype dtype;
  tope_op op;
  struct tope_expr *args[3];
  TOPE_LIST(struct tope_expr *) items;
  const tope_index *index; /* Its run-time values are tope_exprs too. */
  int buffer;
  tope_scalar constant;
  tope_loops *loops;
  bool is_dot; /* A sum of products, which need not be rounded one by one. */
  /* Set by scheduling. */
  tope_axis_set depends;
  int readers;
  bool adds_one; /* An exp that stands for 1 + exp. */
  int number;    /* From 1, in the order of definition. */
} tope_expr;

static inline bool tope_expr_is_op(const tope_expr *e, tope_op op) {
  return e->kind == TOPE_EXPR_OP && e->op == op;
}

/* A view that is stored leaves a barrier behind, which only copies. */
static inline const tope_expr *tope_skip_copies(const tope_expr *e) {
  while (tope_expr_is_op(e, TOPE_OP_BARRIER)) e = e->args[0];
  return e;
}

/* Of floats. */
static inline bool tope_expr_is_one(const tope_expr *e) {
  return e->kind == TOPE_EXPR_CONSTANT && e->constant.f == 1;
}

typedef struct {
  int64_t extent;
  int64_t trips; /* How often its body runs in all. */
  int lanes;     /* Above 1 if scheduling made it a vector loop. */
} tope_axis;

typedef struct tope_statement tope_statement;
typedef TOPE_LIST(tope_statement) tope_block;

struct tope_statement {
  enum {
    TOPE_DEFINE, /* Computes `expr`; for a reduction or a row, `body` fills it. */
    TOPE_LOOP,   /* Runs `body` over `axis`. */
    TOPE_UPDATE, /* Adds an element to the reduction or row `expr`. */
    TOPE_STORE
  } kind;
  const tope_expr *expr;
  int axis;
  tope_block body;
};

/* What a kernel does at each point. */
typedef enum {
  TOPE_FORM_MAP,     /* Stores `value`; or, if that is a group, an item in each output. */
  TOPE_FORM_FOLD,    /* `value` is serial. Stores its last states. */
  TOPE_FORM_SCAN,    /* The same, storing the states after each step. */
  TOPE_FORM_SCATTER, /* `value` is a group: an element for each output, then whether to store. */
  TOPE_FORM_SORT /* `value` is serial over two positions, and says whether the first goes first. */
} tope_form;

typedef struct {
  tope_arena *arena;
  tope_form form;
  const struct tope_small_loop *small_loop; /* If set, this is all that the kernel is. */
  bool
      points_may_meet; /* Two of a scatter's points may write one element, so their order counts. */
  tope_axis axes[TOPE_MAX_AXES];
  int axis_count;
  tope_loops parallel; /* Never empty. The last is the column axis. */
  TOPE_LIST(tope_expr *) exprs;
  tope_expr *value;
  const tope_index *destination;  /* In each output. */
  int output_count, buffer_count; /* The outputs are the first buffers. */
  bool is_epilogue;               /* Its parallel axes are the product's rows and columns. */

  /* Set by scheduling. A call runs `body` for a range of rows, over a range of columns. */
  int row_axes; /* How many of the parallel axes count as the row. */
  int64_t rows, columns;
  int64_t column_step;  /* Ranges of columns may start at multiples of this. */
  bool unrolls_columns; /* They are few, and never divided. */
  bool is_generic;      /* Set beforehand: its code should serve other sizes too. */
  bool is_inlined;      /* Set beforehand: it is part of a small loop. */
  uint64_t in_place;    /* Set after planning: the buffers, as bits, that are one with an output. */
  bool is_unrolled;     /* So small that it should be straight scalar code. */
  double cost;          /* Roughly the cycles of a whole run. */
  tope_block body;
  int defined, walks; /* Counted while statements are placed. */

  /* For a GPU, in place of the rows and the body; see device.h. */
  struct tope_product *product;
  struct tope_device_schedule *schedule;
} tope_kernel;

/* Whether a kernel's expressions may have the type. */
bool tope_can_emit_type(tope_dtype dtype);

tope_kernel *tope_new_kernel(tope_arena *arena);
/* Adds one axis for each size above 1, nested in loops that run `trips` times, and returns the
 * coordinates. */
void tope_add_loops(tope_kernel *k, tope_loops *loops, int64_t trips, int count,
                    const int64_t *sizes, const tope_index **coordinates);
/* Adds an axis even if its size is 1. */
const tope_index *tope_add_loop(tope_kernel *k, tope_loops *loops, int64_t trips, int64_t size);
/* Adds the rows and the columns of a product, and returns the position in it. */
const tope_index *tope_add_epilogue_loops(tope_kernel *k, const tope_type *product);
tope_expr *tope_new_expr(tope_kernel *k, tope_expr_kind kind, tope_dtype dtype);
/* How often an expression at this position would be computed. */
int64_t tope_trips_at(const tope_kernel *k, const tope_index *position);

/* Calls `visit` on the expression's arguments and on the run-time values in its index. */
void tope_visit_inputs(const tope_expr *e, void (*visit)(void *state, tope_expr *input),
                       void *state);
tope_axis_set tope_axes_of(const tope_loops *loops);
tope_dtype tope_buffer_dtype(const tope_kernel *k, int buffer);
/* Sets `depends` in the expression and in all that it is made from. */
void tope_find_dependence(const tope_kernel *k, tope_expr *e);
/* The axes that an index's run-time values depend on. Known once scheduling has begun. */
tope_axis_set tope_computed_axes(const tope_index *index);
/* The vector loop among these axes, or -1. */
int tope_vector_axis(const tope_kernel *k, tope_axis_set axes);

/* Replaces, in every index, each axis for which `replacements` is not NULL. */
void tope_substitute_axes(tope_kernel *k, const tope_index *const *replacements);
/* Splits and merges axes, so that inner loops are long and their indices are strides. */
void tope_tidy_axes(tope_kernel *k);
/* Uses the cheaper forms of 1 + exp(x) and of products with its reciprocal. Needs `depends`. */
void tope_shorten_logistics(tope_kernel *k);
/* Schedules the kernel for a CPU whose vectors have this many bytes. */
void tope_schedule_for_cpu(tope_kernel *k, int vector_bytes);
/* Where a loop only stores, its last vector may overlap the one before, so that no lane is left. */
bool tope_ends_with_overlap(const tope_kernel *k, int axis);
/* The buffers, as bits, that may also be an output of their size: each of their elements is read
 * only by the point that writes it. */
uint64_t tope_pointwise_buffers(const tope_kernel *k);
/* Fills in `body`, once the rows are chosen. */
void tope_place_statements(tope_kernel *k);
/* Statements that define as much of the value as the open axes allow, and is not defined yet. */
tope_block tope_place_value(tope_kernel *k, tope_expr *value, tope_axis_set open);

#endif
