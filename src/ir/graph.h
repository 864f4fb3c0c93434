/* The IR: a pure function as a list of nodes, each after its operands. A node is also its value;
 * an op with several results is read through `result` nodes. Nodes never change once built. */
#ifndef TOPE_IR_GRAPH_H
#define TOPE_IR_GRAPH_H

#include "base/text.h"
#include "ir/ops.h"

typedef struct tope_node tope_node;
typedef struct tope_graph tope_graph;

typedef struct {
  int count;
  const int64_t *at;
} tope_ints;

enum { TOPE_MAX_LISTS = 3, TOPE_MAX_STRINGS = 2 };

/* An op uses the fields that its row in ops.h names, and leaves the rest zero. */
typedef struct {
  union {
    tope_ints lists[TOPE_MAX_LISTS];
    struct {
      union {
        tope_ints axes, starts, padding, options;
      };
      tope_ints strides, dilations;
    };
  };
  int64_t number;
  double scale;
  tope_op combiner;
  union {
    const char *strings[TOPE_MAX_STRINGS];
    struct {
      const char *text, *config;
    };
  };
  const void *data; /* Borrowed: it must outlive the graph. */
  const tope_graph *const *regions;
  const tope_type *types; /* Of a call's results. */
  int region_count, type_count;
} tope_attrs;

struct tope_node {
  tope_op op;
  int id; /* Its place in the graph's list. */
  tope_type type;
  int operand_count;
  const tope_node **operands;
  tope_attrs attrs;
  const tope_loc *loc;
};

typedef TOPE_LIST(const tope_node *) tope_nodes;

typedef TOPE_LIST(const char *) tope_names;

struct tope_graph {
  const char *name;
  const tope_loc *loc; /* May be NULL. */
  tope_nodes nodes, arguments, results;
  bool has_effect;
};

static inline bool tope_is_elementwise(const tope_node *node) {
  return tope_ops[node->op].family == TOPE_FAMILY_ELEMENTWISE;
}
static inline bool tope_is_view(const tope_node *node) {
  return tope_ops[node->op].family == TOPE_FAMILY_VIEW;
}
static inline int64_t tope_node_count(const tope_node *node) {
  return tope_type_count(&node->type);
}
/* Such a node is kept, and run in order, though nothing reads it. */
bool tope_has_effect(const tope_node *node);
/* Its regions work on tensors; those of other ops work on single elements. */
static inline bool tope_is_control(const tope_node *node) {
  return node->op == TOPE_OP_WHILE || node->op == TOPE_OP_CASE;
}

/* 0 for an ordinary node. Otherwise the node's own type is that of its first result. */
int tope_result_count(const tope_node *node);
tope_type tope_result_type(const tope_node *node, int index);
size_t tope_result_bytes(const tope_node *node, int index);

bool tope_ints_contain(tope_ints list, int64_t value);
/* The node under any reshapes. */
const tope_node *tope_skip_reshapes(const tope_node *node);
/* The node under any views. */
const tope_node *tope_skip_views(const tope_node *node);
/* Whether the node is views of a constant with one element, which is not complex. */
bool tope_is_splat(const tope_node *node, tope_scalar *value);
/* The same, with exactly these bits. */
bool tope_is_splat_of(const tope_node *node, tope_scalar value);

/* Calls `visit` on each node of the graph and of its regions. */
void tope_visit_nodes(const tope_graph *graph, void (*visit)(void *state, const tope_node *node),
                      void *state);
bool tope_graph_holds(const tope_graph *graph, const tope_node *node);
/* live[id]: whether a result or an effect depends on the node. */
bool *tope_find_live(tope_arena *arena, const tope_graph *graph);
/* varies[id]: whether the node depends on an argument, and not on weights and constants alone. */
bool *tope_find_varying(tope_arena *arena, const tope_graph *graph);
/* users[id]: the live nodes that read it, once for each read, in order. */
tope_nodes *tope_find_users(tope_arena *arena, const tope_graph *graph);

/* Checks one node's operands, attributes and type against its op's rule. */
tope_status tope_verify_node(const tope_node *node, tope_error *err);
tope_status tope_verify_graph(const tope_graph *graph, tope_error *err);

/* Appends the graph as an MLIR function in the `tope` dialect, which the importer reads back. */
void tope_print_graph(tope_text *out, const tope_graph *graph);

#endif
