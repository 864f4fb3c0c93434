/* Random bits. Counters are dealt out to the elements as XLA does it, so that a seed gives the same
 * bits here as there. */
#include "import/stablehlo/stablehlo.h"
#include "ir/formula.h"

/* All three are u64 scalars. Only Philox uses the high half of the counter. */
typedef struct {
  tope_builder *b;
  tope_value key, low, high;
} generator;

static tope_value join(tope_builder *b, const tope_value *words) {
  tope_value high = tope_with_bits(b, TOPE_OP_SHL, tope_convert(b, words[1], TOPE_U64), 32);
  return tope_binary(b, TOPE_OP_OR, tope_convert(b, words[0], TOPE_U64), high);
}

static tope_value spread(tope_builder *b, tope_value scalar, tope_value like) {
  return like ? tope_broadcast(b, scalar, &like->type, NULL) : NULL;
}

/* The counter moved on by `steps`, in their shape. */
static generator advanced(const generator *g, tope_value steps) {
  tope_builder *b = g->b;
  tope_value low = plus(b, spread(b, g->low, steps), steps);
  tope_value carry = tope_convert(b, tope_binary(b, TOPE_OP_LT, low, steps), TOPE_U64);
  return (generator){b, spread(b, g->key, steps), low, plus(b, spread(b, g->high, steps), carry)};
}

/* A generator for each place of `shape`, in row-major order. `g` moves past them all. */
static generator deal(generator *g, const tope_type *shape) {
  tope_builder *b = g->b;
  tope_type flat = {.dtype = TOPE_U64, .rank = 1, .dims = {tope_type_count(shape)}};
  generator dealt = advanced(g, tope_reshape(b, tope_iota(b, &flat, 0), shape));
  *g =
      advanced(g, tope_splat(b, &(tope_type){.dtype = TOPE_U64}, (tope_scalar){.i = flat.dims[0]}));
  return dealt;
}

/* The parts, which are [outer, places, inner], take turns along the middle axis, of which `size`
 * places are kept. */
static tope_value interleave(tope_builder *b, tope_value *parts, int count, int64_t size) {
  if (b->status != TOPE_OK) return NULL;
  tope_type shape = parts[0]->type;
  tope_type apart = {.rank = 4, .dims = {shape.dims[0], shape.dims[1], 1, shape.dims[2]}};
  for (int i = 0; i < count; i++) parts[i] = tope_reshape(b, parts[i], &apart);
  shape.dims[1] *= count;
  tope_value all = tope_reshape(b, tope_concat(b, parts, count, 2), &shape);
  shape.dims[1] = size;
  return tope_slice(b, all, &shape, (int64_t[]){0, 0, 0}, NULL);
}

/* The first axis of even size, or else the longest. */
static int axis_to_halve(const tope_type *shape) {
  int longest = 0;
  for (int axis = 0; axis < shape->rank; axis++) {
    if (shape->dims[axis] % 2 == 0) return axis;
    if (shape->dims[axis] > shape->dims[longest]) longest = axis;
  }
  return longest;
}

/* Each of these two gives u64 if `is_wide`, else u32. */
static tope_value threefry_bits(generator *g, const tope_type *shape, bool is_wide) {
  int axis = axis_to_halve(shape);
  tope_type grid = {.rank = 3, .dims = {1, 1, 1}};
  for (int i = 0; i < shape->rank; i++) grid.dims[(i >= axis) + (i > axis)] *= shape->dims[i];
  int64_t size = grid.dims[1];
  if (!is_wide) grid.dims[1] = tope_ceil_div(size, 2);
  generator each = deal(g, &grid);
  tope_value words[2];
  tope_split_words(g->b, each.low, words);
  tope_threefry(g->b, each.key, words);
  return tope_reshape(g->b, is_wide ? join(g->b, words) : interleave(g->b, words, 2, size), shape);
}

static tope_value philox_bits(generator *g, const tope_type *shape, bool is_wide) {
  int per_counter = is_wide ? 2 : 4;
  int64_t size = tope_type_count(shape);
  generator each =
      deal(g, &(tope_type){.rank = 3, .dims = {1, tope_ceil_div(size, per_counter), 1}});
  tope_value words[4];
  tope_split_words(g->b, each.low, words);
  tope_split_words(g->b, each.high, words + 2);
  tope_philox(g->b, each.key, words);
  if (is_wide) {
    words[0] = join(g->b, words);
    words[1] = join(g->b, words + 2);
  }
  return tope_reshape(g->b, interleave(g->b, words, per_counter, size), shape);
}

/* IREE also takes a state of four 32-bit words, in which the counter's high half comes first. */
static tope_value swap_counter_halves(tope_builder *b, tope_value words) {
  tope_value order = tope_ints_constant(b, TOPE_I64, 1, (tope_ints){4, (int64_t[]){0, 1, 3, 2}});
  return tope_take_along(b, words, order, 0);
}

/* The state is a key and then a counter of one or two 64-bit words. */
static tope_nodes generate_bits(const tope_site *s, const tope_type *output) {
  enum { DEFAULT, THREE_FRY, PHILOX };
  static const char *const algorithms[] = {"DEFAULT", "THREE_FRY", "PHILOX", NULL};
  tope_builder *b = s->b;
  const tope_type *given = &s->in[0]->type;
  bool is_threefry = tope_optional_attr(s, "rng_algorithm") &&
                     tope_choice_attr(s, "rng_algorithm", algorithms) == THREE_FRY;
  int width = tope_dtype_bits(given->dtype);
  int64_t count = width == 32 && given->dims[0] == 4 ? 2 : width == 64 ? given->dims[0] : 0;
  tope_require(s,
               given->rank == 1 && tope_dtype_kind(given->dtype) & TOPE_KIND_INTEGER &&
                   (count == 2 || (count == 3 && !is_threefry)),
               "expected a state of 2%s 64-bit integers, found %s", is_threefry ? "" : " or 3",
               TOPE_TYPE_TEXT(given));
  tope_dtype bits = tope_bits_type(output->dtype, TOPE_KIND_UNSIGNED);
  tope_nodes results = {0};
  if (!tope_require(
          s, tope_dtype_kind(bits) == TOPE_KIND_UNSIGNED && !tope_is_complex(output->dtype),
          "expected integers or floats as the output, found %s", tope_dtype_name(output->dtype)))
    return results;

  tope_type packed = {.dtype = TOPE_U64, .rank = 1, .dims = {count}},
            one = {.rank = 1, .dims = {1}};
  tope_value state = width == 64 ? tope_bitcast(b, s->in[0], TOPE_U64)
                                 : tope_reinterpret(b, swap_counter_halves(b, s->in[0]), &packed);
  tope_value words[3];
  /* With two words, the key is the counter's high half too. */
  for (int i = 0; i < 3; i++) {
    words[i] = tope_reshape(b, tope_slice(b, state, &one, (int64_t[]){i < count ? i : 0}, NULL),
                            &(tope_type){0});
  }
  generator g = {b, words[0], words[1], words[2]};
  tope_value drawn = (is_threefry ? threefry_bits : philox_bits)(&g, output, bits == TOPE_U64);
  tope_value next[] = {tope_reshape(b, g.key, &one), tope_reshape(b, g.low, &one),
                       tope_reshape(b, g.high, &one)};
  state = tope_concat(b, next, (int)count, 0);
  TOPE_PUSH(b->arena, results,
            width == 64 ? tope_bitcast(b, state, given->dtype)
                        : swap_counter_halves(b, tope_reinterpret(b, state, given)));
  TOPE_PUSH(b->arena, results, tope_bitcast(b, tope_convert(b, drawn, bits), output->dtype));
  return results;
}

static tope_value bit_generator(const tope_site *s) {
  tope_type output;
  if (!tope_hlo_static_result(s, 1, &output)) return NULL;
  return tope_define_all(s, generate_bits(s, &output));
}

tope_nodes tope_hlo_dynamic_random_bits(const tope_site *s, const tope_type *types) {
  if (!tope_require(s, s->count == 2 && s->op->results.count == 2,
                    "expected a state and a shape, and two results"))
    return (tope_nodes){0};
  tope_type output = types[1];
  return tope_hlo_known_shape(s, s->in[1], &output) ? generate_bits(s, &output) : (tope_nodes){0};
}

tope_value tope_hlo_fresh_bits(const tope_site *s, const tope_type *shape) {
  static const char counter[] = "tope.random_counter";
  tope_type word = {.dtype = TOPE_U64};
  tope_value zero = tope_splat(s->b, &word, (tope_scalar){0});
  generator g = {s->b, zero, tope_load_global(s->im, counter, &word), zero};
  tope_value bits = threefry_bits(&g, shape, true);
  tope_store_global(s->im, counter, g.low);
  return bits;
}

const tope_rule tope_hlo_random_rules[] = {
    {"stablehlo.rng_bit_generator", 1, 2, bit_generator, 0},
    {0},
};
