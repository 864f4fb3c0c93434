/* The order of the passes. */
#include <string.h>

#include "passes/passes.h"

static const struct {
  const char *name;
  tope_pass *run;
  enum { ANYWHERE, ON_CPU, ON_GPU } place;
  bool fuses, only_trains;
  bool needs_fixed_sizes; /* Its kernels change with them in ways that no probe would find. */
} passes[] = {
    {"widen", tope_widen_narrow_types},
    {"simplify", tope_simplify},
    {"backward", tope_raise_attention_gradient, ON_CPU, .fuses = true},
    {"backward", tope_spell_out_attention_gradient, ON_GPU},
    {"attention", tope_raise_attention, .fuses = true},
    {"zeros", tope_skip_zero_gradients, .fuses = true, .only_trains = true},
    {"turn", tope_turn_products, .fuses = true},
    {"layout", tope_lay_out_convolutions},
    {"slices", tope_shrink_to_what_is_read},
    {"join", tope_join_products, ON_GPU, .fuses = true},
    {"loops", tope_tidy_loops},
    {"slopes", tope_keep_slopes, ON_CPU, .fuses = true, .only_trains = true},
    {"depths", tope_split_deep_products, ON_CPU},
    {"folds", tope_split_long_folds, ON_GPU},
    {"bands", tope_sum_in_bands, ON_CPU, .fuses = true, .needs_fixed_sizes = true},
    {"sums", tope_split_long_sums},
    {"tidy", tope_simplify},
};

static bool same_nodes(tope_nodes a, tope_nodes b) {
  return a.count == b.count &&
         (!a.count || memcmp(a.at, b.at, (size_t)a.count * sizeof(tope_value)) == 0);
}

tope_status tope_optimize(tope_arena *arena, const tope_pipeline *pipeline, const tope_graph *in,
                          const tope_graph **out, tope_error *err) {
  *out = in;
  for (int i = 0; i < TOPE_COUNT(passes); i++) {
    if (passes[i].fuses && pipeline->no_fuse) continue;
    if (passes[i].only_trains && !pipeline->is_for_training) continue;
    if (passes[i].needs_fixed_sizes && pipeline->is_generic) continue;
    if (passes[i].place == (pipeline->is_for_gpu ? ON_CPU : ON_GPU)) continue;
    const tope_graph *before = *out;
    TOPE_TRY(passes[i].run(arena, before, out, err));
    if (!same_nodes((*out)->nodes, before->nodes) ||
        !same_nodes((*out)->results, before->results)) {
      TOPE_TRY(tope_prune(arena, *out, out, err));
      TOPE_TRY(tope_verify_graph(*out, err));
    }
    if (pipeline->observe) TOPE_TRY(pipeline->observe(pipeline->state, passes[i].name, *out, err));
  }
  return TOPE_OK;
}
