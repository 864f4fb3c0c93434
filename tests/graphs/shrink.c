/* A graph shrinks in two ways: an earlier value becomes its only result, or a value becomes an
 * input that holds what the evaluator finds for it. */
#include <string.h>

#include "base/file.h"
#include "graphs/trial.h"
#include "support/support.h"

static bool is_tensor(const tope_node *node) { return tope_result_count(node) == 0; }

/* What `results` need of the case. The node numbered `cut`, if any, becomes an input with these
 * elements. */
static graph_case extract(tope_arena *arena, graph_case c, tope_nodes results, int cut,
                          void *elements) {
  const int count = c.graph->nodes.count;
  bool *is_needed = TOPE_NEW(arena, bool, count);
  for (int i = 0; i < results.count; i++) is_needed[results.at[i]->id] = true;
  for (int id = count - 1; id >= 0; id--) {
    const tope_node *node = c.graph->nodes.at[id];
    for (int i = 0; is_needed[id] && id != cut && i < node->operand_count; i++)
      is_needed[node->operands[i]->id] = true;
  }
  tope_builder b = tope_start_graph(arena, "main", NULL);
  tope_value *mapped = TOPE_NEW(arena, tope_value, count);
  tope_tensor *inputs = TOPE_NEW(arena, tope_tensor, count);
  for (int id = 0; id < count; id++) {
    const tope_node *node = c.graph->nodes.at[id];
    if (!is_needed[id]) continue;
    if (id == cut || node->op == TOPE_OP_ARGUMENT) {
      inputs[b.graph->arguments.count] =
          id == cut ? (tope_tensor){node->type, elements} : c.inputs[node->attrs.number];
      mapped[id] = tope_argument(&b, &node->type);
      continue;
    }
    tope_value *operands = TOPE_NEW(arena, tope_value, node->operand_count);
    for (int i = 0; i < node->operand_count; i++) operands[i] = mapped[node->operands[i]->id];
    mapped[id] = tope_emit_like(&b, node, operands);
  }
  for (int i = 0; i < results.count; i++) tope_add_result(&b, mapped[results.at[i]->id]);
  return (graph_case){b.graph, inputs};
}

static graph_case ending_at(tope_arena *arena, graph_case c, const tope_node *node) {
  return extract(arena, c, (tope_nodes){.at = &node, .count = 1}, -1, NULL);
}

graph_case shrink_case(tope_arena *arena, graph_case c,
                       bool (*fails)(tope_arena *arena, graph_case c)) {
  c = extract(arena, c, c.graph->results, -1, NULL);
  for (int id = 0; id < c.graph->nodes.count; id++) {
    const tope_node *node = c.graph->nodes.at[id];
    if (!node->operand_count || !is_tensor(node) || !fails(arena, ending_at(arena, c, node)))
      continue;
    c = ending_at(arena, c, node);
    break;
  }
  /* Counting from the end, a cut moves none of the nodes that have been tried. */
  for (int from_end = 1; from_end < c.graph->nodes.count; from_end++) {
    const tope_node *node = c.graph->nodes.at[c.graph->nodes.count - 1 - from_end];
    if (!node->operand_count || !is_tensor(node)) continue;
    const graph_case smaller = extract(arena, c, c.graph->results, node->id,
                                       evaluate_case(arena, ending_at(arena, c, node))->data);
    if (fails(arena, smaller)) c = smaller;
  }
  return c;
}

void write_case(tope_arena *arena, graph_case c, const char *folder) {
  const char *text = text_of_graph(arena, c.graph);
  MUST(tope_make_directory(arena, folder, 0777, &err));
  MUST(tope_write_file(arena, tope_format(arena, "%s/model.mlir", folder), text, strlen(text),
                       &err));
  MUST(tope_write_npz(tope_format(arena, "%s/inputs.npz", folder), c.inputs,
                      (size_t)c.graph->arguments.count, &err));
}
