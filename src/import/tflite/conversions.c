/* From one element type, or one quantisation, to another. */
#include <math.h>

#include "import/tflite/rules.h"

static tope_value bitcast(const tope_site *s) {
  return tope_regroup_bits(s->b, s->in[0], s->type.dtype);
}

static tope_value requantize(const tope_site *s) {
  tope_builder *b = s->b;
  tope_tfl_quant in = tope_tfl_input_quant(s, 0), out = tope_tfl_output_quant(s);
  tope_value x = tope_tfl_centered(b, s->in[0], &in, TOPE_I32);
  tope_tfl_multiplier m = tope_tfl_split_multiplier(in.scale / out.scale);
  x = in.dtype == TOPE_I32
          ? tope_tfl_scale(b, x, scalar(b, TOPE_I32, (double)m.value), scalar(b, TOPE_I32, m.shift))
          : tope_tfl_rescale_by(b, x, &m, 1);
  return tope_tfl_saturate(b, x, &out, TOPE_TFL_NONE);
}

static tope_value quantize(const tope_site *s) {
  tope_builder *b = s->b;
  if (!holds_floats(s->in[0])) return requantize(s);
  tope_tfl_quant out = tope_tfl_quant_of(s->op->results.at[0]->type);
  if (!tope_tfl_expect(s, out.count > 0, "a result that is quantised")) return NULL;
  tope_type floats = tope_retype(&s->in[0]->type, TOPE_F32);
  tope_value x = tope_convert(b, s->in[0], TOPE_F32);
  x = tope_unary(b, TOPE_OP_ROUND,
                 apply(b, TOPE_OP_DIV, x, tope_tfl_scales(b, &out, &floats, out.axis)));
  x = add(b, x, tope_tfl_zeros(b, &out, &floats, out.axis));
  return tope_convert(b, clamp(b, x, out.min, out.max), out.dtype);
}

static tope_value dequantize(const tope_site *s) {
  tope_tfl_quant in = tope_tfl_quant_of(s->op->operands.at[0]->type);
  if (!tope_tfl_expect(s, in.count || holds_floats(s->in[0]), "floats, or integers with a scale"))
    return NULL;
  return tope_convert(s->b, tope_tfl_dequantize(s->b, s->in[0], &in), s->type.dtype);
}

/* Each run of `block_size` elements of a row has a scale, and perhaps a zero point. */
static tope_value dequantize_blocks(const tope_site *s) {
  tope_builder *b = s->b;
  const tope_type *type = &s->in[0]->type;
  int64_t size = tope_int_attr(s, "block_size");
  if (!tope_tfl_expect(s, size > 0 && type->rank && type->dims[type->rank - 1] % size == 0,
                       "rows of whole blocks"))
    return NULL;
  int64_t blocks = tope_type_count(type) / size;
  tope_value x = tope_convert(b, tope_reshape(b, s->in[0], SHAPE(blocks, size)), TOPE_F32);
  if (s->count > 2)
    x = subtract(b, x, tope_convert(b, tope_reshape(b, s->in[2], SHAPE(blocks, 1)), TOPE_F32));
  x = multiply(b, x, tope_convert(b, tope_reshape(b, s->in[1], SHAPE(blocks, 1)), TOPE_F32));
  return tope_reshape(b, x, type);
}

/* Rounds to a grid that is nudged so that 0 lies on it. */
static tope_value fake_quantize(const tope_site *s) {
  tope_builder *b = s->b;
  float min = tope_tfl_real_option(s, "min"), max = tope_tfl_real_option(s, "max");
  int64_t bits = tope_tfl_option(s, "bits");
  if (!tope_tfl_expect(s, min < max && bits >= 2 && bits <= 16, "min below max, and 2 to 16 bits"))
    return NULL;
  float first = tope_tfl_option(s, "narrow_range") ? 1 : 0, last = (float)((1 << bits) - 1);
  float scale = (max - min) / (last - first),
        zero = roundf(fminf(fmaxf(first - min / scale, first), last));
  float low = (first - zero) * scale, high = (last - zero) * scale;
  tope_value steps =
      with(b, TOPE_OP_MUL, offset_by(b, clamp(b, s->in[0], low, high), -low), 1 / scale);
  return offset_by(b, with(b, TOPE_OP_MUL, tope_unary(b, TOPE_OP_ROUND, steps), scale), low);
}

/* The reader has expanded every sparse tensor. */
static tope_value densify(const tope_site *s) { return s->in[0]; }

const tope_rule tope_tfl_conversion_rules[] = {
    {"tfl.bitcast", 1, 1, bitcast},
    {"tfl.cast", 1, 1, tope_convert_rule},
    {"tfl.densify", 1, 1, densify},
    {"tfl.dequantize", 1, 1, dequantize},
    {"tfl.dequantize_blocks", TOPE_ANY - 2, 1, dequantize_blocks},
    {"tfl.fake_quant", 1, 1, fake_quantize},
    {"tfl.quantize", 1, 1, quantize},
    {0},
};
