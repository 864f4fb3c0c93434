/* Tiled products and attention on a GPU.
 *
 * A group is a square of threads. It copies a few steps of depth of both operands to local memory,
 * and each thread adds their products to a block of sums in its registers. A thread's rows are
 * neighbours, which it reads as one; its columns lie a side apart, so that neighbouring threads
 * store neighbouring elements. All loops with barriers have fixed bounds. */
#include "codegen/device_emitter.h"

#define EVERY_AXIS (~(tope_axis_set)0)

/* The part of an axis that the group is working on. */
typedef struct {
  int axis;
  const char *first;
  int length;
  int block; /* If it is a part of a longer span, the length of that. */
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
    if (extent_of(d, s.axis) % tope_max(s.length, s.block))
      tope_append(&test, "%sx%d < %" PRId64, test.length ? " && " : "", s.axis,
                  extent_of(d, s.axis));
  }
  tope_open_block(d, test.length ? "if (%s) {" : "%s{", test.length ? test.data : "");
}

static void close_blocks(const tope_device_emitter *d, int block, int count) {
  while (count--) tope_close_block(d, block);
}

/* Fills tile[depth][along], with zeros past the edges. Neighbouring threads go the way that the
 * operand lies in memory. */
static void emit_fill(const tope_device_emitter *d, const char *tile, tope_expr *operand,
                      span depth, span along) {
  const tope_expr *load = operand;
  while (load->kind == TOPE_EXPR_OP) load = load->args[load->op == TOPE_OP_SELECT];
  bool runs_along = load->kind == TOPE_EXPR_LOAD && tope_runs_along(load, along.axis);
  int block = d->k->defined, fast = runs_along ? along.length : depth.length;
  /* A side divides both lengths, and the depth is at least a side. */
  open_unrolled(d, "i", depth.length * along.length / d->s->threads);
  tope_emit_line(d->em, "const int %s = (thread + %d * i) %% %d, %s = (thread + %d * i) / %d;",
                 runs_along ? "place" : "level", d->s->threads, fast,
                 runs_along ? "level" : "place", d->s->threads, fast);
  tope_emit_line(d->em, "const idx x%d = %s + level, x%d = %s + place;", depth.axis, depth.first,
                 along.axis, along.first);
  tope_emit_line(d->em, "%s element = 0;", element_type(d));
  open_inside(d, depth, along);
  tope_emit_line(d->em, "element = %s;", tope_emit_value(d, operand, EVERY_AXIS).text);
  tope_close_block(d, block);
  tope_emit_line(d->em, "%s[level][place] = element;", tile);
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

/* `left` is a row of a tile, in terms of `level`. The barriers guard both tiles. */
static void emit_multiply(const tope_device_emitter *d, const char *sums, const char *left,
                          const char *right, int columns) {
  tope_emit_line(d->em, "BARRIER();");
  open_unrolled(d, "level", TOPE_TILE_DEPTH);
  int block = open_sums(d, columns);
  tope_emit_line(d->em, "const %s a = %s[down + i], b = %s[level][across + %d * j];",
                 element_type(d), left, right, d->s->tiling.side);
  tope_emit_line(d->em,
                 tope_is_float(d->k->product->a->dtype)
                     ? "%s[i][j] = fma(a, b, %s[i][j]);"
                     : "%s[i][j] = (u32)a * (u32)b + (u32)%s[i][j];",
                 sums, sums);
  close_blocks(d, block, 3);
  tope_emit_line(d->em, "BARRIER();");
}

/* Declares `sums` as the product of a and b, whose columns are these. */
static void emit_tile_product(const tope_device_emitter *d, const char *sums, span columns) {
  const tope_product *p = d->k->product;
  span depth = {p->depth, "depth", TOPE_TILE_DEPTH};
  declare_sums(d, sums, columns.length / d->s->tiling.side);
  int block = tope_open_block(d, "for (idx depth = 0; depth < %" PRId64 "; depth += %d) {",
                              extent_of(d, p->depth), TOPE_TILE_DEPTH);
  emit_fill(d, "a_tile", p->a, depth, rows_of(d));
  emit_fill(d, "b_tile", p->b, depth, columns);
  emit_multiply(d, sums, "a_tile[level]", "b_tile", columns.length / d->s->tiling.side);
  tope_close_block(d, block);
}

/* Opens three blocks, in which the kernel's tile is `element`. */
static int open_elements(const tope_device_emitter *d, span columns, const char *element) {
  int block = open_sums(d, columns.length / d->s->tiling.side);
  tope_emit_line(d->em, "const idx x%d = top + down + i, x%d = %s + across + %d * j;",
                 d->k->product->row, columns.axis, columns.first, d->s->tiling.side);
  open_inside(d, rows_of(d), columns);
  for (int i = 0; i < d->k->exprs.count; i++) {
    if (d->k->exprs.at[i]->kind == TOPE_EXPR_TILE) tope_emit_given(d, d->k->exprs.at[i], element);
  }
  return block;
}

static void emit_results(const tope_device_emitter *d, const char *element) {
  int block = open_elements(d, columns_of(d), element);
  tope_emit_point(d);
  close_blocks(d, block, 3);
}

/* Neighbouring groups share their rows of a. */
static void emit_start(const tope_device_emitter *d, int b_columns) {
  span rows = rows_of(d), columns = columns_of(d);
  int64_t high = tope_ceil_div(extent_of(d, rows.axis), rows.length),
          wide = tope_ceil_div(extent_of(d, columns.axis), columns.length);
  declare_tile(d, "a_tile", TOPE_TILE_DEPTH, rows.length);
  declare_tile(d, "b_tile", TOPE_TILE_DEPTH, b_columns);
  tope_emit_line(d->em, "const int across = thread %% %d, down = thread / %d * %d;",
                 d->s->tiling.side, d->s->tiling.side, d->s->tiling.rows);
  tope_emit_line(d->em,
                 "const idx left = group %% %" PRId64 " * %d, top = group / %" PRId64 " %% %" PRId64
                 " * %d;",
                 wide, columns.length, wide, high, rows.length);
  tope_emit_line(d->em, "const idx x%d = group / %" PRId64 ";", d->k->product->batch, high * wide);
}

void tope_emit_product(const tope_device_emitter *d) {
  emit_start(d, columns_of(d).length);
  emit_tile_product(d, "sums", columns_of(d));
  emit_results(d, "sums[i][j]");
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
  declare_tile(d, "value_tile", TOPE_TILE_DEPTH, columns_of(d).length);
  declare_tile(d, "weights", keys.length, rows_of(d).length);
  declare_tile(d, "parts", t.side, rows_of(d).length);
  emit_start(d, keys.length);
  declare_sums(d, "sums", t.columns);
  emit_lines(d, start, TOPE_COUNT(start));
  int block = tope_open_block(d, "for (idx key = 0; key < %" PRId64 "; key += %d) {",
                              extent_of(d, p->key), keys.length);
  emit_tile_product(d, "products", keys);
  emit_weights(d, keys);
  tope_open_block(d, "for (int part = 0; part < %d; part += %d) {", keys.length, TOPE_TILE_DEPTH);

  span part = {p->key, "key + part", TOPE_TILE_DEPTH, keys.length};
  emit_fill(d, "value_tile", p->values, part, columns_of(d));
  emit_multiply(d, "sums", "weights[part + level]", "value_tile", t.columns);
  close_blocks(d, block, 2);
  emit_lines(d, end, TOPE_COUNT(end));
  emit_results(d, p->zero_masked_rows ? "total[i] == 0 ? sums[i][j] : sums[i][j] / total[i]"
                                      : "sums[i][j] / total[i]");
}
