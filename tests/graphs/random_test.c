/* Random graphs on generated code against the evaluator. TOPE_GRAPHS=N tries that many, from the
 * seed TOPE_FIRST_GRAPH on; the instruction sets take turns by batch, unless TOPE_ISA names one. */
#include <stdio.h>
#include <stdlib.h>

#include "graphs/trial.h"
#include "support/support.h"

/* A batch shares one run of the C compiler. */
enum { BATCH = 50, USUAL_COUNT = 3 * BATCH };

static long setting(const char *name, long usual) {
  const char *text = getenv(name);
  return text ? strtol(text, NULL, 10) : usual;
}

static bool has_fault(tope_arena *arena, graph_case c) { return find_faults(arena, &c, 1)[0]; }

typedef struct {
  long first, count, failures;
  const char *isa;
} batch;

static tope_status try_batch(tope_arena *arena, void *state, tope_error *err) {
  (void)err;
  batch *b = state;
  graph_case cases[BATCH];
  for (int i = 0; i < b->count; i++) cases[i] = random_graph(arena, (uint64_t)(b->first + i));
  const char **faults = find_faults(arena, cases, (int)b->count);
  for (int i = 0; i < b->count; i++) {
    if (!faults[i]) continue;
    const char *folder = built_path(format_text("failed-graphs/%ld-%s", b->first + i, b->isa));
    write_case(arena, shrink_case(arena, cases[i], has_fault), folder);
    print_error("%s: %s\n", folder, faults[i]);
    b->failures++;
  }
  return TOPE_OK;
}

TEST(random_graphs_agree_with_the_evaluator) {
  const long first = setting("TOPE_FIRST_GRAPH", 0),
             end = first + setting("TOPE_GRAPHS", USUAL_COUNT);
  const char *pinned = getenv("TOPE_ISA");
  const char *const *isas = pinned ? WORDS(format_text("%s", pinned)) : host_isas();
  long isa_count = 1;
  while (isas[isa_count]) isa_count++;
  if (end - first > USUAL_COUNT) use_empty_cache();
  batch b = {first};
  for (; b.first < end; b.first += b.count) {
    b.count = tope_min(BATCH - b.first % BATCH, end - b.first);
    set_variable("TOPE_ISA", b.isa = isas[b.first / BATCH % isa_count]);
    MUST(tope_with_arena(try_batch, &b, &err));
    if ((b.first + b.count) % 1000 == 0)
      print_error("up to seed %ld: %ld failures\n", b.first + b.count, b.failures);
  }
  assert_int_equal(b.failures, 0);
}

static bool takes_a_maximum(tope_arena *arena, graph_case c) {
  (void)arena;
  for (int id = 0; id < c.graph->nodes.count; id++) {
    if (c.graph->nodes.at[id]->op == TOPE_OP_MAX) return true;
  }
  return false;
}

static tope_status shrink_some(tope_arena *arena, void *state, tope_error *err) {
  (void)err;
  for (uint64_t seed = 0; seed < 40; seed++) {
    graph_case c = random_graph(arena, seed);
    const bool *is_live = tope_find_live(arena, c.graph);
    bool has_one = false;
    for (int id = 0; id < c.graph->nodes.count; id++)
      has_one |= is_live[id] && c.graph->nodes.at[id]->op == TOPE_OP_MAX;
    if (!has_one) continue;
    c = shrink_case(arena, c, takes_a_maximum);
    assert_int_equal(c.graph->results.at[0]->op, TOPE_OP_MAX);
    assert_in_range(c.graph->nodes.count, 2, 3);
    write_case(arena, c, temp_path("small"));
    expect_exit(0, "run", temp_path("small"), "--device=reference", "--output=@/dev/null");
    ++*(int *)state;
  }
  return TOPE_OK;
}

TEST(a_failure_shrinks_to_the_op_that_causes_it) {
  int shrunk = 0;
  MUST(tope_with_arena(shrink_some, &shrunk, &err));
  assert_in_range(shrunk, 3, 40);
}
