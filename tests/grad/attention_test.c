/* The kernel for attention's gradient against the evaluator, which finite differences check. */
#include "ir/attention.h"
#include "grad/differences.h"

#define F32(...) (&(tope_type){TOPE_F32, LENGTH(((int64_t[]){__VA_ARGS__})), {__VA_ARGS__}})

typedef enum { NOTHING, KEY_BIAS, CAUSAL_BIAS, CAUSAL_MASK, RANDOM_MASK } masking;

typedef struct {
  int64_t queries, keys, key_size, value_size;
  masking masking;
  unsigned wanted, transposed; /* Bits, for the queries, the keys and the values. */
} example;

/* With causal masks, the first query sees no key at all. */
static void add_masking(tope_builder *b, const example *e, tope_attention_form *a) {
  const tope_type *scores = F32(2, e->queries, e->keys);
  tope_value key = tope_iota(b, scores, 2), is_seen = below(b, key, tope_iota(b, scores, 1));
  if (e->masking == KEY_BIAS) is_seen = below_number(b, key, (double)e->keys / 2);
  if (e->masking == RANDOM_MASK) is_seen = below_number(b, tope_argument(b, scores), 0);
  a->count = e->masking == NOTHING      ? TOPE_BIAS
             : e->masking < CAUSAL_MASK ? TOPE_MASK
                                        : TOPE_ATTENTION_OPERANDS;
  a->attrs.number = e->masking == CAUSAL_BIAS;
  a->in[TOPE_BIAS] = tope_expand(b, tope_argument(b, F32(e->keys)), scores, 1U << 2);
  if (a->count == TOPE_MASK)
    a->in[TOPE_BIAS] = except(b, a->in[TOPE_BIAS], is_not(b, is_seen), -INFINITY);
  a->in[TOPE_MASK] = is_seen;
  a->in[TOPE_FILL] = tope_splat_like(b, key, -3e38);
}

static const char *program_of(const example *e) {
  tope_builder *b = new_function();
  const int64_t sizes[][2] = {
      {e->queries, e->key_size}, {e->key_size, e->keys}, {e->keys, e->value_size}};
  tope_attention_form a = {.attrs.scale = 0.25};
  for (int i = 0; i < TOPE_BIAS; i++) {
    bool flips = e->transposed >> i & 1;
    a.in[i] = tope_argument(b, F32(2, sizes[i][flips], sizes[i][!flips]));
    if (flips) a.in[i] = tope_flip(b, a.in[i]);
  }
  add_masking(b, e, &a);
  tope_nodes results = tope_results(
      b, tope_attention_gradient(b, &a, tope_argument(b, F32(2, e->queries, e->value_size))));
  assert_int_equal(results.count, 3);
  for (int i = 0; i < results.count; i++) {
    if (e->wanted >> i & 1)
      tope_add_result(b, e->transposed >> i & 1 ? tope_transpose(b, results.at[i], INTS(2, 0, 1))
                                                : results.at[i]);
  }
  tope_text text = {.arena = b->arena};
  tope_print_graph(&text, b->graph);
  return text.data;
}

TEST(the_kernel_matches_the_evaluator) {
  static const example examples[] = {
      {1, 1, 1, 1, NOTHING, 7, 0},         {101, 67, 64, 10, NOTHING, 7, 2},
      {1, 130, 9, 53, KEY_BIAS, 7, 5},     {99, 110, 5, 17, CAUSAL_BIAS, 7, 7},
      {99, 110, 16, 3, CAUSAL_MASK, 7, 2}, {50, 31, 7, 100, RANDOM_MASK, 7, 0},
      {20, 9, 3, 4, NOTHING, 5, 1},        {20, 9, 3, 4, NOTHING, 2, 4}};
  for (const example *e = examples; e < examples + LENGTH(examples); e++) {
    const char *mlir = program_of(e);
    test_model reference = compile_text(mlir, on_device("reference"));
    const tope_arrays *inputs = random_inputs(reference.function, 1);
    const tope_tensor *expected = call_model(reference, inputs);
    for (const char *const *isa = host_isas(); *isa; isa++) {
      set_variable("TOPE_ISA", *isa);
      test_model model = compile_text(mlir, on_device("cpu"));
      size_t last = tope_describe_function(model.function)->kernel_count - 1;
      assert_contains(tope_describe_kernel(model.function, last)->name, "gradient");
      assert_tensors_close(format_text("example %d on %s", (int)(e - examples), *isa),
                           call_on_any_threads(model, inputs), expected,
                           (size_t)__builtin_popcount(e->wanted), 2e-5, 2e-5);
    }
  }
}
