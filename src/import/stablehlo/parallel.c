/* interpreter.run_parallel, with which StableHLO's tests run a function in each of some processes.
 *
 * If the launcher has started enough ranks, each process is one of them. Otherwise their graphs are
 * woven into one, in which an exchange is a copy from one process's values to another's. */
#include "import/stablehlo/processes.h"
#include "ranks/ranks.h"

typedef struct {
  const tope_mlir_op *function;
  tope_nodes arguments;
  int first_result, result_count; /* Among the op's. */
  tope_nodes results;

  /* While weaving. */
  const tope_graph *graph;
  tope_value *values; /* By node of that graph. */
  int next_node;
  bool has_sent; /* Its part of the exchange at that node. */
} process;

/* The pieces that one process has sent to another. */
typedef struct {
  tope_nodes pieces;
  int received;
} queue;

typedef struct {
  const tope_site *site;
  tope_processes grid;
  process *at;
  int count, current;
  tope_map *queues; /* By their two processes. */
} team;

static bool read_team(const tope_site *s, team *t) {
  const tope_mlir_attr *programs = tope_required_attr(s, "programs"),
                       *first = tope_mlir_item(programs, 0);
  int replicas = first ? programs->items.count : 0, partitions = first ? first->items.count : 0;
  if (!partitions || replicas > TOPE_MOST_PROCESSES / partitions) {
    tope_build_fail(s->b, TOPE_INVALID,
                    "expected 'programs' to hold a list of functions for each replica");
    return false;
  }
  int count = replicas * partitions, operands = 0, results = 0;
  *t = (team){s, {replicas, partitions, count}, TOPE_NEW(s->im->arena, process, count), count};
  for (int i = 0; i < count; i++) {
    const tope_mlir_op *function = tope_hlo_function(
        s, tope_mlir_item(tope_mlir_item(programs, i / partitions), i % partitions));
    if (!function) return false;
    const tope_mlir_region *body = function->regions.at[0];
    t->at[i] =
        (process){function,
                  {(tope_value *)s->in + tope_min(operands, s->count), body->arguments.count, 0},
                  results,
                  body->ops.at[body->ops.count - 1]->operands.count};
    operands += body->arguments.count;
    results += t->at[i].result_count;
  }
  return tope_require(s, operands == s->count && results == s->op->results.count,
                      "expected the programs' %d operands and %d results, found %d and %d",
                      operands, results, s->count, s->op->results.count);
}

static tope_nodes import_process(const team *t, int index, tope_nodes arguments) {
  tope_importer *im = t->site->im;
  tope_processes *outer = im->processes, grid = t->grid;
  grid.own = tope_splat(im->b, &(tope_type){.dtype = TOPE_U32}, (tope_scalar){.i = index});
  im->processes = &grid;
  tope_nodes results = tope_import_call(im, t->at[index].function, arguments.at, arguments.count);
  im->processes = outer;
  return results;
}

/* ---- On ranks ---- */

static tope_nodes run_or_stand_by(tope_importer *im, void *state, int which, tope_nodes none) {
  const team *t = state;
  const process *p = &t->at[t->current];
  if (which == 0) return import_process(t, t->current, p->arguments);
  for (int i = 0; i < p->result_count; i++) {
    tope_type type = {0};
    bool is_token = t->site->op->results.at[p->first_result + i]->type->kind == TOPE_MLIR_TOKEN;
    if (!is_token) tope_import_type(im, t->site->op->results.at[p->first_result + i]->type, &type);
    TOPE_PUSH(im->arena, none,
              is_token ? tope_tuple(im, NULL, 0) : tope_splat(im->b, &type, (tope_scalar){0}));
  }
  return none;
}

/* Every rank gets every result, and so makes every check. */
static void run_on_ranks(team *t, int ranks) {
  const tope_site *s = t->site;
  tope_builder *b = s->b;
  tope_processes *outer = s->im->processes, all = {ranks, 1, ranks};
  all.own = tope_hlo_call_roll(s, t->grid.ranks = ranks, 1);
  for (t->current = 0; t->current < t->count; t->current++) {
    tope_value is_own =
        tope_binary(b, TOPE_OP_EQ, all.own, tope_splat_like(b, all.own, t->current));
    t->at[t->current].results =
        tope_import_branches(s->im, tope_branch_index(b, is_own), 2, run_or_stand_by, t);
  }
  s->im->processes = &all;
  for (int from = 0; from < t->count; from++) {
    int64_t *pairs = TOPE_NEW(b->arena, int64_t, 2 * ranks), *next = pairs;
    for (int to = 0; to < ranks; to++) *next++ = from, *next++ = to;
    tope_nodes tensors = tope_flatten(s->im, t->at[from].results);
    for (int i = 0; i < tensors.count; i++)
      tensors.at[i] =
          tope_hlo_exchange(s, TOPE_PERMUTE, tensors.at[i], (tope_groups){ranks, 2, pairs});
    t->at[from].results = tope_unflatten(s->im, t->at[from].results, tensors);
  }
  s->im->processes = outer;
}

/* ---- In one graph ---- */

static bool is_exchange(const tope_node *node) {
  return node->op == TOPE_OP_CALL && tope_is_exchange(node->attrs.text);
}

static void count_exchange(void *count, const tope_node *node) {
  *(int *)count += is_exchange(node);
}

static void import_apart(const team *t, int index) {
  tope_importer *im = t->site->im;
  tope_builder *outer = im->b, b = tope_start_graph(im->arena, "process", outer->err);
  process *p = &t->at[index];
  tope_nodes given = tope_flatten(im, p->arguments), own = {0};
  b.loc = outer->loc;
  b.status = outer->status;
  im->b = &b;
  for (int i = 0; i < given.count; i++)
    TOPE_PUSH(im->arena, own, tope_argument(&b, &given.at[i]->type));
  p->results = import_process(t, index, tope_unflatten(im, p->arguments, own));
  p->arguments = given;
  p->graph = b.graph;
  p->values = TOPE_NEW(im->arena, tope_value, b.graph->nodes.count);
  int nested = 0;
  tope_visit_nodes(b.graph, count_exchange, &nested);
  for (int id = 0; id < b.graph->nodes.count; id++) nested -= is_exchange(b.graph->nodes.at[id]);
  if (nested || im->globals.count)
    tope_build_fail(&b, TOPE_UNSUPPORTED,
                    "with globals, or collectives inside loops or branches, the processes need a "
                    "rank each; use `mpirun -n %d tope ...`",
                    t->count);
  im->b = outer;
  tope_build_adopt(outer, b.status);
}

static queue *queue_of(const team *t, const tope_route *r) {
  int ends[] = {r->from, r->to};
  if (!tope_map_get(t->queues, ends, sizeof ends))
    tope_map_set(t->queues, ends, sizeof ends, TOPE_NEW(t->queues->arena, queue, 1));
  return tope_map_get(t->queues, ends, sizeof ends);
}

/* False if some process has yet to send its piece. */
static bool weave_exchange(const team *t, int index, const tope_node *node) {
  tope_builder *b = t->site->b;
  process *p = &t->at[index];
  const tope_attrs *a = &node->attrs;
  int64_t count = tope_equal(a->text, TOPE_PERMUTE) ? 1 : node->type.dims[0];
  tope_type piece = {node->type.dtype, 1, {tope_node_count(node) / count}};
  tope_value own = p->values[node->operands[0]->id];
  own = tope_reshape(b, own, &(tope_type){.rank = 1, .dims = {tope_node_count(own)}});
  tope_routes routes = tope_find_routes(b->arena, a->text, a->options.at, a->options.count, index);
  bool has_all = true;
  for (const tope_route *r = routes.at; r != routes.at + routes.count; r++) {
    queue *q = queue_of(t, r);
    if (r->from == index && !p->has_sent)
      TOPE_PUSH(b->arena, q->pieces,
                tope_slice(b, own, &piece, (int64_t[]){r->from_piece * piece.dims[0]}, NULL));
    has_all &= r->to != index || q->received < q->pieces.count;
  }
  p->has_sent = !has_all;
  if (!has_all) return false;
  tope_value *pieces = TOPE_NEW(b->arena, tope_value, count);
  for (int i = 0; i < count; i++) pieces[i] = tope_splat(b, &piece, (tope_scalar){0});
  for (const tope_route *r = routes.at; r != routes.at + routes.count; r++) {
    queue *q = queue_of(t, r);
    if (r->to == index) pieces[r->to_piece] = q->pieces.at[q->received++];
  }
  p->values[node->id] = tope_reshape(b, tope_concat(b, pieces, (int)count, 0), &node->type);
  return true;
}

/* Copies the process's nodes until it must wait. Returns whether it got any further. */
static bool advance(const team *t, int index) {
  tope_builder *b = t->site->b;
  process *p = &t->at[index];
  int before = 2 * p->next_node + p->has_sent;
  for (; p->next_node < p->graph->nodes.count && b->status == TOPE_OK; p->next_node++) {
    const tope_node *node = p->graph->nodes.at[p->next_node];
    b->loc = node->loc;
    if (is_exchange(node)) {
      if (weave_exchange(t, index, node)) continue;
      break;
    }
    tope_value *operands = TOPE_NEW(b->arena, tope_value, node->operand_count);
    for (int i = 0; i < node->operand_count; i++) operands[i] = p->values[node->operands[i]->id];
    p->values[node->id] = node->op == TOPE_OP_ARGUMENT ? p->arguments.at[node->attrs.number]
                          : node->op == TOPE_OP_RESULT && is_exchange(node->operands[0])
                              ? operands[0]
                              : tope_emit_like(b, node, operands);
  }
  b->loc = &t->site->op->loc;
  return 2 * p->next_node + p->has_sent > before;
}

static void weave(team *t) {
  const tope_site *s = t->site;
  t->queues = TOPE_NEW(s->im->arena, tope_map, 1);
  t->queues->arena = s->im->arena;
  for (int i = 0; i < t->count; i++) import_apart(t, i);
  for (bool has_moved = true; has_moved && tope_site_ok(s);) {
    has_moved = false;
    for (int i = 0; i < t->count; i++) has_moved |= advance(t, i);
  }
  for (process *p = t->at; p != t->at + t->count; p++) {
    if (!tope_require(s, p->next_node == p->graph->nodes.count, "process %d would wait for ever",
                      (int)(p - t->at)))
      return;
    tope_nodes tensors = tope_flatten(s->im, p->results);
    for (int i = 0; i < tensors.count; i++) tensors.at[i] = p->values[tensors.at[i]->id];
    p->results = tope_unflatten(s->im, p->results, tensors);
  }
}

static tope_value run_parallel(const tope_site *s) {
  team t;
  if (!read_team(s, &t)) return NULL;
  int launched = tope_launched_ranks();
  if (launched > 1 && launched >= t.count && launched <= TOPE_MOST_PROCESSES) {
    run_on_ranks(&t, launched);
  } else {
    weave(&t);
  }
  tope_nodes results = {0};
  for (const process *p = t.at; p != t.at + t.count && tope_site_ok(s); p++) {
    for (int i = 0; i < p->results.count; i++) TOPE_PUSH(s->im->arena, results, p->results.at[i]);
  }
  return tope_define_all(s, results);
}

const tope_rule tope_hlo_parallel_rules[] = {
    {"interpreter.run_parallel", TOPE_ANY, TOPE_ANY, run_parallel, 0, true},
    {0},
};
