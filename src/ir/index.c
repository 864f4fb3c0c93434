/* The algebra of indices. Every rule here is exact; where none applies, a digit remains. */
#include "ir/index.h"

#include <stdlib.h>

static tope_index *new_index(tope_arena *arena, int64_t offset, int capacity) {
  tope_index *x = tope_alloc(arena, 1, sizeof(tope_index) + (size_t)capacity * sizeof(tope_term));
  x->offset = offset;
  return x;
}

const tope_index *tope_index_constant(tope_arena *arena, int64_t value) {
  static const tope_index zero;
  return value ? new_index(arena, value, 0) : &zero;
}

static bool is_zero(const tope_index *x) { return !x->count && !x->offset; }

static const tope_index *from_atom(tope_arena *arena, tope_term atom) {
  tope_index *x = new_index(arena, 0, 1);
  atom.scale = 1;
  if (atom.extent != 1) x->terms[x->count++] = atom;
  return x;
}

const tope_index *tope_index_axis(tope_arena *arena, int axis, int64_t extent) {
  return from_atom(arena, (tope_term){.kind = TOPE_ATOM_AXIS, .axis = axis, .extent = extent});
}

const tope_index *tope_index_value(tope_arena *arena, void *value, int64_t extent) {
  return from_atom(arena, (tope_term){.kind = TOPE_ATOM_VALUE, .value = value, .extent = extent});
}

static bool same_atom(const tope_term *a, const tope_term *b) {
  return a->kind == b->kind && a->extent == b->extent && a->axis == b->axis &&
         a->value == b->value && a->divisor == b->divisor &&
         (a->kind != TOPE_ATOM_DIGIT || tope_index_equal(a->base, b->base));
}

bool tope_index_equal(const tope_index *x, const tope_index *y) {
  if (x == y) return true;
  if (x->offset != y->offset || x->count != y->count) return false;
  for (const tope_term *a = x->terms; a < x->terms + x->count; a++) {
    const tope_term *b = y->terms, *end = y->terms + y->count;
    while (b < end && !(a->scale == b->scale && same_atom(a, b))) b++;
    if (b == end) return false;
  }
  return true;
}

void tope_index_range(const tope_index *x, int64_t *lowest, int64_t *highest) {
  *lowest = *highest = x->offset;
  for (const tope_term *t = x->terms; t < x->terms + x->count; t++) {
    *(t->scale < 0 ? lowest : highest) += t->scale * (t->extent - 1);
  }
}

static int64_t highest_of(const tope_index *x) {
  int64_t lowest, highest;
  tope_index_range(x, &lowest, &highest);
  return highest;
}

bool tope_digit_wraps(const tope_term *digit) {
  return highest_of(digit->base) / digit->divisor >= digit->extent;
}

static void remove_term(tope_index *x, int at) {
  x->count--;
  for (int i = at; i < x->count; i++) x->terms[i] = x->terms[i + 1];
}

static void add_term(tope_index *x, tope_term term) {
  int at = 0;
  while (at < x->count && !same_atom(&x->terms[at], &term)) at++;
  if (at == x->count) {
    x->terms[x->count++] = term;
  } else {
    x->terms[at].scale += term.scale;
  }
  if (x->terms[at].scale == 0) remove_term(x, at);
}

/* Two neighbouring digits of one number, at their place values, are one wider digit. */
static const tope_index *join_digits(tope_arena *arena, tope_index *x) {
  for (int i = 0; i < x->count; i++) {
    for (int j = 0; j < x->count && x->terms[i].kind == TOPE_ATOM_DIGIT; j++) {
      tope_term low = x->terms[i], high = x->terms[j];
      if (high.kind != TOPE_ATOM_DIGIT || high.divisor != low.divisor * low.extent ||
          high.scale != low.scale * low.extent || !tope_index_equal(low.base, high.base)) {
        continue;
      }
      remove_term(x, i > j ? i : j);
      remove_term(x, i > j ? j : i);
      return tope_index_add(
          arena, x, low.scale,
          tope_index_digit(arena, low.base, low.divisor, low.extent * high.extent));
    }
  }
  return x;
}

const tope_index *tope_index_add(tope_arena *arena, const tope_index *x, int64_t scale,
                                 const tope_index *y) {
  if (is_zero(y)) return x;
  if (is_zero(x) && scale == 1) return y;
  tope_index *sum = new_index(arena, x->offset + scale * y->offset, x->count + y->count);
  for (int i = 0; i < x->count; i++) sum->terms[sum->count++] = x->terms[i];
  for (int i = 0; i < y->count; i++) {
    tope_term term = y->terms[i];
    term.scale *= scale;
    add_term(sum, term);
  }
  return join_digits(arena, sum);
}

static int64_t floor_div(int64_t a, int64_t b) { return a / b - (a % b < 0); }

/* x = unit * whole + rest, where the lowest value of rest is in [0, unit). */
typedef struct {
  const tope_index *whole, *rest;
} split;

static split split_by(tope_arena *arena, const tope_index *x, int64_t unit) {
  int multiples = 0;
  for (int i = 0; i < x->count; i++) multiples += x->terms[i].scale % unit == 0;
  tope_index *whole = new_index(arena, 0, multiples),
             *rest = new_index(arena, x->offset, x->count - multiples);
  for (int i = 0; i < x->count; i++) {
    tope_term term = x->terms[i];
    tope_index *side = term.scale % unit == 0 ? whole : rest;
    if (side == whole) term.scale /= unit;
    side->terms[side->count++] = term;
  }
  int64_t lowest, highest;
  tope_index_range(rest, &lowest, &highest);
  whole->offset = floor_div(lowest, unit);
  rest->offset -= whole->offset * unit;
  return (split){whole, rest};
}

/* A proper factor of `unit` by which x splits with no carry, or 0. */
static int64_t clean_factor(tope_arena *arena, const tope_index *x, int64_t unit, split *parts) {
  for (int i = 0; i < x->count; i++) {
    int64_t factor = tope_gcd(llabs(x->terms[i].scale), unit);
    if (factor <= 1) continue;
    *parts = split_by(arena, x, factor);
    if (highest_of(parts->rest) < factor) return factor;
  }
  return 0;
}

/* The digit that x consists of, if cutting it at `unit` leaves digits of the same number. */
static const tope_term *lone_digit(const tope_index *x, int64_t unit) {
  const tope_term *t = x->terms;
  bool lone = x->count == 1 && x->offset == 0 && t->kind == TOPE_ATOM_DIGIT && t->scale == 1;
  return lone && (t->extent % unit == 0 || !tope_digit_wraps(t)) ? t : NULL;
}

static const tope_index *raw_digit(tope_arena *arena, const tope_index *base, int64_t divisor,
                                   int64_t extent) {
  return from_atom(
      arena,
      (tope_term){.kind = TOPE_ATOM_DIGIT, .base = base, .divisor = divisor, .extent = extent});
}

static bool stays_below(const tope_index *x, int64_t unit) {
  int64_t lowest, highest;
  tope_index_range(x, &lowest, &highest);
  return lowest >= 0 && highest < unit;
}

static const tope_index *divide(tope_arena *arena, const tope_index *x, int64_t unit) {
  if (unit == 1) return x;
  split parts = split_by(arena, x, unit), finer;
  int64_t extent = highest_of(parts.rest) / unit + 1;
  if (extent == 1) return parts.whole;
  int64_t factor = clean_factor(arena, parts.rest, unit, &finer);
  const tope_term *digit = lone_digit(parts.rest, unit);
  const tope_index *carry = factor  ? divide(arena, finer.whole, unit / factor)
                            : digit ? raw_digit(arena, digit->base, digit->divisor * unit, extent)
                                    : raw_digit(arena, parts.rest, unit, extent);
  return tope_index_add(arena, parts.whole, 1, carry);
}

static const tope_index *modulo(tope_arena *arena, const tope_index *x, int64_t unit) {
  if (stays_below(x, unit)) return x;
  const tope_index *rest = split_by(arena, x, unit).rest;
  if (highest_of(rest) < unit) return rest;
  split finer;
  int64_t factor = clean_factor(arena, rest, unit, &finer);
  if (factor) {
    return tope_index_add(arena, finer.rest, factor, modulo(arena, finer.whole, unit / factor));
  }
  const tope_term *digit = lone_digit(rest, unit);
  return raw_digit(arena, digit ? digit->base : rest, digit ? digit->divisor : 1, unit);
}

const tope_index *tope_index_digit(tope_arena *arena, const tope_index *x, int64_t divisor,
                                   int64_t extent) {
  if (extent == 1) return tope_index_constant(arena, 0);
  return modulo(arena, divide(arena, x, divisor), extent);
}

const tope_index *tope_index_substitute(tope_arena *arena, const tope_index *x,
                                        const tope_index *const replacements[TOPE_MAX_AXES]) {
  const tope_index *sum = tope_index_constant(arena, x->offset);
  for (const tope_term *t = x->terms; t < x->terms + x->count; t++) {
    const tope_index *atom = t->kind == TOPE_ATOM_AXIS ? replacements[t->axis] : NULL;
    if (t->kind == TOPE_ATOM_DIGIT) {
      const tope_index *base = tope_index_substitute(arena, t->base, replacements);
      atom = tope_index_digit(arena, base, t->divisor, t->extent);
    }
    sum = tope_index_add(arena, sum, t->scale, atom ? atom : from_atom(arena, *t));
  }
  return sum;
}

int64_t tope_index_size(const tope_index *x) {
  int64_t size = x->count;
  for (const tope_term *t = x->terms; t < x->terms + x->count; t++)
    size += t->kind == TOPE_ATOM_DIGIT ? tope_index_size(t->base) : 0;
  return size;
}

tope_axis_set tope_index_axes(const tope_index *x) {
  tope_axis_set axes = 0;
  for (const tope_term *t = x->terms; t < x->terms + x->count; t++) {
    if (t->kind == TOPE_ATOM_AXIS) axes |= TOPE_AXIS_BIT(t->axis);
    if (t->kind == TOPE_ATOM_DIGIT) axes |= tope_index_axes(t->base);
  }
  return axes;
}

bool tope_index_stride(const tope_index *x, int axis, int64_t *stride) {
  *stride = 0;
  for (const tope_term *t = x->terms; t < x->terms + x->count; t++) {
    if (t->kind == TOPE_ATOM_AXIS && t->axis == axis) *stride = t->scale;
    if (t->kind == TOPE_ATOM_DIGIT && tope_index_axes(t->base) & TOPE_AXIS_BIT(axis)) return false;
  }
  return true;
}

int64_t tope_index_evaluate(const tope_index *x, const int64_t *axis_values) {
  int64_t sum = x->offset;
  for (const tope_term *t = x->terms; t < x->terms + x->count; t++) {
    sum += t->scale * (t->kind == TOPE_ATOM_DIGIT
                           ? tope_index_evaluate(t->base, axis_values) / t->divisor % t->extent
                           : axis_values[t->axis]);
  }
  return sum;
}
