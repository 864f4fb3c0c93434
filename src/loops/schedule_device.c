/* Chooses how a kernel is spread over a GPU. The aim throughout is that neighbouring threads touch
 * neighbouring memory, and that there are enough of them. */
#include <stdlib.h>

#include "base/hash.h"
#include "loops/device.h"

enum {
  USUAL_GROUP = 256,
  WARP = 32,             /* The threads that share a memory access on most GPUs. */
  MANY_THREADS = 1 << 16 /* Enough to keep a large GPU busy. */
};

int64_t tope_points_of(const tope_kernel *k, const tope_loops *loops) {
  int64_t points = 1;
  for (int i = 0; i < loops->count; i++) points *= k->axes[loops->at[i]].extent;
  return points;
}

/* False where it has none, or where a run-time value moves along the axis too. */
static bool stride_along(const tope_index *index, int axis, int64_t *stride) {
  return tope_index_stride(index, axis, stride) &&
         !(tope_computed_axes(index) & TOPE_AXIS_BIT(axis));
}

bool tope_runs_along(const tope_expr *load, int axis) {
  int64_t stride;
  return stride_along(load->index, axis, &stride) && llabs(stride) == 1;
}

static void add_axis(tope_loops *loops, int axis) { loops->at[loops->count++] = (uint8_t)axis; }

static void spread_points(tope_device_schedule *s, int64_t points) {
  s->threads = (int)tope_min(s->threads, tope_max(tope_power_of_2_from(points), WARP));
  s->groups = tope_ceil_div(points, s->threads);
}

/* ---- Teams: reductions and normalisations ---- */

static bool is_worth_a_team(const tope_kernel *k, const tope_expr *e) {
  return e->kind == TOPE_EXPR_ROW ||
         (e->kind == TOPE_EXPR_REDUCE && tope_points_of(k, e->loops) > TOPE_SHORT_REDUCTION);
}

/* How many of the parallel axes make a row: those that the outermost long loop lies in. -1 if there
 * is no such loop. */
static int count_row_axes(const tope_kernel *k) {
  int fewest = -1;
  for (int i = 0; i < k->exprs.count; i++) {
    const tope_expr *e = k->exprs.at[i];
    if (!e->number || !is_worth_a_team(k, e) || e->depends & ~tope_axes_of(&k->parallel)) continue;
    int count = k->parallel.count;
    while (count > 0 && !(e->depends & TOPE_AXIS_BIT(k->parallel.at[count - 1]))) count--;
    if (fewest < 0 || count < fewest) fewest = count;
  }
  return fewest;
}

typedef struct {
  const tope_kernel *k;
  tope_device_schedule *s;
  tope_map seen;
} search;

static void find_shared(void *state, tope_expr *e) {
  search *in = state;
  if (tope_map_get(&in->seen, &e, sizeof(void *))) return;
  tope_map_set(&in->seen, &e, sizeof(void *), e);
  tope_visit_inputs(e, find_shared, in);
  if (is_worth_a_team(in->k, e) && !(e->depends & ~tope_axes_of(&in->s->rows)))
    TOPE_PUSH(in->k->arena, in->s->shared, e);
}

/* As in a sum down the columns of a matrix. */
static bool reads_across_rows(const tope_kernel *k, const tope_device_schedule *s) {
  if (!s->rows.count || tope_points_of(k, &s->columns) > 1) return false;
  int across = 0, last = s->rows.at[s->rows.count - 1];
  for (int i = 0; i < s->shared.count; i++) {
    const tope_loops *loops = s->shared.at[i]->loops;
    if (s->shared.at[i]->kind == TOPE_EXPR_ROW) return false;
    for (int j = 0; j < k->exprs.count; j++) {
      const tope_expr *e = k->exprs.at[j];
      int inner = loops->at[loops->count - 1];
      if (e->kind != TOPE_EXPR_LOAD || !(e->depends & tope_axes_of(loops)) ||
          !(e->depends & TOPE_AXIS_BIT(last)))
        continue;
      across += tope_runs_along(e, last) ? 1 : tope_runs_along(e, inner) ? -1 : 0;
    }
  }
  return across > 0;
}

static int64_t team_bytes(const tope_kernel *k, const tope_device_schedule *s) {
  int64_t bytes = 0;
  for (int i = 0; i < s->shared.count; i++) {
    const tope_expr *e = s->shared.at[i];
    int64_t count =
        e->kind == TOPE_EXPR_ROW ? s->threads / s->team * tope_points_of(k, e->loops) : s->threads;
    bytes += tope_round_up(count * (int64_t)tope_dtype_size(e->dtype), 16);
  }
  return bytes;
}

/* Each thread of a team gets a few elements of the longest loop. */
static int choose_team(const tope_kernel *k, const tope_device_schedule *s) {
  enum { ELEMENTS_EACH = 4, FEWEST_NEIGHBOURS = 8 };
  int64_t longest = tope_points_of(k, &s->columns), rows = tope_points_of(k, &s->rows);
  for (int i = 0; i < s->shared.count; i++)
    longest = tope_max(longest, tope_points_of(k, s->shared.at[i]->loops));
  int64_t team = tope_power_of_2_from(longest / ELEMENTS_EACH);
  if (s->rows_are_neighbours) {
    int64_t neighbours = tope_min(tope_power_of_2_from(rows), FEWEST_NEIGHBOURS);
    team = tope_min(tope_min(team, s->threads / neighbours),
                    tope_power_of_2_from(MANY_THREADS / rows));
  } else {
    team = tope_max(team, tope_min(tope_power_of_2_within(longest), WARP));
  }
  return (int)tope_max(tope_min(team, s->threads), 1);
}

static bool spread_by_team(const tope_kernel *k, const tope_device_limits *limits,
                           tope_device_schedule *chosen) {
  tope_device_schedule s = {TOPE_BY_TEAM, .threads = chosen->threads};
  int row_axes = count_row_axes(k);
  if (row_axes < 0) return false;
  for (int i = 0; i < k->parallel.count; i++)
    add_axis(i < row_axes ? &s.rows : &s.columns, k->parallel.at[i]);
  find_shared(&(search){k, &s, {.arena = k->arena}}, k->value);
  s.rows_are_neighbours = reads_across_rows(k, &s);
  s.team = choose_team(k, &s);
  if (s.team == 1 && tope_points_of(k, &s.columns) == 1) return false;
  spread_points(&s, tope_points_of(k, &s.rows) * s.team);
  while (team_bytes(k, &s) > limits->local_bytes && s.threads > 1) {
    s.threads /= 2;
    s.team = (int)tope_min(s.team, s.threads);
  }
  s.groups = tope_ceil_div(tope_points_of(k, &s.rows), s.threads / s.team);
  s.local_bytes = team_bytes(k, &s);
  if (s.local_bytes > limits->local_bytes) return false;
  *chosen = s;
  return true;
}

/* ---- Tiles: transposes ---- */

/* Gathers the loads that run along `down`, and jump from one column to the next. */
static bool spread_by_tile_along(const tope_kernel *k, const tope_device_limits *limits, int down,
                                 tope_device_schedule *s) {
  enum { SHORTEST_EDGE = 8 };
  int across = k->parallel.at[k->parallel.count - 1];
  if (tope_min(k->axes[down].extent, k->axes[across].extent) < SHORTEST_EDGE) return false;
  for (int i = 0; i < k->exprs.count; i++) {
    tope_expr *e = k->exprs.at[i];
    int64_t stride,
        bytes = (int64_t)tope_dtype_size(e->dtype) * TOPE_TILE_EDGE * (TOPE_TILE_EDGE + 1);
    if (e->kind != TOPE_EXPR_LOAD || !e->number || e->depends & ~tope_axes_of(&k->parallel) ||
        !tope_runs_along(e, down) || !stride_along(e->index, across, &stride) ||
        llabs(stride) < SHORTEST_EDGE || s->local_bytes + bytes > limits->local_bytes)
      continue;
    TOPE_PUSH(k->arena, s->shared, e);
    s->local_bytes += bytes;
  }
  if (!s->shared.count) return false;
  s->spread = TOPE_BY_TILE;
  s->columns = (tope_loops){2, {(uint8_t)down, (uint8_t)across}};
  for (int i = 0; i < k->parallel.count - 1; i++) {
    if (k->parallel.at[i] != down) add_axis(&s->rows, k->parallel.at[i]);
  }
  s->groups = tope_points_of(k, &s->rows) * tope_ceil_div(k->axes[down].extent, TOPE_TILE_EDGE) *
              tope_ceil_div(k->axes[across].extent, TOPE_TILE_EDGE);
  return true;
}

static bool spread_by_tile(const tope_kernel *k, const tope_device_limits *limits,
                           tope_device_schedule *s) {
  for (int i = 0; i < k->parallel.count - 1 && s->threads >= TOPE_TILE_EDGE; i++) {
    if (spread_by_tile_along(k, limits, k->parallel.at[i], s)) return true;
  }
  return false;
}

/* ---- Owners: scatters ---- */

/* Whether points that differ along the axis always differ in the index: it can be read back as a
 * digit, since the terms below it never carry into it, nor it into those above. */
static bool keeps_points_apart(const tope_index *index, int axis, int64_t extent) {
  int64_t stride, below = 0, above = 0;
  if (!tope_index_stride(index, axis, &stride) || !stride) return false;
  for (const tope_term *t = index->terms; t < index->terms + index->count; t++) {
    if (t->kind == TOPE_ATOM_AXIS && t->axis == axis) continue;
    if (llabs(t->scale) <= llabs(stride)) {
      below += llabs(t->scale) * (t->extent - 1);
    } else {
      above = tope_gcd(above, llabs(t->scale));
    }
  }
  return below < llabs(stride) && (!above || below + llabs(stride) * (extent - 1) < above);
}

/* Updates that may meet are applied in order by the one thread that owns their element. Every
 * owner reads all the indices of its row, so there are only a few. */
static void spread_by_owner(const tope_kernel *k, tope_device_schedule *s) {
  enum { MOST_OWNERS = 64, UPDATES_EACH = 8 };
  s->spread = TOPE_BY_OWNER;
  for (int i = 0; i < k->parallel.count; i++) {
    int axis = k->parallel.at[i];
    bool is_free =
        !k->points_may_meet || keeps_points_apart(k->destination, axis, k->axes[axis].extent);
    add_axis(is_free ? &s->rows : &s->columns, axis);
  }
  int64_t rows = tope_points_of(k, &s->rows),
          wanted = tope_min(MANY_THREADS / rows, tope_points_of(k, &s->columns) / UPDATES_EACH);
  s->owners = (int)tope_min(tope_power_of_2_from(wanted), MOST_OWNERS);
  spread_points(s, rows * s->owners);
}

/* ---- The whole ---- */

static void make_product_a_reduction(tope_kernel *k) {
  const tope_product *product = k->product;
  tope_expr *term = tope_new_expr(k, TOPE_EXPR_OP, product->a->dtype),
            *sum = tope_new_expr(k, TOPE_EXPR_REDUCE, term->dtype);
  *term = (tope_expr){TOPE_EXPR_OP, term->dtype, TOPE_OP_MUL, {product->a, product->b}};
  *sum = (tope_expr){TOPE_EXPR_REDUCE,
                     term->dtype,
                     TOPE_OP_ADD,
                     {term},
                     .loops = TOPE_NEW(k->arena, tope_loops, 1)};
  add_axis(sum->loops, product->depth);
  for (int i = 0; i < k->exprs.count; i++) {
    if (k->exprs.at[i]->kind == TOPE_EXPR_TILE)
      *k->exprs.at[i] = (tope_expr){TOPE_EXPR_OP, sum->dtype, TOPE_OP_BARRIER, {sum}};
  }
  k->product = NULL;
  k->is_epilogue = false;
}

/* Half of what 32 bits hold, which leaves room for the threads past the end. */
#define NARROW_INDICES ((int64_t)1 << 30)

static bool is_wide(const tope_index *index) {
  int64_t reach = llabs(index->offset);
  for (const tope_term *t = index->terms; t < index->terms + index->count; t++) {
    if (t->kind == TOPE_ATOM_DIGIT && is_wide(t->base)) return true;
    reach += llabs(t->scale) * (t->extent - 1);
  }
  return reach >= NARROW_INDICES;
}

static bool has_wide_indices(const tope_kernel *k, const tope_device_schedule *s) {
  bool found = is_wide(k->destination) || s->groups * s->threads >= NARROW_INDICES ||
               tope_points_of(k, &k->parallel) >= NARROW_INDICES;
  for (int i = 0; i < k->exprs.count; i++) {
    const tope_expr *e = k->exprs.at[i];
    found |= e->index && is_wide(e->index);
    found |= e->loops && k->form != TOPE_FORM_SORT && tope_points_of(k, e->loops) >= NARROW_INDICES;
  }
  return found;
}

void tope_schedule_for_device(tope_kernel *k, const tope_device_limits *limits) {
  tope_device_schedule *s = k->schedule = TOPE_NEW(k->arena, tope_device_schedule, 1);
  s->threads = (int)tope_power_of_2_within(tope_min(limits->group_threads, USUAL_GROUP));
  if (k->product && !k->product->is_tiled) make_product_a_reduction(k);
  if (!k->product) tope_tidy_axes(k);
  tope_find_dependence(k, k->value);
  if (k->product) {
    tope_schedule_tiles(k, limits, s);
  } else if (k->form == TOPE_FORM_SCATTER) {
    spread_by_owner(k, s);
  } else if (k->form == TOPE_FORM_SORT) {
    s->spread = TOPE_BY_PAIR;
    s->rows = k->parallel;
    s->pairs = tope_power_of_2_from(tope_ceil_div(k->axes[k->value->loops->at[0]].extent, 2));
    spread_points(s, tope_points_of(k, &s->rows) * s->pairs);
  } else if (k->form != TOPE_FORM_MAP ||
             (!spread_by_team(k, limits, s) && !spread_by_tile(k, limits, s))) {
    s->rows = k->parallel;
    spread_points(s, tope_points_of(k, &s->rows));
  }
  s->has_wide_indices = has_wide_indices(k, s);
}
