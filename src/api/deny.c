/* Keeps chosen ops out of fusion, by putting barriers on both sides of each. */
#include <string.h>

#include "api/compilation.h"
#include "passes/passes.h"

typedef struct {
  tope_arena *arena;
  tope_names names;
  bool denies_dropout;
  tope_map random, stored; /* Sets of nodes. */
} denial;

static bool has(const tope_map *set, const tope_node *node) {
  return tope_map_get(set, &node, sizeof(tope_value));
}

static void include(tope_map *set, const tope_node *node) {
  tope_map_set(set, &node, sizeof(tope_value), node);
}

static const char *without_dialect(const char *name) {
  return strchr(name, '.') ? strchr(name, '.') + 1 : name;
}

/* The list has a paragraph for each dialect: "**dialect**: `op`, `op`". */
static bool is_listed(tope_arena *arena, const char *list, const char *name) {
  const char *op = without_dialect(name), *quoted = tope_format(arena, "`%s`", op);
  if (op == name) return strstr(list, quoted);
  if (tope_starts_with(name, "mhlo.") &&
      is_listed(arena, list, tope_format(arena, "stablehlo.%s", op)))
    return true;
  const char *start = strstr(list, tope_format(arena, "**%.*s**", (int)(op - name - 1), name));
  const char *found = start ? strstr(start, quoted) : NULL,
             *end = start ? strstr(start, "\n\n") : NULL;
  return found && (!end || found < end);
}

static tope_status read_names(denial *d, const char *text, tope_error *err) {
  tope_text list = {.arena = d->arena};
  tope_list_ops(&list);
  for (const char *at = text; *at; at += strspn(at, ",; ")) {
    const char *name = tope_copy_string(d->arena, at, strcspn(at, ",; "));
    at += strlen(name);
    tope_op op;
    d->denies_dropout |= tope_equal(name, "dropout");
    if (!*name || tope_equal(name, "dropout")) continue;
    if (!tope_op_from_name(name, &op) && !is_listed(d->arena, list.data, name))
      return tope_fail(err, TOPE_INVALID,
                       "cannot deny '%s': expected dropout, or the name of an op such as "
                       "stablehlo.add or add",
                       name);
    TOPE_PUSH(d->arena, d->names, name);
  }
  return TOPE_OK;
}

static bool is_named(const denial *d, const tope_node *node) {
  const char *spelled = node->loc && node->loc->op ? node->loc->op : "";
  for (int i = 0; i < d->names.count; i++) {
    const char *name = d->names.at[i];
    if (tope_equal(name, tope_ops[node->op].name) || tope_equal(name, spelled) ||
        tope_equal(name, without_dialect(spelled)))
      return true;
  }
  return false;
}

/* JAX spells its generator out, so that is known by what all of them do: xor unsigned words. What
 * is made of random values and scalars is random too; whatever else reads one is the masking. */
static bool is_dropout(denial *d, const tope_node *node) {
  bool reads_random = false, reads_other = false;
  for (int i = 0; i < node->operand_count; i++) {
    bool is_random = has(&d->random, node->operands[i]);
    reads_random |= is_random;
    reads_other |= !is_random && tope_node_count(tope_skip_views(node->operands[i])) > 1;
  }
  bool is_word = node->type.dtype == TOPE_U32 || node->type.dtype == TOPE_U64;
  bool is_source = is_word && (node->op == TOPE_OP_XOR || reads_random);
  if (is_source || (reads_random && !reads_other)) include(&d->random, node);
  return is_source || reads_random;
}

static void store(denial *d, const tope_node *node) {
  node = tope_skip_views(node);
  if (node->operand_count && !node->attrs.region_count && !tope_result_count(node) &&
      !tope_has_effect(node))
    include(&d->stored, node);
}

static void mark(void *state, const tope_node *node) {
  denial *d = state;
  bool is_denied = (d->denies_dropout && is_dropout(d, node)) || is_named(d, node);
  if (!is_denied || tope_is_view(node)) return;
  store(d, node);
  for (int i = 0; i < node->operand_count; i++) store(d, node->operands[i]);
}

static tope_value isolate(tope_builder *b, const tope_node *node, const tope_value *mapped) {
  if (!has(&((denial *)b->state)->stored, node)) return NULL;
  tope_value *operands = TOPE_NEW(b->arena, tope_value, node->operand_count);
  for (int i = 0; i < node->operand_count; i++) operands[i] = mapped[node->operands[i]->id];
  return tope_unary(b, TOPE_OP_BARRIER, tope_emit_like(b, node, operands));
}

tope_status tope_check_denied_names(const tope_compilation *c, tope_error *err) {
  return c->options.deny_ops ? read_names(&(denial){c->arena}, c->options.deny_ops, err) : TOPE_OK;
}

tope_status tope_deny_ops(const tope_compilation *c, const tope_graph **graph, tope_error *err) {
  if (!c->options.deny_ops) return TOPE_OK;
  denial d = {c->arena, .random = {.arena = c->arena}, .stored = {.arena = c->arena}};
  TOPE_TRY(read_names(&d, c->options.deny_ops, err));
  const tope_graph *in = *graph;
  tope_visit_nodes(in, mark, &d);
  tope_builder b = tope_start_graph(c->arena, in->name, err);
  b.state = &d;
  *graph = b.graph;
  return tope_rewrite(&b, in, isolate);
}
