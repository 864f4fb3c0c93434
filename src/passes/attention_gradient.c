/* Finds attention's gradient in an exported training step. Frameworks spell the softmax's part of
 * it in many ways, so that is not matched op by op, but multiplied out. In each row, with E the
 * exponentials, G the gradient of the weights, Z = sum(E) and S = sum(E G), the gradient of the
 * scores is whatever comes to E G / Z - E S / Z^2. */
#include <math.h>
#include <string.h>

#include "ir/formula.h"
#include "ir/index.h"
#include "passes/attention.h"

enum { E, G, Z, S, KEPT /* 1 where the mask keeps a score, else 0. */, SYMBOLS };
enum { MOST_TERMS = 4, MOST_NODES = 64 };

typedef struct {
  double factor;
  int powers[SYMBOLS];
} term;

/* No terms: the node is no such sum. */
typedef struct {
  int count;
  term terms[MOST_TERMS];
} polynomial;

/* A batch of matrices, as places in what lies under its views. */
typedef struct {
  const tope_node *base;
  const tope_index *position;
} matrices;

/* One attention, and what is known of its gradient. */
typedef struct {
  tope_attention_match match;
  tope_rows rows;
  const tope_node *of_weights; /* The product that gives G. */
  bool is_flipped;             /* Whether that gives its transpose. */
  int of_out;                  /* Which of its operands is the gradient of the result. */
  int budget;
  tope_value raised;
} attention;

/* A product that is one of the three gradients, but for a factor and perhaps a transpose. */
typedef struct {
  attention *a;
  const tope_node *product;
  int result, side; /* `side` is the operand that has the scores' shape. */
  double factor;
} gradient;

typedef TOPE_LIST(gradient) gradients;

typedef struct {
  const tope_graph *graph;
  const tope_nodes *users;
  const gradient **known; /* By node. */
} search;

static matrices matrices_of(tope_arena *arena, const tope_node *node, bool flips) {
  const tope_index *at[3];
  for (int axis = 0; axis < 3; axis++)
    at[axis] = tope_index_axis(arena, flips && axis ? 3 - axis : axis, node->type.dims[axis]);
  matrices m = {.position = tope_index_flatten(arena, at, &node->type)};
  m.base = tope_index_through_views(arena, node, &m.position);
  return m;
}

static bool are_same(tope_arena *arena, const tope_node *x, bool flips_x, const tope_node *y,
                     bool flips_y) {
  matrices first = matrices_of(arena, x, flips_x), second = matrices_of(arena, y, flips_y);
  return first.base == second.base && tope_index_equal(first.position, second.position) &&
         x->type.dims[0] == y->type.dims[0] && tope_node_count(x) == tope_node_count(y) &&
         x->type.dims[1 + flips_x] == y->type.dims[1 + flips_y];
}

/* Whether an operand, or its transpose, is all of its base in the order [batch, query, key]. */
static bool is_in_score_order(const attention *a, const tope_node *operand, bool flips) {
  const tope_type *scores = &a->match.scores;
  matrices m = matrices_of(a->rows.arena, operand, flips);
  return operand->type.dims[0] == scores->dims[0] &&
         operand->type.dims[1 + flips] == scores->dims[1] &&
         tope_node_count(m.base) == tope_type_count(scores) &&
         tope_index_equal(m.position, tope_index_identity(a->rows.arena, scores));
}

static polynomial symbol(int which) {
  polynomial p = {1, {{1, {0}}}};
  p.terms[0].powers[which] = 1;
  return p;
}

static polynomial number(double value) { return (polynomial){1, {{value, {0}}}}; }

static polynomial sum_of(polynomial x, polynomial y) {
  if (!x.count || !y.count || x.count + y.count > MOST_TERMS) return (polynomial){0};
  for (int i = 0; i < y.count; i++) x.terms[x.count++] = y.terms[i];
  return x;
}

/* x * y^power, where one of the two has a single term. */
static polynomial product_of(polynomial x, polynomial y, int power) {
  if (power == 1 && y.count > 1 && x.count == 1) return product_of(y, x, 1);
  if (y.count != 1) return (polynomial){0};
  for (term *t = x.terms; t < x.terms + x.count; t++) {
    t->factor *= pow(y.terms[0].factor, power);
    for (int i = 0; i < SYMBOLS; i++) t->powers[i] += power * y.terms[0].powers[i];
  }
  return x;
}

static polynomial row_sum_of(polynomial x) {
  for (term *t = x.terms; t < x.terms + x.count; t++) {
    int *powers = t->powers;
    if (powers[E] != 1 || powers[G] < 0 || powers[G] > 1 || powers[KEPT]) return (polynomial){0};
    powers[powers[G] ? S : Z]++;
    powers[E] = powers[G] = 0;
  }
  return x;
}

static bool is_gradient_of_weights(const attention *a, const tope_node *node) {
  const tope_index *position = tope_index_identity(a->rows.arena, &a->match.scores);
  if (tope_node_count(node) != tope_type_count(&a->match.scores) ||
      tope_index_through_views(a->rows.arena, node, &position) != a->of_weights)
    return false;
  return tope_index_equal(position,
                          matrices_of(a->rows.arena, a->of_weights, a->is_flipped).position);
}

/* A node that has an element for each score, or for each row, in their order. */
static polynomial expand(attention *a, const tope_node *node) {
  const polynomial none = {0};
  const tope_node *const *x = node->operands, *inner;
  tope_scalar constant;
  if (a->budget-- <= 0) return none;
  if (tope_is_splat(node, &constant)) return number(constant.f);
  if (node == a->match.softmax.exponentials) return symbol(E);
  if (is_gradient_of_weights(a, node)) return symbol(G);
  if (node->type.dtype != TOPE_F32) return none;
  switch (node->op) {
    case TOPE_OP_RESHAPE: return expand(a, x[0]);
    case TOPE_OP_BROADCAST:
      inner = tope_node_count(node) == tope_type_count(&a->match.scores)
                  ? tope_row_values(&a->rows, node)
                  : NULL;
      return inner ? expand(a, inner) : none;
    case TOPE_OP_REDUCE:
      if (tope_node_count(node) == tope_node_count(x[0])) return expand(a, x[0]);
      inner = tope_reduced_rows(&a->rows, node, TOPE_OP_ADD);
      return inner ? row_sum_of(expand(a, inner)) : none;
    case TOPE_OP_NEG: return product_of(expand(a, x[0]), number(-1), 1);
    case TOPE_OP_ADD: return sum_of(expand(a, x[0]), expand(a, x[1]));
    case TOPE_OP_SUB: return sum_of(expand(a, x[0]), product_of(expand(a, x[1]), number(-1), 1));
    case TOPE_OP_MUL: return product_of(expand(a, x[0]), expand(a, x[1]), 1);
    case TOPE_OP_DIV: return product_of(expand(a, x[0]), expand(a, x[1]), -1);
    case TOPE_OP_SELECT:
      if (x[0] != a->match.keeps || !tope_is_splat_of(x[2], (tope_scalar){.f = 0})) return none;
      return product_of(expand(a, x[1]), symbol(KEPT), 1);
    default: return none;
  }
}

static polynomial polynomial_of(attention *a, const tope_node *node) {
  a->budget = 4 * MOST_NODES;
  return expand(a, node);
}

/* What multiple of the scores' gradient the node is; 0 if none. */
static double multiple_of_gradient(attention *a, const tope_node *node) {
  const int kept = a->match.form.count > TOPE_MASK;
  const int first[SYMBOLS] = {[E] = 1, [G] = 1, [Z] = -1, [KEPT] = kept},
            second[SYMBOLS] = {[E] = 1, [Z] = -2, [S] = 1, [KEPT] = kept};
  polynomial p = polynomial_of(a, node);
  for (int i = 0; i < 2 && p.count == 2; i++) {
    const term *x = &p.terms[i], *y = &p.terms[1 - i];
    if (!memcmp(x->powers, first, sizeof first) && !memcmp(y->powers, second, sizeof second) &&
        x->factor == -y->factor && isfinite(x->factor))
      return x->factor;
  }
  return 0;
}

/* On the left of a product, the scores' gradient meets the transposed keys, and its transpose the
 * queries. On the right, all three are transposed. */
static bool classify(attention *a, const tope_node *product, int side, gradient *found) {
  const tope_attention_match *m = &a->match;
  const tope_node *operand = product->operands[side], *other = product->operands[1 - side];
  *found = (gradient){a, product, TOPE_QUERIES, side,
                      multiple_of_gradient(a, tope_skip_views(operand)) / m->scale};
  if (found->factor == 0) return false;
  if (is_in_score_order(a, operand, side) &&
      are_same(a->rows.arena, other, !side, m->keys, m->keys_first))
    return true;
  found->result = TOPE_KEYS;
  return is_in_score_order(a, operand, !side) &&
         are_same(a->rows.arena, other, side, m->queries, m->keys_first);
}

static bool holds(tope_nodes nodes, const tope_node *node) {
  for (int i = 0; i < nodes.count; i++) {
    if (nodes.at[i] == node) return true;
  }
  return false;
}

/* Follows G to the products that it ends in. False if it also goes elsewhere, as into the gradient
 * of a bias: the scores must then be stored anyway. */
static bool follow(const search *s, attention *a, gradients *found) {
  tope_nodes reached = {0};
  TOPE_PUSH(a->rows.arena, reached, a->of_weights);
  for (int at = 0; at < reached.count; at++) {
    const tope_node *node = reached.at[at];
    for (int i = 0; i < s->users[node->id].count; i++) {
      const tope_node *user = s->users[node->id].at[i];
      gradient end;
      if (user->op == TOPE_OP_DOT) {
        if (!classify(a, user, user->operands[1] == node, &end)) return false;
        TOPE_PUSH(a->rows.arena, *found, end);
      } else if (!holds(reached, user)) {
        if (reached.count == MOST_NODES || (!tope_is_view(user) && !polynomial_of(a, user).count))
          return false;
        TOPE_PUSH(a->rows.arena, reached, user);
      }
    }
  }
  return found->count > 0;
}

/* The products after `first` that read the node through views. */
static void find_products(const search *s, tope_arena *arena, const tope_node *node,
                          const tope_node *first, tope_nodes *products) {
  for (int i = 0; i < s->users[node->id].count; i++) {
    const tope_node *user = s->users[node->id].at[i];
    if (tope_is_view(user)) find_products(s, arena, user, first, products);
    if (user->op == TOPE_OP_DOT && user->id > first->id) TOPE_PUSH(arena, *products, user);
  }
}

/* G is the result's gradient times the transposed values, and so one of the `products` of those. */
static bool find_gradients(const search *s, attention *a, const tope_node *mixing, int side,
                           tope_nodes products, gradients *found) {
  const tope_node *values = mixing->operands[1 - side];
  for (int i = 0; i < 2 * products.count; i++) {
    a->of_weights = products.at[i / 2];
    a->of_out = a->is_flipped = i % 2;
    found->count = 0;
    if (tope_node_count(a->of_weights) == tope_type_count(&a->match.scores) &&
        are_same(a->rows.arena, a->of_weights->operands[!a->of_out], !a->is_flipped, values,
                 side) &&
        follow(s, a, found))
      return true;
  }
  return false;
}

/* That of the values is the transposed weights times the result's. */
static void find_gradient_of_values(const search *s, attention *a, const tope_node *mixing,
                                    int side, gradients *found) {
  const tope_node *weights = mixing->operands[side];
  tope_nodes products = {0};
  find_products(s, a->rows.arena, tope_skip_views(weights), mixing, &products);
  for (int i = 0; i < 2 * products.count; i++) {
    const tope_node *product = products.at[i / 2];
    const int own = i % 2;
    if (are_same(a->rows.arena, product->operands[own], !own, weights, side) &&
        are_same(a->rows.arena, product->operands[!own], own, a->of_weights->operands[a->of_out],
                 a->is_flipped))
      TOPE_PUSH(a->rows.arena, *found, (gradient){a, product, TOPE_VALUES, own, 1});
  }
}

static void look_from(tope_builder *b, const tope_node *mixing, int side,
                      const tope_value *mapped) {
  search *s = b->state;
  tope_attention_match m;
  tope_nodes of_values = {0};
  find_products(s, b->arena, tope_skip_views(mixing->operands[1 - side]), mixing, &of_values);
  if (!of_values.count || !tope_match_attention(b, b->arena, mixing, side, mapped, &m) ||
      m.softmax.zeroes_masked_rows)
    return;
  attention *a = TOPE_NEW(b->arena, attention, 1);
  *a = (attention){m, {b->arena, m.scores.dims[0] * m.scores.dims[1], m.scores.dims[2]}};
  gradients found = {0};
  if (m.reorders_queries || !is_in_score_order(a, mixing->operands[side], side) ||
      !find_gradients(s, a, mixing, side, of_values, &found))
    return;
  find_gradient_of_values(s, a, mixing, side, &found);
  for (int i = 0; i < found.count; i++) s->known[found.at[i].product->id] = &found.at[i];
}

static tope_value replace(tope_builder *b, const gradient *g, const tope_value *mapped) {
  attention *a = g->a;
  if (!a->raised) {
    /* The product that gives G may come after that for the values. */
    bool is_own = g->result == TOPE_VALUES;
    const tope_node *of_out =
        is_own ? g->product->operands[!g->side] : a->of_weights->operands[a->of_out];
    a->raised = tope_attention_gradient(
        b, &a->match.form, tope_flip_if(b, mapped[of_out->id], is_own ? g->side : a->is_flipped));
  }
  /* The op's gradient is for the operand without its factor, and the product holds the other's. */
  const tope_attention_match *m = &a->match;
  double factor = g->result == TOPE_VALUES ? 1 : g->factor / m->factors[g->result];
  tope_value result = tope_result(b, a->raised, g->result);
  if (factor != 1) result = times_number(b, result, factor);
  return tope_flip_if(b, result, g->side != (g->result == TOPE_KEYS));
}

static tope_value raise_gradient(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  const search *s = b->state;
  if (node->op != TOPE_OP_DOT || !tope_graph_holds(s->graph, node)) return NULL;
  if (s->known[node->id]) return replace(b, s->known[node->id], mapped);
  for (int side = 0; side < 2; side++) look_from(b, node, side, mapped);
  return NULL;
}

tope_status tope_raise_attention_gradient(tope_arena *arena, const tope_graph *in,
                                          const tope_graph **out, tope_error *err) {
  tope_arena *scratch = tope_arena_child(arena);
  tope_status status =
      tope_apply_rule(arena, in, raise_gradient,
                      &(search){in, tope_find_users(scratch, in),
                                TOPE_NEW(scratch, const gradient *, in->nodes.count)},
                      out, err);
  tope_arena_free(scratch);
  return status;
}
