/* Globals. One that nothing writes is a weight. Any other is read once, when the call starts, and
 * written once, when it ends; in between, the importer follows its value. */
#include <string.h>

#include "import/survey.h"

static tope_global *find_global(tope_importer *im, const char *name, const tope_type *type) {
  if (im->b->status != TOPE_OK) return NULL;
  const int *place = tope_map_get_name(&im->global_places, name);
  const int at = place ? *place : im->globals.count;
  if (!tope_is_valid_shape(im->b, type)) return NULL;
  tope_weight *weight = tope_find_weight(im->weights, name);
  if (!weight) tope_allocate_weight(im->weights, weight = tope_add_weight(im->weights, name, type));
  if (!tope_type_equal(&weight->info.type, type)) {
    tope_build_fail(im->b, TOPE_INVALID, "the global '%s' holds %s, and is used as %s", name,
                    TOPE_TYPE_TEXT(&weight->info.type), TOPE_TYPE_TEXT(type));
    return NULL;
  }
  if (!place) {
    tope_value first = tope_emit(tope_outermost(im->b), TOPE_OP_STATE, type, NULL, 0,
                                 &(tope_attrs){.text = weight->info.name});
    TOPE_PUSH(im->arena, im->globals, (tope_global){weight->info.name, first, first});
    tope_map_set_name(&im->global_places, name, tope_copy(im->arena, &at, sizeof at));
  }
  return &im->globals.at[at];
}

tope_value tope_load_global(tope_importer *im, const char *name, const tope_type *type) {
  const tope_global *global = find_global(im, name, type);
  return global ? global->value : NULL;
}

void tope_store_global(tope_importer *im, const char *name, tope_value value) {
  tope_global *global = value ? find_global(im, name, &value->type) : NULL;
  if (global) global->value = value;
}

void tope_initialize_global(tope_importer *im, const char *name, tope_value value) {
  if (!value || tope_find_weight(im->weights, name)) return;
  while (value->op == TOPE_OP_BARRIER) value = value->operands[0];
  bool is_splat = value->op == TOPE_OP_BROADCAST && value->operands[0]->type.rank == 0;
  const void *data = value->op == TOPE_OP_WEIGHT
                         ? tope_find_weight(im->weights, value->attrs.text)->data
                         : tope_known_data(im, is_splat ? value->operands[0] : value);
  if (!data) {
    tope_build_fail(im->b, TOPE_UNSUPPORTED,
                    "expected a constant as the first value of the global '%s'", name);
    return;
  }
  char *elements =
      tope_allocate_weight(im->weights, tope_add_weight(im->weights, name, &value->type));
  size_t bytes = tope_type_bytes(&value->type),
         run = is_splat ? tope_dtype_size(value->type.dtype) : bytes;
  /* Zeros are there already, and take no memory until they are written. */
  if (is_splat && bytes && memcmp(data, elements, run) == 0) return;
  for (size_t at = 0; at < bytes; at += run) memcpy(elements + at, data, run);
}

void tope_finish_globals(tope_importer *im) {
  for (int i = 0; i < im->globals.count; i++) {
    const tope_global *global = &im->globals.at[i];
    if (global->value == global->first) continue;
    tope_emit(im->b, TOPE_OP_UPDATE, &global->value->type, &global->value, 1,
              &(tope_attrs){.text = global->name});
  }
}

static const tope_mlir_attr *stated_value(const tope_mlir_op *global) {
  const tope_mlir_attr *value = tope_mlir_get(&global->attrs, "initial_value");
  return value ? value : tope_mlir_get(&global->attrs, "value");
}

/* The name of the weight that holds a declared global's first value, or else that value. */
static tope_value first_value(const tope_site *s, const char *name, const tope_mlir_op *global,
                              const tope_type *type) {
  const tope_mlir_attr *value = stated_value(global);
  bool is_mutable = tope_mlir_get(&global->attrs, "is_mutable");
  if (!value && is_mutable && s->im->has_stores) return tope_splat(s->b, type, (tope_scalar){0});
  if (!value || tope_equal(value->text, "ml_program.extern"))
    return tope_import_weight(s->im, name, type);
  return tope_import_elements(s->im, value, type, name);
}

static const char *name_at(const tope_site *s, int address) {
  if (address < 0) return tope_string_attr(s, "global");
  if (tope_is_handle(s->in[address]) && s->in[address]->attrs.text)
    return s->in[address]->attrs.text;
  tope_build_fail(s->b, TOPE_INVALID, "expected the address of a global");
  return "";
}

/* A global whose first value comes later, from a file, is kept under that parameter's key. Two
 * under one key would be one. */
static const char *claim_parameter(const tope_site *s, const tope_mlir_op *global,
                                   const char *key) {
  const char *claim = tope_format(s->im->arena, "global %s", key);
  const tope_mlir_op *owner = tope_map_get_name(&s->im->state->decoded, claim);
  if (owner && owner != global) {
    tope_build_fail(
        s->b, TOPE_UNSUPPORTED,
        "the mutable globals @%s and @%s both start from the parameter '%s'; give each its own",
        tope_symbol_name(owner), tope_symbol_name(global), key);
  }
  tope_map_set_name(&s->im->state->decoded, claim, global);
  return key;
}

static bool starts_outside(const tope_mlir_op *global) {
  const tope_mlir_attr *value = stated_value(global);
  return value && value->kind == TOPE_MLIR_DIALECT;
}

/* The name under which a declared global is kept between calls; NULL if it never changes. */
static const char *open_global(const tope_site *s, const char *name, const tope_type *type,
                               tope_value *first) {
  const tope_mlir_op *global = tope_map_get_name(&s->im->symbols, name);
  if (!global || !tope_ends_with(global->name, ".global"))
    tope_build_fail(s->b, TOPE_INVALID, "the global @%s is not defined", name);
  *first = s->b->status == TOPE_OK ? first_value(s, name, global, type) : NULL;
  bool is_mutable = global && (tope_mlir_get(&global->attrs, "is_mutable"));
  if (!*first || !is_mutable || !s->im->has_stores) return NULL;
  if ((*first)->op == TOPE_OP_WEIGHT && starts_outside(global))
    return claim_parameter(s, global, (*first)->attrs.text);
  tope_initialize_global(s->im, name, *first);
  return name;
}

/* The rule's code is the operand that holds the address, or -1 where an attribute names the global.
 */
static tope_value load(const tope_site *s) {
  tope_value first;
  const char *name = open_global(s, name_at(s, s->code), &s->type, &first);
  return name ? tope_load_global(s->im, name, &s->type) : first;
}

static tope_value store(const tope_site *s) {
  if (tope_is_handle(s->in[0]))
    return tope_build_fail(s->b, TOPE_UNSUPPORTED, "expected a tensor to store");
  tope_value first;
  const char *declared = name_at(s, s->code),
             *name = open_global(s, declared, &s->in[0]->type, &first);
  if (!name) return tope_build_fail(s->b, TOPE_INVALID, "the global @%s is not mutable", declared);
  tope_store_global(s->im, name, s->in[0]);
  return NULL;
}

static tope_value address(const tope_site *s) {
  return tope_named_handle(s->im, tope_string_attr(s, "global"));
}

const tope_rule tope_global_rules[] = {
    {"iree_input.global.address", 0, 1, address, 0, true},
    {"iree_input.global.load", 0, 1, load, -1},
    {"iree_input.global.load.indirect", 1, 1, load, 0, true},
    {"iree_input.global.store", 1, 0, store, -1},
    {"iree_input.global.store.indirect", 2, 0, store, 1, true},
    {"ml_program.global_load", 0, 1, load, -1},
    {"ml_program.global_load_const", 0, 1, load, -1},
    {"ml_program.global_store", 1, 0, store, -1},
    {"util.global.address", 0, 1, address, 0, true},
    {"util.global.load", 0, 1, load, -1},
    {"util.global.load.indirect", 1, 1, load, 0, true},
    {"util.global.store", 1, 0, store, -1},
    {"util.global.store.indirect", 2, 0, store, 1, true},
    {0},
};
