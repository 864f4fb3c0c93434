/* Tiled products and attention on a GPU.
 *
 * A group is one or more squares of threads. It copies some steps of depth of both operands to
 * local memory, and each thread adds their products to a block of sums in its registers, while the
 * next steps are on their way from memory. Several squares divide the steps, and add up at the end.
 *
 * A thread's rows are neighbours, which it reads as one; its columns lie a side apart, so that
 * neighbouring threads store neighbouring elements. All loops with barriers have fixed bounds. */
#include "codegen/device_emitter.h"

#define EVERY_AXIS (~(tope_axis_set)0)

/* The part of an axis that the group is working on. */
typedef struct {
  int axis;
  const char *first;
  int length;
} span;

static span rows_of(const tope_device_emitter *d) {
  return (span){d->k->product->row, "top", d->s->tiling.side * d->s->tiling.rows};
}

static span columns_of(const tope_device_emitter *d) {
  return (span){d->k->product->column, "left", d->s->tiling.side * d->s->tiling.columns};
}

static int64_t extent_of(const tope_device_emitter *d, int axis) { return d->k->axes[axis].extent; }

static const char *element_type(const tope_device_emitter *d) {
  return tope_c_type(d->em, d->k->product->a->dtype, 1);
}

static void declare_tile(const tope_device_emitter *d, const char *name, int depth, int length) {
  tope_emit_line(d->em, "LOCAL %s %s[%d][%d];", element_type(d), name, depth,
                 length + TOPE_TILE_PADDING);
}

static void open_unrolled(const tope_device_emitter *d, const char *counter, int count) {
  tope_emit_line(d->em, "UNROLL");
  tope_open_block(d, "for (int %s = 0; %s < %d; %s++) {", counter, counter, count, counter);
}

/* Opens a block for the coordinates that lie inside the tensor. */
static void open_inside(const tope_device_emitter *d, span first, span second) {
  tope_text test = {.arena = d->em->arena};
  for (int i = 0; i < 2; i++) {
    span s = i ? second : first;
    if (extent_of(d, s.axis) % s.length)
      tope_append(&test, "%sx%d < %" PRId64, test.length ? " && " : "", s.axis,
                  extent_of(d, s.axis));
  }
  tope_open_block(d, test.length ? "if (%s) {" : "%s{", test.length ? test.data : "");
}

static void close_blocks(const tope_device_emitter *d, int block, int count) {
  while (count--) tope_close_block(d, block);
}

/* An operand on its way to NAME_tile[depth][along], through each thread's array NAME_next. */
typedef struct {
  const char *name;
  tope_expr *operand;
  span depth, along;
} passage;

static int share_of(const tope_device_emitter *d, const passage *p) {
  return p->depth.length * p->along.length / d->s->threads;
}

/* Opens the loop over a thread's share. Neighbouring threads go the way that the operand lies in
 * memory. */
static int open_share(const tope_device_emitter *d, const passage *p) {
  const tope_expr *load = p->operand;
  while (load->kind == TOPE_EXPR_OP) load = load->args[load->op == TOPE_OP_SELECT];
  bool runs_along = load->kind == TOPE_EXPR_LOAD && tope_runs_along(load, p->along.axis);
  int fast = runs_along ? p->along.length : p->depth.length, threads = d->s->threads;
  const char *inner = runs_along ? "place" : "level", *outer = runs_along ? "level" : "place";
  open_unrolled(d, "i", share_of(d, p));
  /* The first form shows the compiler that half of the index is the same for the whole share. */
  if (threads % fast == 0) {
    tope_emit_line(d->em, "const int %s = thread %% %d, %s = thread / %d + %d * i;", inner, fast,
                   outer, fast, threads / fast);
  } else {
    tope_emit_line(d->em, "const int %s = (thread + %d * i) %% %d, %s = (thread + %d * i) / %d;",
                   inner, threads, fast, outer, threads, fast);
  }
  return d->k->defined;
}

static void declare_share(const tope_device_emitter *d, const passage *p) {
  tope_emit_line(d->em, "%s %s_next[%d] = {0};", element_type(d), p->name, share_of(d, p));
}

/* Past the edges the zeros stay. So do those of a convolution's padding, since choosing between a
 * loaded element and zero would wait for the load. */
static void emit_fetch(const tope_device_emitter *d, const passage *p) {
  tope_expr *value = p->operand;
  bool is_padded = value->kind == TOPE_EXPR_OP && value->op == TOPE_OP_SELECT &&
                   value->args[2]->kind == TOPE_EXPR_CONSTANT && !value->args[2]->constant.u;
  int block = open_share(d, p);
  tope_emit_line(d->em, "const idx x%d = %s + level, x%d = %s + place;", p->depth.axis,
                 p->depth.first, p->along.axis, p->along.first);
  open_inside(d, p->depth, p->along);
  if (is_padded) {
    tope_open_block(d, "if (%s) {", tope_emit_value(d, value->args[0], EVERY_AXIS).text);
    value = value->args[1];
  }
  tope_emit_line(d->em, "%s_next[i] = %s;", p->name, tope_emit_value(d, value, EVERY_AXIS).text);
  close_blocks(d, block, 2 + is_padded);
}

static void emit_keep(const tope_device_emitter *d, const passage *p) {
  int block = open_share(d, p);
  tope_emit_line(d->em, "%s_tile[level][place] = %s_next[i];", p->name, p->name);
  tope_close_block(d, block);
}

/* Opens the two loops over a thread's block. */
static int open_sums(const tope_device_emitter *d, int columns) {
  open_unrolled(d, "i", d->s->tiling.rows);
  open_unrolled(d, "j", columns);
  return d->k->defined;
}

static void declare_sums(const tope_device_emitter *d, const char *sums, int columns) {
  tope_emit_line(d->em, "%s %s[%d][%d] = {{0}};", element_type(d), sums, d->s->tiling.rows,
                 columns);
}

/* Adds this square's part of the product of two tiles. */
static void emit_multiply(const tope_device_emitter *d, const char *sums, const char *left,
                          const char *right, int depth, int columns) {
  int squares = d->s->tiling.squares;
  open_unrolled(d, "step", depth / squares);
  tope_emit_line(d->em, "const int level = square + %d * step;", squares);
  int block = open_sums(d, columns);
  tope_emit_line(d->em, "const %s a = %s[level][down + i], b = %s[level][across + %d * j];",
                 element_type(d), left, right, d->s->tiling.side);
  tope_emit_line(d->em,
                 tope_is_float(d->k->product->a->dtype)
                     ? "%s[i][j] = fma(a, b, %s[i][j]);"
                     : "%s[i][j] = (u32)a * (u32)b + (u32)%s[i][j];",
                 sums, sums);
  close_blocks(d, block, 3);
}

/* Declares `sums` as the product of a and b, whose columns are these. Each round multiplies what
 * the one before has fetched. */
static void emit_tile_product(const tope_device_emitter *d, const char *sums, span columns) {
  const tope_product *p = d->k->product;
  const span depth = {p->depth, "depth", d->s->tiling.depth};
  const passage a = {"a", p->a, depth, rows_of(d)}, b = {"b", p->b, depth, columns};
  const int64_t end = extent_of(d, p->depth);
  declare_sums(d, sums, columns.length / d->s->tiling.side);
  int block = tope_open_block(d, "for (idx depth = 0; depth < %" PRId64 "; depth += %d) {",
                              end + depth.length, depth.length);
  declare_share(d, &a);
  declare_share(d, &b);
  tope_open_block(d, "if (depth < %" PRId64 ") {", end);
  emit_fetch(d, &a);
  emit_fetch(d, &b);
  tope_close_block(d, block);
  tope_open_block(d, "if (depth > 0) {");
  emit_multiply(d, sums, "a_tile", "b_tile", depth.length, columns.length / d->s->tiling.side);
  tope_close_block(d, block);
  tope_emit_line(d->em, "BARRIER();");
  emit_keep(d, &a);
  emit_keep(d, &b);
  tope_emit_line(d->em, "BARRIER();");
  tope_close_block(d, block);
}

static void give_tile(const tope_device_emitter *d, const char *element) {
  for (int i = 0; i < d->k->exprs.count; i++) {
    if (d->k->exprs.at[i]->kind == TOPE_EXPR_TILE) tope_emit_given(d, d->k->exprs.at[i], element);
  }
}

/* Opens three blocks, in which the kernel's tile is `element`. */
static int open_elements(const tope_device_emitter *d, span columns, const char *element) {
  int block = open_sums(d, columns.length / d->s->tiling.side);
  tope_emit_line(d->em, "const idx x%d = top + down + i, x%d = %s + across + %d * j;",
                 d->k->product->row, columns.axis, columns.first, d->s->tiling.side);
  open_inside(d, rows_of(d), columns);
  give_tile(d, element);
  return block;
}

static void emit_results(const tope_device_emitter *d, const char *element) {
  int block = open_elements(d, columns_of(d), element);
  tope_emit_point(d);
  close_blocks(d, block, 3);
}

/* The squares' sums meet in local memory, and are added in order. */
static void emit_joined_results(const tope_device_emitter *d) {
  const tope_tiling t = d->s->tiling;
  const span rows = rows_of(d), columns = columns_of(d);
  int block = open_sums(d, t.columns);
  tope_emit_line(d->em, "parts[square][(down + i) * %d + across + %d * j] = sums[i][j];",
                 columns.length, t.side);
  close_blocks(d, block, 2);
  tope_emit_line(d->em, "BARRIER();");
  tope_open_block(d, "for (int at = thread; at < %d; at += %d) {", rows.length * columns.length,
                  d->s->threads);
  tope_emit_line(d->em, "const idx x%d = top + at / %d, x%d = left + at %% %d;", rows.axis,
                 columns.length, columns.axis, columns.length);
  tope_emit_line(d->em, "%s sum = parts[0][at];",
                 tope_is_float(d->k->product->a->dtype) ? element_type(d) : "u32");
  tope_emit_line(d->em, "for (int i = 1; i < %d; i++) sum += parts[i][at];", t.squares);
  open_inside(d, rows, columns);
  give_tile(d, "sum");
  tope_emit_point(d);
  close_blocks(d, block, 2);
}

/* Neighbouring groups share their rows of a. */
static void emit_start(const tope_device_emitter *d, int b_columns) {
  span rows = rows_of(d), columns = columns_of(d);
  int64_t high = tope_ceil_div(extent_of(d, rows.axis), rows.length),
          wide = tope_ceil_div(extent_of(d, columns.axis), columns.length);
  const tope_tiling t = d->s->tiling;
  declare_tile(d, "a_tile", t.depth, rows.length);
  declare_tile(d, "b_tile", t.depth, b_columns);
  tope_emit_line(d->em, "const int across = thread %% %d, down = thread / %d %% %d * %d;", t.side,
                 t.side, t.side, t.rows);
  tope_emit_line(d->em, t.squares > 1 ? "const int square = thread / %d;" : "const int square = 0;",
                 t.side * t.side);
  tope_emit_line(d->em,
                 "const idx left = group %% %" PRId64 " * %d, top = group / %" PRId64 " %% %" PRId64
                 " * %d;",
                 wide, columns.length, wide, high, rows.length);
  tope_emit_line(d->em, "const idx x%d = group / %" PRId64 ";", d->k->product->batch, high * wide);
}

void tope_emit_product(const tope_device_emitter *d) {
  const int squares = d->s->tiling.squares;
  if (squares > 1) declare_tile(d, "parts", squares, rows_of(d).length * columns_of(d).length);
  emit_start(d, columns_of(d).length);
  emit_tile_product(d, "sums", columns_of(d));
  if (squares > 1) {
    emit_joined_results(d);
  } else {
    emit_results(d, "sums[i][j]");
  }
}

/* ---- Attention. The softmax is taken as the keys go by: whenever a query's largest score grows,
 * what has been summed so far is scaled down to match. ---- */

static void emit_lines(const tope_device_emitter *d, const char *const *lines, int count) {
  for (int i = 0; i < count; i++) tope_emit_line(d->em, "%s", lines[i]);
}

/* Turns `products` into `weights`, and brings `largest`, `total` and `sums` up to date. */
static void emit_weights(const tope_device_emitter *d, span keys) {
  static const char *const update[] = {
      "UNROLL",
      "for (int i = 0; i < ROWS; i++) {",
      "  f32 most = -INFINITY_F32;",
      "  UNROLL",
      "  for (int j = 0; j < KEYS; j++) most = fmax(most, scores[i][j]);",
      "  parts[across][down + i] = most;",
      "}",
      "BARRIER();",
      "UNROLL",
      "for (int i = 0; i < ROWS; i++) {",
      "  f32 most = largest[i];",
      "  for (int j = 0; j < SIDE; j++) most = fmax(most, parts[j][down + i]);",
      "  const f32 shift = most == -INFINITY_F32 ? 0.0f : most, scale = exp(largest[i] - shift);",
      "  largest[i] = most;",
      "  total[i] *= scale;",
      "  UNROLL",
      "  for (int j = 0; j < COLUMNS; j++) sums[i][j] *= scale;",
      "  UNROLL",
      "  for (int j = 0; j < KEYS; j++) {",
      "    const f32 weight = exp(scores[i][j] - shift);",
      "    weights[across + SIDE * j][down + i] = weight;",
      "    total[i] += weight;",
      "  }",
      "}"};
  tope_emit_line(d->em, "f32 scores[ROWS][KEYS];");
  int block = open_sums(d, d->s->tiling.keys);
  tope_emit_line(d->em, "scores[i][j] = -INFINITY_F32;");
  close_blocks(d, block, 2);
  block = open_elements(d, keys, "products[i][j]");
  tope_emit_line(d->em, "scores[i][j] = %s;",
                 tope_emit_value(d, d->k->product->score, EVERY_AXIS).text);
  close_blocks(d, block, 3);
  emit_lines(d, update, TOPE_COUNT(update));
}

void tope_emit_attention(const tope_device_emitter *d) {
  static const char *const start[] = {
      "f32 largest[ROWS], total[ROWS];", "UNROLL",
      "for (int i = 0; i < ROWS; i++) largest[i] = -INFINITY_F32, total[i] = 0;"};
  static const char *const end[] = {
      "UNROLL",
      "for (int i = 0; i < ROWS; i++) parts[across][down + i] = total[i];",
      "BARRIER();",
      "UNROLL",
      "for (int i = 0; i < ROWS; i++) {",
      "  total[i] = 0;",
      "  for (int j = 0; j < SIDE; j++) total[i] += parts[j][down + i];",
      "}"};
  const tope_product *p = d->k->product;
  const tope_tiling t = d->s->tiling;
  span keys = {p->key, "key", t.side * t.keys};
  tope_emit_line(d->em, "enum { SIDE = %d, ROWS = %d, COLUMNS = %d, KEYS = %d };", t.side, t.rows,
                 t.columns, t.keys);
  declare_tile(d, "value_tile", keys.length, columns_of(d).length);
  declare_tile(d, "weights", keys.length, rows_of(d).length);
  declare_tile(d, "parts", t.side, rows_of(d).length);
  emit_start(d, keys.length);
  declare_sums(d, "sums", t.columns);
  emit_lines(d, start, TOPE_COUNT(start));
  int block = tope_open_block(d, "for (idx key = 0; key < %" PRId64 "; key += %d) {",
                              extent_of(d, p->key), keys.length);
  const passage values = {"value", p->values, keys, columns_of(d)};
  declare_share(d, &values);
  emit_fetch(d, &values);
  emit_tile_product(d, "products", keys);
  emit_weights(d, keys);
  emit_keep(d, &values);
  tope_emit_line(d->em, "BARRIER();");
  emit_multiply(d, "sums", "weights", "value_tile", keys.length, t.columns);
  tope_close_block(d, block);
  emit_lines(d, end, TOPE_COUNT(end));
  emit_results(d, p->zero_masked_rows ? "total[i] == 0 ? sums[i][j] : sums[i][j] / total[i]"
                                      : "sums[i][j] / total[i]");
}
