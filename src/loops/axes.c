/* A kernel's axes start as those of the tensor that it writes, which is seldom the best shape to
 * loop over. Splitting an axis removes the divisions that a reshape left in an index; merging two
 * makes one long loop of short ones. Neither changes the order of the points. */
#include <string.h>

#include "loops/kernel.h"

static const tope_index *index_at(const tope_kernel *k, int i) {
  return i < k->exprs.count ? k->exprs.at[i]->index : k->destination;
}

void tope_substitute_axes(tope_kernel *k, const tope_index *const *replacements) {
  for (int i = 0; i < k->exprs.count; i++) {
    tope_expr *e = k->exprs.at[i];
    if (e->index) e->index = tope_index_substitute(k->arena, e->index, replacements);
  }
  k->destination = tope_index_substitute(k->arena, k->destination, replacements);
}

/* A proper factor of the axis's size at which some digit of the index cuts it, or 0. */
static int64_t cut_in(const tope_index *index, int axis, int64_t extent) {
  for (const tope_term *t = index->terms; t < index->terms + index->count; t++) {
    int64_t stride;
    if (t->kind != TOPE_ATOM_DIGIT) continue;
    if (!tope_index_stride(t->base, axis, &stride)) {
      int64_t inner = cut_in(t->base, axis, extent);
      if (inner) return inner;
    }
    const int64_t edges[] = {t->divisor, t->divisor * t->extent};
    for (int i = 0; i < TOPE_COUNT(edges) && stride > 0; i++) {
      int64_t cut = edges[i] / stride;
      if (edges[i] % stride == 0 && cut > 1 && cut < extent && extent % cut == 0) return cut;
    }
  }
  return 0;
}

static bool split(tope_kernel *k, tope_loops *loops, int place) {
  int outer = loops->at[place], inner = k->axis_count;
  int64_t extent = k->axes[outer].extent, cut = 0;
  for (int i = 0; i <= k->exprs.count && !cut; i++) {
    if (index_at(k, i)) cut = cut_in(index_at(k, i), outer, extent);
  }
  if (!cut || inner == TOPE_MAX_AXES) return false;
  k->axes[k->axis_count++] = (tope_axis){cut, k->axes[outer].trips, 1};
  k->axes[outer] = (tope_axis){extent / cut, k->axes[outer].trips / cut, 1};
  memmove(loops->at + place + 1, loops->at + place, (size_t)(loops->count++ - place));
  loops->at[place + 1] = (uint8_t)inner;
  const tope_index *replacements[TOPE_MAX_AXES] = {0};
  replacements[outer] = tope_index_add(k->arena, tope_index_axis(k->arena, inner, cut), cut,
                                       tope_index_axis(k->arena, outer, extent / cut));
  tope_substitute_axes(k, replacements);
  return true;
}

static bool merge(tope_kernel *k, tope_loops *loops, int place) {
  int outer = loops->at[place], inner = loops->at[place + 1];
  for (int i = 0; i <= k->exprs.count; i++) {
    int64_t outer_stride, inner_stride;
    if (index_at(k, i) && (!tope_index_stride(index_at(k, i), outer, &outer_stride) ||
                           !tope_index_stride(index_at(k, i), inner, &inner_stride) ||
                           outer_stride != inner_stride * k->axes[inner].extent)) {
      return false;
    }
  }
  k->axes[inner].extent *= k->axes[outer].extent;
  memmove(loops->at + place, loops->at + place + 1, (size_t)(--loops->count - place));
  const tope_index *replacements[TOPE_MAX_AXES] = {0};
  replacements[outer] = tope_index_constant(k->arena, 0);
  replacements[inner] = tope_index_axis(k->arena, inner, k->axes[inner].extent);
  tope_substitute_axes(k, replacements);
  return true;
}

static void tidy(tope_kernel *k, tope_loops *loops) {
  for (int place = 0; place < loops->count;) place += !split(k, loops, place);
  for (int place = 0; place + 1 < loops->count;) place += !merge(k, loops, place);
}

void tope_tidy_axes(tope_kernel *k) {
  if (!k->is_epilogue) tidy(k, &k->parallel);
  for (int i = 0; i < k->exprs.count; i++) {
    tope_expr_kind kind = k->exprs.at[i]->kind;
    if (kind == TOPE_EXPR_REDUCE || (kind == TOPE_EXPR_SERIAL && k->form == TOPE_FORM_FOLD))
      tidy(k, k->exprs.at[i]->loops);
  }
}
