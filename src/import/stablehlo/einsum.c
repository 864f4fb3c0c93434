/* Sums of products that a formula such as ij,jk->ik describes, in terms of dot_general. */
#include <string.h>

#include "import/stablehlo/stablehlo.h"

/* An operand or the result of an einsum, with a character for each axis. */
typedef struct {
  tope_value value;
  char labels[2 * TOPE_MAX_RANK + 1];
} term;

static int place_of(const term *t, char label) {
  const char *found = strchr(t->labels, label);
  return found ? (int)(found - t->labels) : -1;
}

/* The axes under `...` are labelled 1, 2, ... from the right, which no letter is. */
static void read_labels(const tope_site *s, const char *text, size_t length, int rank, term *t) {
  int letters = 0, count = 0;
  for (size_t i = 0; i < length; i++) letters += text[i] != '.' && text[i] != ' ';
  for (size_t i = 0; i < length && letters <= rank && count <= rank; i++) {
    if (tope_starts_with(text + i, "...")) {
      for (int hidden = rank - letters; hidden > 0; hidden--) t->labels[count++] = (char)hidden;
      i += 2;
    } else if (text[i] != ' ') {
      t->labels[count++] = text[i];
    }
  }
  tope_require(s, count == rank && letters <= rank, "expected %d labels, found '%.*s'", rank,
               (int)length, text);
}

/* Takes the diagonal where a label repeats, and sums over the labels that nothing else has. */
static void simplify_term(const tope_site *s, term *t, const term *other, const term *result) {
  const tope_type *type = &t->value->type;
  term distinct = {0}, kept = {0};
  tope_type space = {.dtype = TOPE_I64};
  uint32_t summed = 0;
  for (int i = 0; i < type->rank; i++) {
    char label = t->labels[i];
    int64_t first = type->dims[place_of(t, label)];
    tope_require(s, first == type->dims[i], "the sizes of '%c' differ: %" PRId64 " and %" PRId64,
                 label, first, type->dims[i]);
    if (place_of(t, label) < i) continue;
    if (place_of(other, label) < 0 && place_of(result, label) < 0) {
      summed |= 1U << space.rank;
    } else {
      kept.labels[strlen(kept.labels)] = label;
    }
    distinct.labels[space.rank] = label;
    space.dims[space.rank++] = first;
  }
  kept.value = t->value;
  if (space.rank < type->rank) {
    tope_value places[TOPE_MAX_RANK];
    for (int i = 0; i < type->rank; i++)
      places[i] = tope_iota(s->b, &space, place_of(&distinct, t->labels[i]));
    kept.value = tope_gather(s->b, t->value, &space, places);
  }
  kept.value = tope_reduce(s->b, TOPE_OP_ADD,
                           tope_convert(s->b, kept.value, tope_hlo_product_type(s)), summed);
  *t = kept;
}

static term multiply_terms(const tope_site *s, const term *x, const term *y, const term *result) {
  int64_t axes[4][TOPE_MAX_RANK];
  tope_hlo_factor lhs = {x->value, {0, axes[0]}, {0, axes[1]}},
                  rhs = {y->value, {0, axes[2]}, {0, axes[3]}};
  term product = {0};
  int count = 0;
  for (int i = 0; x->labels[i]; i++) {
    int partner = place_of(y, x->labels[i]);
    if (partner < 0) continue;
    if (place_of(result, x->labels[i]) >= 0) {
      axes[0][lhs.batching.count++] = i;
      axes[2][rhs.batching.count++] = partner;
      product.labels[count++] = x->labels[i];
    } else {
      axes[1][lhs.contracting.count++] = i;
      axes[3][rhs.contracting.count++] = partner;
    }
  }
  for (const char *label = x->labels; *label; label++) {
    if (place_of(y, *label) < 0) product.labels[count++] = *label;
  }
  for (const char *label = y->labels; *label; label++) {
    if (place_of(x, *label) < 0) product.labels[count++] = *label;
  }
  product.value = tope_hlo_contract(s, lhs, rhs, tope_hlo_product_type(s));
  return product;
}

static tope_value einsum(const tope_site *s) {
  const char *config = tope_string_attr(s, "einsum_config"), *arrow = strstr(config, "->");
  const char *comma = strchr(config, ',');
  if (!arrow || (s->count == 2 ? !comma || comma > arrow : comma != NULL)) {
    return tope_build_fail(s->b, TOPE_INVALID, "expected a formula such as '%s', found '%s'",
                           s->count == 2 ? "ij,jk->ik" : "ij->ji", config);
  }
  term x = {s->in[0]}, y = {s->in[s->count - 1]}, result = {0};
  read_labels(s, config, (size_t)((comma ? comma : arrow) - config), x.value->type.rank, &x);
  if (comma) read_labels(s, comma + 1, (size_t)(arrow - comma - 1), y.value->type.rank, &y);
  read_labels(s, arrow + 2, strlen(arrow + 2), s->type.rank, &result);
  if (!tope_site_ok(s)) return NULL;
  simplify_term(s, &x, &y, &result);
  if (comma) {
    simplify_term(s, &y, &x, &result);
    x = multiply_terms(s, &x, &y, &result);
  }
  int64_t order[TOPE_MAX_RANK] = {0};
  for (int i = 0; result.labels[i]; i++) {
    order[i] = place_of(&x, result.labels[i]);
    tope_require(s, order[i] >= 0 && place_of(&result, result.labels[i]) == i,
                 "expected distinct labels of the operands after '->', found '%s'", config);
  }
  return tope_site_ok(s) ? tope_convert(s->b, tope_transpose(s->b, x.value, order), s->type.dtype)
                         : NULL;
}

const tope_rule tope_hlo_einsum_rules[] = {
    {"stablehlo.einsum", 2, 1, einsum, 0},
    {"stablehlo.unary_einsum", 1, 1, einsum, 0},
    {0},
};
