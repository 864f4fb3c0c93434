/* This folder's tables of rules, and what several of its dialects need. */
#ifndef TOPE_IMPORT_LINALG_RULES_H
#define TOPE_IMPORT_LINALG_RULES_H

#include "import/shared/shared.h"

extern const tope_rule tope_affine_rules[], tope_arith_rules[], tope_comparison_rules[],
    tope_wide_arith_rules[], tope_complex_rules[], tope_linalg_rules[], tope_pack_rules[],
    tope_scf_rules[], tope_slice_rules[], tope_tensor_rules[], tope_tm_tensor_rules[];

/* Ops that are rows of other tables: contractions, convolutions and poolings; elementwise ops. */
bool tope_find_named_rule(const char *name, tope_rule *rule);
void tope_list_named_ops(tope_text *names);
bool tope_find_elementwise_rule(const char *name, tope_rule *rule);
void tope_list_elementwise_ops(tope_text *names);

/* ---- arith.c ---- */

/* Whether the operands are floats, or else integers, of one type; a failure if not. */
bool tope_operands_are(const tope_site *s, bool floats);

/* ---- slices.c ---- */

/* One entry of the list's last axis, as i64. */
tope_value tope_coordinate(tope_builder *b, tope_value list, int which);

/* ---- sizes.c: lists of integers, some of which are operands from (*next)++ on ---- */

/* As scalars of type i64, in the shape that scalars have here. */
tope_nodes tope_mixed_values(const tope_site *s, const char *name, int count, int *next);
/* Sizes, which must be known. On failure, zeros. */
tope_ints tope_mixed_sizes(const tope_site *s, const char *name, int count, int *next);
/* The type of the op's result, with an operand from `next` on for each `?`. */
bool tope_sized_result(const tope_site *s, int next, tope_type *type);
/* Whether the scalar is known, and if so its value. */
bool tope_known_index(tope_importer *im, tope_value value, int64_t *index);

/* ---- affine.c ---- */

/* An affine expression of i64 values of one shape. */
tope_value tope_apply_affine(tope_builder *b, const tope_affine *expression, const tope_type *shape,
                             const tope_value *variables);
/* The maximum or minimum of a map's results, on the operands from *next on. */
tope_value tope_affine_bound(const tope_site *s, const char *name, tope_op combiner, int *next);

/* ---- loop.c ---- */

/* Each is i64, in the shape that scalars have here. */
typedef struct {
  tope_value low, high, step;
} tope_bounds;

/* Inside a linalg body each point of the space has its own control flow. `active` is then true at
 * the points that take this path, or NULL if all do. */
typedef tope_nodes tope_iteration(tope_importer *im, void *state, tope_value counter,
                                  tope_nodes states, tope_value active);
tope_nodes tope_counted_loop(tope_importer *im, tope_bounds bounds, tope_nodes states,
                             tope_value active, tope_iteration *iterate, void *state);
/* `active` and `condition`; the first may be NULL. */
tope_value tope_narrow_activity(tope_builder *b, tope_value active, tope_value condition);
tope_value tope_any(tope_builder *b, tope_value flags);
/* `taken` where the condition holds, and `otherwise` elsewhere. */
tope_nodes tope_select_each(tope_builder *b, tope_value condition, tope_nodes taken,
                            tope_nodes otherwise);

#endif
