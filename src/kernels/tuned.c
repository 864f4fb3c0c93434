#include "kernels/tuned.h"

static void add_offsets(tope_tuned_tables *tables, tope_matrices *matrices, int64_t batch) {
  tables->at[tables->count].entries = &matrices->offsets;
  tables->at[tables->count++].length = batch;
}

tope_tuned_tables tope_tables_of(tope_tuned *tuned) {
  tope_tuned_tables tables = {0};
  if (tuned->kind == TOPE_TUNED_GEMM) {
    add_offsets(&tables, &tuned->gemm.a, tuned->gemm.batch);
    add_offsets(&tables, &tuned->gemm.b, tuned->gemm.batch);
  } else if (tuned->kind == TOPE_TUNED_ATTENTION || tuned->kind == TOPE_TUNED_ATTENTION_GRADIENT) {
    bool is_gradient = tuned->kind == TOPE_TUNED_ATTENTION_GRADIENT;
    tope_attention *a = is_gradient ? &tuned->backward.attention : &tuned->attention;
    for (int i = 0; is_gradient && i < TOPE_ATTENTION_GRADIENTS; i++)
      add_offsets(&tables, &tuned->backward.results[i], a->batch);
    tope_matrices *all[] = {&a->q, &a->k, &a->v, &a->bias, &a->mask, &a->fill, &a->out};
    for (int i = 0; i < 7; i++) add_offsets(&tables, all[i], a->batch);
  }
  return tables;
}
