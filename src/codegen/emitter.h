/* The emitter's state. It prints a scheduled kernel and decides nothing.
 *
 * Value n is the variable vn, and axis n the variable xn. A value that depends on a vector loop is
 * a vector. A boolean is 0 or 1 as a scalar; as a vector it is a mask of integers that fill the
 * register. */
#ifndef TOPE_CODEGEN_EMITTER_H
#define TOPE_CODEGEN_EMITTER_H

#include "codegen/codegen.h"
#include "loops/small_loop.h"

/* How a kind of machine spells what differs. GPUs have one record, since OpenCL C and CUDA C differ
 * only in the macros of their preludes. */
typedef struct {
  const char *index, *unsigned_index;
  const char *clamp, *clamp_index;      /* For any i64, and for one that is itself an index. */
  const char *math_prefix, *f32_suffix; /* Around the name of a function of the C library. */
  const char *unroll;                   /* Before a count. */
  const char *array_alignment;
  bool has_register_functions;       /* Those of vector_math.inc. */
  const struct tope_form_row *forms; /* Tried before the common ones. */
} tope_target;

extern const tope_target tope_cpu_target, tope_device_target;

typedef struct {
  tope_arena *arena;
  const tope_kernel *kernel;
  int register_lanes;
  tope_text out;
  int indent;
  const tope_target *target;
} tope_emitter;

/* A printed value. */
typedef struct {
  const char *text;
  tope_dtype dtype;
  int lanes;
} tope_operand;

void tope_emit_line(tope_emitter *em, const char *format, ...) TOPE_PRINTF(2, 3);

/* The vector loop that a statement stands in. */
typedef struct {
  int axis; /* -1 outside any. */
  int lanes;
  bool is_partial; /* In the loop's last step, where only `rest<axis>` lanes count. */
} tope_vector_loop;

#define TOPE_SCALAR_LOOP ((tope_vector_loop){-1, 1, false})

/* A kernel's body. Its numbers are marked, as template.c describes. */
const char *tope_emit_kernel(tope_arena *arena, const tope_kernel *kernel, int lanes);
const char *tope_emit_small_loop(tope_arena *arena, const tope_small_loop *loop, int lanes);
void tope_emit_kernel_body(tope_emitter *em);
void tope_close_brace(tope_emitter *em);
int tope_lanes_of(const tope_emitter *em, tope_axis_set axes);
tope_operand tope_variable(const tope_emitter *em, const tope_expr *e);
/* If `lane_axis` is not -1, the index of lane `l` along it. */
const char *tope_index_text(const tope_emitter *em, const tope_index *index, int lane_axis);
/* `guard` may be NULL. */
void tope_emit_store(tope_emitter *em, tope_operand v, const char *array, const tope_index *index,
                     tope_vector_loop loop, const tope_operand *guard);
/* Stores what the kernel has for this point. */
void tope_emit_outputs(tope_emitter *em, tope_vector_loop loop);
void tope_emit_block(tope_emitter *em, const tope_block *block, tope_vector_loop loop);

/* ---- template.c: numbers that may differ at another size ---- */

const char *tope_emit_size(const tope_emitter *em, int64_t value);
const char *tope_emit_number(const tope_emitter *em, tope_dtype dtype, tope_scalar value);

/* ---- emit_reduce.c and emit_serial.c: a definition, and what ends its innermost loop ---- */

const tope_axis *tope_innermost(const tope_emitter *em, const tope_expr *e);
int tope_chain_count(const tope_emitter *em, const tope_expr *e);
void tope_emit_reduce(tope_emitter *em, const tope_statement *s, tope_vector_loop loop);
void tope_emit_reduce_step(tope_emitter *em, const tope_expr *e, tope_vector_loop loop);
void tope_emit_serial(tope_emitter *em, const tope_statement *s, tope_vector_loop loop);
void tope_emit_serial_step(tope_emitter *em, const tope_expr *e, tope_vector_loop loop);
/* Stores each state in its output. */
void tope_emit_states(tope_emitter *em, tope_vector_loop loop);

/* ---- emit_op.c ---- */

const char *tope_c_type(const tope_emitter *em, tope_dtype dtype, int lanes);
uint16_t tope_narrow_bits(tope_dtype dtype, tope_scalar value);
const char *tope_c_literal(tope_arena *arena, tope_dtype dtype, tope_scalar value);
/* The operand with `lanes` lanes, and its lane `l` as a scalar. */
const char *tope_as_vector(const tope_emitter *em, tope_operand x, int lanes);
tope_operand tope_lane_of(const tope_emitter *em, tope_operand x);
/* Declares `result`, with each of its first `active` lanes given by a scalar expression of `l`. */
void tope_emit_by_lane(tope_emitter *em, tope_operand result, int active, const char *lane);
/* Declares `result` as an elementwise op of the operands. */
void tope_emit_op(tope_emitter *em, tope_operand result, tope_op op, const tope_operand *operands,
                  int count);

#endif
