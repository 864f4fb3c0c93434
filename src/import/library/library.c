/* Fourier transforms, Cholesky's factorisation and triangular systems. The last two are brought to
 * one form each by transposing, and are computed in f64 whatever their type. */
#include "import/library/library.h"

#include <assert.h>
#include <inttypes.h>

tope_nodes tope_call_library(tope_builder *b, const char *name, const tope_value *operands,
                             int count, const tope_type *types, int type_count, tope_ints options) {
  if (b->status != TOPE_OK) return (tope_nodes){0};
  assert(types || !type_count);
  tope_tensor *tensors = TOPE_NEW(b->arena, tope_tensor, count + type_count);
  for (int i = 0; i < count; i++) tensors[i].type = operands[i]->type;
  for (int i = 0; i < type_count; i++) tensors[count + i].type = types[i];
  tope_library_call call = {name,          "",    options.at, tensors, tensors + count,
                            options.count, count, type_count};
  tope_build_adopt(b, tope_check_library_call(&call, b->loc, b->err));
  return tope_emit_call(
      b, operands, count,
      &(tope_attrs){.text = name, .options = options, .types = types, .type_count = type_count});
}

tope_value tope_fft(tope_builder *b, tope_value x, tope_fft_kind kind, tope_ints lengths) {
  if (!x) return NULL;
  tope_type type = x->type;
  if (lengths.count < 1 || lengths.count > type.rank) {
    return tope_build_fail(b, TOPE_INVALID, "cannot transform %d axes of %s", lengths.count,
                           TOPE_TYPE_TEXT(&type));
  }
  int64_t *dims = type.dims + type.rank - lengths.count, *last = &type.dims[type.rank - 1];
  if (kind == TOPE_IRFFT) *last = lengths.at[lengths.count - 1];
  for (int i = 0; i < lengths.count && kind >= TOPE_RFFT; i++) {
    if (dims[i] == lengths.at[i] && dims[i] >= 0) continue;
    return tope_build_fail(b, TOPE_INVALID, "the length %" PRId64 " does not suit %s",
                           lengths.at[i], TOPE_TYPE_TEXT(&x->type));
  }
  if (kind == TOPE_IRFFT) type.dtype = tope_part_dtype(type.dtype);
  if (kind == TOPE_RFFT) {
    type.dtype = type.dtype == TOPE_F64 ? TOPE_C128 : TOPE_C64;
    *last = *last ? *last / 2 + 1 : 0;
  }
  return tope_first(tope_call_library(b, "fft", &x, 1, &type, 1,
                                      (tope_ints){2, (int64_t[]){kind, lengths.count}}));
}

static tope_value fft(const tope_site *s) {
  static const char *const kinds[] = {"FFT", "IFFT", "RFFT", "IRFFT", NULL};
  tope_fft_kind kind = (tope_fft_kind)tope_choice_attr(s, "fft_type", kinds);
  return tope_fft(s->b, s->in[0], kind, tope_ints_attr(s, "fft_length", TOPE_ANY));
}

static bool are_square(tope_builder *b, const tope_type *a) {
  if (a->rank >= 2 && a->dims[a->rank - 2] == a->dims[a->rank - 1] &&
      tope_dtype_kind(a->dtype) & TOPE_KIND_INEXACT)
    return true;
  tope_build_fail(b, TOPE_INVALID,
                  "expected square matrices of floats or complex numbers, found %s",
                  TOPE_TYPE_TEXT(a));
  return false;
}

static tope_value in_f64(tope_builder *b, tope_value x, bool transposes) {
  x = tope_convert(b, x, tope_is_complex(x->type.dtype) ? TOPE_C128 : TOPE_F64);
  return transposes ? tope_transpose_matrices(b, x) : x;
}

static tope_value as_operand(tope_builder *b, tope_value x, bool transposes, tope_value like) {
  return tope_convert(b, transposes ? tope_transpose_matrices(b, x) : x, like->type.dtype);
}

/* If A^T = U^H U, then A = L L^H with L = U^T. */
static tope_value cholesky(const tope_site *s) {
  bool is_lower = tope_flag_attr(s, "lower");
  tope_value a = are_square(s->b, &s->in[0]->type) ? in_f64(s->b, s->in[0], is_lower) : NULL;
  if (!a) return NULL;
  tope_value u =
      tope_first(tope_call_library(s->b, "cholesky", &a, 1, &a->type, 1, (tope_ints){0}));
  return as_operand(s->b, u, is_lower, s->in[0]);
}

/* X A = B is A^T X^T = B^T. */
static tope_value triangular_solve(const tope_site *s) {
  enum { PLAIN, TRANSPOSE, ADJOINT };
  static const char *const forms[] = {"NO_TRANSPOSE", "TRANSPOSE", "ADJOINT", NULL};
  tope_builder *b = s->b;
  const tope_type *a = &s->in[0]->type, *given = &s->in[1]->type;
  if (!are_square(b, a)) return NULL;
  int form = tope_choice_attr(s, "transpose_a", forms);
  bool is_right = !tope_int_attr(s, "left_side"), transposes = (form != PLAIN) != is_right;
  tope_type expected = *a;
  int free_axis = a->rank - 1 - is_right;
  if (given->rank == a->rank) expected.dims[free_axis] = given->dims[free_axis];
  if (!tope_type_equal(&expected, given)) {
    return tope_build_fail(b, TOPE_INVALID, "cannot solve %s for %s", TOPE_TYPE_TEXT(a),
                           TOPE_TYPE_TEXT(given));
  }
  int64_t options[] = {(tope_int_attr(s, "lower") != 0) != transposes,
                       tope_int_attr(s, "unit_diagonal") != 0};
  tope_value operands[] = {in_f64(b, s->in[0], transposes), in_f64(b, s->in[1], is_right)};
  if (form == ADJOINT) operands[0] = tope_conjugate(b, operands[0]);
  if (!operands[0] || !operands[1]) return NULL;
  tope_value x = tope_first(tope_call_library(b, "triangular_solve", operands, 2,
                                              &operands[1]->type, 1, (tope_ints){2, options}));
  return as_operand(b, x, is_right, s->in[1]);
}

const tope_rule tope_library_rules[] = {
    {"stablehlo.cholesky", 1, 1, cholesky},
    {"stablehlo.fft", 1, 1, fft},
    {"stablehlo.triangular_solve", 2, 1, triangular_solve},
    {0},
};
