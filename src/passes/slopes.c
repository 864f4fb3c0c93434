/* An activation's gradient is g times a function of its input, though seldom written so. That
 * function, the slope, has most of its work in common with the activation. So it is computed beside
 * that and stored in place of the input, and a single product is left for the way back. */
#include "ir/formula.h"
#include "ir/functions.h"
#include "passes/passes.h"

enum { MOST_NODES = 64 };

/* A node that is `gradient` times a function of `source`. */
typedef struct {
  const tope_node *gradient, *source; /* NULL if it is not. */
  int cost;                           /* Of the dearest function in it. */
  int size;                           /* Its ops, counted along every path. */
} multiple;

/* What is known of a source. */
typedef struct {
  const tope_node *activation; /* The last of its functions that another kind of node reads. */
  const tope_node *end;        /* A multiple that such a node reads, */
  int ends;                    /* of so many. */
  tope_value slope;
} activation;

typedef struct {
  const tope_graph *graph;
  const tope_function_of *functions;
  multiple *multiples;
  activation *activations; /* All three by node. */
} finding;

static bool is_constant(const tope_node *x) {
  tope_scalar value;
  return tope_is_splat(x, &value);
}

/* x times or over `factor`. */
static multiple scaled(const finding *f, const tope_node *x, const tope_node *factor) {
  multiple m = f->multiples[x->id];
  const tope_function_of *function = &f->functions[factor->id];
  if (is_constant(factor)) return m;
  if (m.source != function->source) {
    bool starts = !is_constant(x) && f->functions[x->id].source != function->source &&
                  f->activations[function->source->id].activation;
    m = starts ? (multiple){x, function->source, 0, 0} : (multiple){0};
  }
  m.cost = (int)tope_max(m.cost, function->cost);
  return m;
}

static multiple multiple_of(const finding *f, const tope_node *node) {
  const tope_node *const *x = node->operands;
  if (node->op == TOPE_OP_NEG) return f->multiples[x[0]->id];
  if (node->op == TOPE_OP_MUL || node->op == TOPE_OP_DIV) {
    multiple m = scaled(f, x[0], x[1]);
    return m.source || node->op == TOPE_OP_DIV ? m : scaled(f, x[1], x[0]);
  }
  if (node->op != TOPE_OP_ADD && node->op != TOPE_OP_SUB) return (multiple){0};
  multiple first = f->multiples[x[0]->id], second = f->multiples[x[1]->id];
  first.cost = (int)tope_max(first.cost, second.cost);
  first.size += second.size;
  return first.gradient == second.gradient && first.source == second.source ? first : (multiple){0};
}

/* Notes that the node reads an operand, unless it only carries that operand's kind on. */
static void note_read(const finding *f, const tope_node *node, const tope_node *operand) {
  const multiple *own = &f->multiples[node->id], *read = &f->multiples[operand->id];
  const tope_function_of *function = &f->functions[operand->id];
  if (read->source && (read->source != own->source || read->gradient != own->gradient)) {
    activation *a = &f->activations[read->source->id];
    a->ends += a->end != operand;
    a->end = operand;
  }
  if (function->cost && !read->source && function->source != own->source &&
      function->source != f->functions[node->id].source) {
    activation *a = &f->activations[function->source->id];
    if (!a->activation || a->activation->id < operand->id) a->activation = operand;
  }
}

static bool has_slope(const finding *f, const activation *a) {
  return a->ends == 1 && a->activation->id < a->end->id &&
         f->multiples[a->end->id].cost >= TOPE_FUNCTION_COST;
}

/* A multiple with 1 for its gradient, or a function or a constant in it. Some of their nodes come
 * later in the graph than the activation, and have no new value yet. */
static tope_value with_unit_gradient(tope_builder *b, const multiple *m, const tope_node *node,
                                     const tope_value *mapped) {
  tope_scalar constant;
  if (node == m->source) return mapped[node->id];
  if (node == m->gradient) return tope_splat(b, &node->type, (tope_scalar){.f = 1});
  if (tope_is_splat(node, &constant)) return tope_splat(b, &node->type, constant);
  tope_value operands[2];
  for (int i = 0; i < node->operand_count; i++)
    operands[i] = with_unit_gradient(b, m, node->operands[i], mapped);
  return tope_emit_like(b, node, operands);
}

static tope_value keep_slope(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  const finding *f = b->state;
  if (!tope_graph_holds(f->graph, node)) return NULL;
  const multiple *own = &f->multiples[node->id];
  activation *a = &f->activations[(own->source ? own->source : f->functions[node->id].source)->id];
  if (!has_slope(f, a)) return NULL;
  if (node == a->end && a->slope) return times(b, mapped[own->gradient->id], a->slope);
  if (node != a->activation) return NULL;
  const multiple *m = &f->multiples[a->end->id];
  tope_value value = with_unit_gradient(b, m, node, mapped);
  a->slope = tope_unary(b, TOPE_OP_BARRIER, with_unit_gradient(b, m, a->end, mapped));
  return value;
}

tope_status tope_keep_slopes(tope_arena *arena, const tope_graph *in, const tope_graph **out,
                             tope_error *err) {
  tope_arena *scratch = tope_arena_child(arena);
  const int count = in->nodes.count;
  finding f = {in, tope_find_functions(scratch, in, tope_find_users(scratch, in)),
               TOPE_NEW(scratch, multiple, count), TOPE_NEW(scratch, activation, count)};
  for (int id = 0; id < count; id++) {
    const tope_node *node = in->nodes.at[id];
    f.multiples[id] = multiple_of(&f, node);
    if (++f.multiples[id].size > MOST_NODES) f.multiples[id] = (multiple){0};
    for (int i = 0; i < node->operand_count; i++) note_read(&f, node, node->operands[i]);
  }
  tope_status status = tope_apply_rule(arena, in, keep_slope, &f, out, err);
  tope_arena_free(scratch);
  return status;
}
