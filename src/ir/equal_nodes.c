/* Equality of nodes, and a hash table of a graph's nodes by what they compute. */
#include "ir/equal_nodes.h"

#include <string.h>

#include "base/hash.h"

/* Larger constants are compared by address only. */
enum { COMPARED_CONSTANT_BYTES = 256 };

struct tope_node_entry {
  uint32_t hash;
  int place; /* The node's id plus one; 0 for an empty entry. */
};

static bool same_bytes(const void *a, const void *b, size_t count, size_t size) {
  return !count || a == b || memcmp(a, b, count * size) == 0;
}

static size_t compared_bytes(const tope_node *node) {
  size_t bytes = node->attrs.data ? tope_type_bytes(&node->type) : SIZE_MAX;
  return bytes <= COMPARED_CONSTANT_BYTES ? bytes : SIZE_MAX;
}

static bool same_attrs(const tope_attrs *a, const tope_attrs *b) {
  bool same = a->number == b->number && a->combiner == b->combiner &&
              a->type_count == b->type_count && a->region_count == b->region_count &&
              same_bytes(&a->scale, &b->scale, 1, sizeof a->scale) &&
              same_bytes(a->regions, b->regions, (size_t)a->region_count, sizeof(tope_graph *));
  for (int i = 0; same && i < TOPE_MAX_LISTS; i++) {
    same = a->lists[i].count == b->lists[i].count &&
           same_bytes(a->lists[i].at, b->lists[i].at, (size_t)a->lists[i].count, sizeof(int64_t));
  }
  for (int i = 0; same && i < TOPE_MAX_STRINGS; i++)
    same = a->strings[i] == b->strings[i] || tope_equal(a->strings[i], b->strings[i]);
  for (int i = 0; same && i < a->type_count; i++)
    same = tope_type_equal(&a->types[i], &b->types[i]);
  return same;
}

bool tope_nodes_equal(const tope_node *a, const tope_node *b) {
  if (a->op != b->op || a->operand_count != b->operand_count) return false;
  for (int i = 0; i < a->operand_count; i++) {
    if (a->operands[i] != b->operands[i]) return false;
  }
  if (!tope_type_equal(&a->type, &b->type) || !same_attrs(&a->attrs, &b->attrs)) return false;
  size_t bytes = compared_bytes(a);
  return a->attrs.data == b->attrs.data ||
         (b->attrs.data && bytes != SIZE_MAX && same_bytes(a->attrs.data, b->attrs.data, bytes, 1));
}

static uint64_t add(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
  return hash ^ hash >> 32;
}

static uint32_t hash_of(const tope_node *node) {
  const tope_attrs *a = &node->attrs;
  uint64_t hash = add((uint64_t)node->op << 8 | node->type.dtype, (uint64_t)a->number << 16);
  for (int i = 0; i < node->type.rank; i++) hash = add(hash, (uint64_t)node->type.dims[i]);
  for (int i = 0; i < node->operand_count; i++) hash = add(hash, (uintptr_t)node->operands[i]);
  for (const tope_ints *list = a->lists; list < a->lists + TOPE_MAX_LISTS; list++) {
    for (int i = 0; i < list->count; i++) hash = add(hash, (uint64_t)list->at[i] + 1);
  }
  if (a->text) hash = add(hash, tope_checksum(a->text, strlen(a->text)));
  if (a->region_count) hash = add(hash, (uintptr_t)a->regions[0]);
  size_t bytes = compared_bytes(node);
  return (uint32_t)add(hash,
                       bytes == SIZE_MAX ? (uintptr_t)a->data : tope_checksum(a->data, bytes));
}

/* Two effects are never one, but an assert that is not a test's need hold only once. */
static bool each_counts(const tope_node *node) {
  return node->op == TOPE_OP_ASSERT ? node->attrs.number : tope_has_effect(node);
}

static void insert(tope_node_table *table, struct tope_node_entry entry) {
  uint32_t mask = (uint32_t)table->capacity - 1, at = entry.hash & mask;
  while (table->entries[at].place) at = (at + 1) & mask;
  table->entries[at] = entry;
}

static void catch_up(tope_node_table *table, const tope_graph *graph) {
  if (graph->nodes.count >= table->capacity / 2) {
    tope_node_table old = *table;
    table->capacity = 16;
    while (table->capacity / 4 < graph->nodes.count) table->capacity *= 2;
    table->entries = TOPE_NEW(table->arena, struct tope_node_entry, table->capacity);
    for (int i = 0; i < old.capacity; i++) {
      if (old.entries[i].place) insert(table, old.entries[i]);
    }
  }
  for (; table->count < graph->nodes.count; table->count++) {
    const tope_node *node = graph->nodes.at[table->count];
    if (!each_counts(node))
      insert(table, (struct tope_node_entry){hash_of(node), table->count + 1});
  }
}

const tope_node *tope_find_equal(tope_node_table *table, const tope_graph *graph,
                                 const tope_node *draft) {
  if (each_counts(draft)) return NULL;
  catch_up(table, graph);
  uint32_t hash = hash_of(draft), mask = (uint32_t)table->capacity - 1;
  for (uint32_t at = hash & mask; table->entries[at].place; at = (at + 1) & mask) {
    const tope_node *node = graph->nodes.at[table->entries[at].place - 1];
    if (table->entries[at].hash == hash && tope_nodes_equal(node, draft)) return node;
  }
  return NULL;
}
