/* Random numbers, from the same Philox 4x32-10 stream as LiteRT's. The key is the first seed, the
 * upper half of the counter is the second, and each op counts on from call to call. Where both
 * seeds are 0 LiteRT takes others from the system; here each op has a fixed one. */
#include <math.h>
#include <string.h>

#include "import/tflite/rules.h"

enum { WORDS = 4 };

/* The next blocks of the op's stream, as floats in [0, 1): one column for each word. */
static void draw(const tope_site *s, int64_t blocks, tope_value columns[WORDS]) {
  tope_builder *b = s->b;
  const char *name = tope_format(b->arena, "%s#drawn", s->op->loc.op);
  /* LiteRT keeps 32 bits of each seed, and extends their sign. */
  uint64_t key = (uint64_t)(int32_t)tope_tfl_option(s, "seed"),
           stream = (uint64_t)(int32_t)tope_tfl_option(s, "seed2");
  if (!key && !stream) key = tope_checksum(name, strlen(name));
  tope_value drawn = tope_load_global(s->im, name, &(tope_type){TOPE_U64});
  tope_store_global(s->im, name, offset_by(b, drawn, (double)blocks));
  tope_type column = {TOPE_U64, 2, {blocks, 1}};
  tope_split_words(b, add(b, drawn, tope_iota(b, &column, 0)), columns);
  tope_split_words(b, tope_splat(b, &column, (tope_scalar){.u = stream}), columns + 2);
  tope_philox(b, tope_splat(b, &column, (tope_scalar){.u = key}), columns);
  for (int i = 0; i < WORDS; i++)
    columns[i] =
        with(b, TOPE_OP_MUL, tope_convert(b, with(b, TOPE_OP_AND, columns[i], 0x7FFFFF), TOPE_F32),
             0x1p-23);
}

/* The rule's code says whether each pair becomes two normal numbers, by Box and Muller's method. */
static tope_value random_floats(const tope_site *s) {
  tope_builder *b = s->b;
  tope_type shape = tope_tfl_shape(s, 0);
  int64_t count = tope_type_count(&shape), blocks = tope_ceil_div(count, WORDS);
  tope_value columns[WORDS];
  draw(s, blocks, columns);
  for (int i = 0; s->code && i < WORDS; i += 2) {
    tope_value radius = tope_unary(b, TOPE_OP_LOG, with(b, TOPE_OP_MAX, columns[i], 1e-7));
    radius = tope_unary(b, TOPE_OP_SQRT, with(b, TOPE_OP_MUL, radius, -2));
    tope_value angle = with(b, TOPE_OP_MUL, columns[i + 1], 2 * M_PI);
    columns[i] = multiply(b, radius, tope_unary(b, TOPE_OP_SIN, angle));
    columns[i + 1] = multiply(b, radius, tope_unary(b, TOPE_OP_COS, angle));
  }
  tope_value all = tope_reshape(b, tope_concat(b, columns, WORDS, 1), SHAPE(blocks * WORDS));
  return tope_reshape(b, tope_slice_along(b, all, 0, 0, count), &shape);
}

const tope_rule tope_tfl_random_rules[] = {
    {"tfl.random_standard_normal", 1, 1, random_floats, true},
    {"tfl.random_uniform", 1, 1, random_floats, false},
    {0},
};
