/* Custom calls: those that JAX emits, the checks of tests, and the application's own. */
#include <string.h>

#include "import/check.h"
#include "import/library/library.h"
#include "import/stablehlo/processes.h"

const tope_mlir_region *tope_hlo_called_body(const tope_site *s) {
  const tope_mlir_op *function =
      tope_hlo_function(s, tope_mlir_item(tope_required_attr(s, "called_computations"), 0));
  return function ? function->regions.at[0] : NULL;
}

/* A hint on where a tensor lives, or how it is laid out, changes none of its elements. */
static tope_nodes hint(const tope_site *s, const tope_type *types) {
  (void)types;
  return (tope_nodes){(tope_value *)s->in, s->op->results.count ? s->count : 0, 0};
}

static tope_nodes allocate(const tope_site *s, const tope_type *types) {
  tope_nodes results = {0};
  for (int i = 0; i < s->op->results.count; i++)
    TOPE_PUSH(s->im->arena, results, tope_splat(s->b, &types[i], (tope_scalar){0}));
  return results;
}

/* LAPACK's orgqr, which takes and gives its matrices by columns. */
static tope_nodes multiply_reflectors(const tope_site *s, const tope_type *types) {
  (void)types;
  tope_builder *b = s->b;
  const tope_type *type = s->count == 2 ? &s->in[0]->type : &(tope_type){0};
  const char *name = type->dtype == TOPE_F32   ? "lapack_sorgqr_ffi"
                     : type->dtype == TOPE_F64 ? "lapack_dorgqr_ffi"
                     : type->dtype == TOPE_C64 ? "lapack_cungqr_ffi"
                                               : "lapack_zungqr_ffi";
  if (!tope_require(s, type->rank >= 2, "expected matrices of reflectors, and their factors"))
    return (tope_nodes){0};
  tope_value columns = tope_transpose_matrices(b, s->in[0]);
  tope_value operands[] = {tope_reshape(b, columns, type), s->in[1]};
  tope_nodes results = tope_call_library(b, name, operands, 2, type, 1, (tope_ints){0});
  if (results.count)
    results.at[0] = tope_transpose_matrices(b, tope_reshape(b, results.at[0], &columns->type));
  return results;
}

/* In the message, {0} stands for the operand after the condition, {1} for the next, and so on. */
static const char *assertion_message(const tope_site *s) {
  tope_text message = {.arena = s->im->arena, .data = ""};
  for (const char *at = tope_string_attr(s, "error_message"); *at; at++) {
    size_t digits = *at == '{' ? strspn(at + 1, "0123456789") : 0;
    int operand = 0;
    for (size_t i = 1; i <= digits && operand < s->count; i++) operand = 10 * operand + at[i] - '0';
    tope_scalar value;
    if (digits && at[1 + digits] == '}' && operand + 1 < s->count &&
        tope_known_splat(s->im, s->in[operand + 1], &value)) {
      tope_append(&message, "%" PRId64, value.i);
      at += digits + 1;
    } else {
      tope_append_bytes(&message, at, 1);
    }
  }
  return message.data;
}

static tope_nodes shape_assertion(const tope_site *s, const tope_type *types) {
  (void)types;
  tope_scalar holds;
  if (!tope_require(s, s->count > 0 && s->in[0]->type.dtype == TOPE_BOOL,
                    "expected an i1 as the condition of @shape_assertion"))
    return (tope_nodes){0};
  if (!tope_known_splat(s->im, s->in[0], &holds)) {
    tope_assert(s->b, s->in[0], assertion_message(s), false);
  } else if (!holds.u) {
    tope_build_fail(s->b, TOPE_INVALID, "%s", assertion_message(s));
  }
  return (tope_nodes){0};
}

static const struct {
  const char *target;
  tope_nodes (*build)(const tope_site *s, const tope_type *types);
} known_calls[] = {
    {"AllocateBuffer", allocate},
    {"ApproxTopK", tope_hlo_approximate_top_k},
    {"LayoutConstraint", hint},
    {"ProductOfElementaryHouseholderReflectors", multiply_reflectors},
    {"SPMDFullToShardShape", tope_hlo_full_to_shard},
    {"SPMDShardToFullShape", tope_hlo_shard_to_full},
    {"Sharding", tope_hlo_note_sharding},
    {"annotate_device_placement", hint},
    {"shape_assertion", shape_assertion},
    {"stablehlo.dynamic_approx_top_k", tope_hlo_approximate_top_k},
    {"stablehlo.dynamic_reduce_window", tope_hlo_dynamic_reduce_window},
    {"stablehlo.dynamic_rng_bit_generator", tope_hlo_dynamic_random_bits},
    {"stablehlo.dynamic_top_k", tope_hlo_dynamic_top_k},
    {"xla.sdy.FuncResultSharding", hint},
    {"xla.sdy.GlobalToLocalShape", hint},
    {"xla.sdy.LocalToGlobalShape", hint},
    {"xla.sdy.PropagationBarrier", hint},
    {"xla.sdy.ShardingGroup", hint},
};

typedef TOPE_LIST(tope_type) type_list;

static void add_tensor_types(tope_importer *im, const tope_mlir_type *type, type_list *types) {
  tope_type tensor = {0};
  for (int i = 0; i < type->members.count; i++) add_tensor_types(im, type->members.at[i], types);
  if (type->kind == TOPE_MLIR_TUPLE || type->kind == TOPE_MLIR_TOKEN) return;
  tope_import_type(im, type, &tensor);
  TOPE_PUSH(im->arena, *types, tensor);
}

static tope_value regroup(tope_importer *im, const tope_mlir_type *type, const tope_value **next) {
  if (type->kind != TOPE_MLIR_TUPLE && type->kind != TOPE_MLIR_TOKEN) return *(*next)++;
  tope_value *members = TOPE_NEW(im->arena, tope_value, type->members.count);
  for (int i = 0; i < type->members.count; i++) members[i] = regroup(im, type->members.at[i], next);
  return tope_tuple(im, members, type->members.count);
}

/* Where results have `?` sizes, JAX passes each one's shape as a last operand. This takes those
 * off the site. */
static void take_shape_operands(tope_site *s, type_list types) {
  tope_ints at = tope_hlo_list(s, "indices_of_shape_operands", TOPE_ANY, 0);
  if (!at.count) return;
  bool are_last = at.count == types.count && at.count <= s->count;
  for (int i = 0; are_last && i < at.count; i++) are_last = at.at[i] == s->count - at.count + i;
  if (!tope_require(s, are_last,
                    "expected 'indices_of_shape_operands' to name the last %d operands",
                    types.count))
    return;
  s->count -= at.count;
  for (int i = 0; i < at.count; i++) tope_hlo_known_shape(s, s->in[s->count + i], &types.at[i]);
}

static void call_application(const tope_site *s, const char *target, type_list types) {
  if (strstr(target, "python") && strstr(target, "callback")) {
    tope_build_fail(s->b, TOPE_UNSUPPORTED,
                    "the custom call @%s is a Python callback (pure_callback, io_callback or "
                    "debug.print), which only the exporting process can run; remove it, or make "
                    "it a jax.ffi.ffi_call and give Tope the function in tope_options.custom_calls",
                    target);
  }
  /* Beside the dictionary that holds the attributes of an ffi_call, JAX leaves an empty string. */
  const char *config = tope_config_attr(s, "backend_config");
  if (!*config) config = tope_config_attr(s, "mhlo.backend_config");
  bool has_effect = tope_flag_attr(s, "has_side_effect");
  tope_nodes tensors =
      tope_import_custom_call(s, target, config, has_effect, types.at, types.count);
  const tope_value *next = tensors.at;
  tope_nodes results = {0};
  for (int i = 0; i < s->op->results.count && tope_site_ok(s); i++)
    TOPE_PUSH(s->im->arena, results, regroup(s->im, s->op->results.at[i]->type, &next));
  tope_define_all(s, results);
}

static tope_value custom_call(const tope_site *whole) {
  tope_site site = *whole, *s = &site;
  const char *target = tope_string_attr(s, "call_target_name");
  type_list types = {0};
  for (int i = 0; i < s->op->results.count; i++)
    add_tensor_types(s->im, s->op->results.at[i]->type, &types);
  take_shape_operands(s, types);
  if (!tope_site_ok(s)) return NULL;
  bool only_tensors = true;
  for (int i = 0; i < s->count; i++) only_tensors &= !tope_is_handle(s->in[i]);
  for (int i = 0; i < s->op->results.count; i++)
    only_tensors &= s->op->results.at[i]->type->kind == TOPE_MLIR_TENSOR;
  for (int i = 0; i < TOPE_COUNT(known_calls); i++) {
    if (!tope_equal(known_calls[i].target, target)) continue;
    if (!tope_require(s,
                      only_tensors || known_calls[i].build == hint ||
                          known_calls[i].build == tope_hlo_note_sharding,
                      "expected @%s to take and return tensors", target))
      return NULL;
    return tope_define_all(s, known_calls[i].build(s, types.at));
  }
  if (only_tensors && tope_import_check_call(s, target)) return NULL;
  tope_nodes results = {0};
  if (only_tensors && tope_import_library_call(s, target, types.at, types.count, &results)) {
    tope_define_all(s, results);
  } else {
    call_application(s, target, types);
  }
  return NULL;
}

const tope_rule tope_hlo_custom_call_rules[] = {
    {"stablehlo.custom_call", TOPE_ANY, TOPE_ANY, custom_call, 0, true},
    {0},
};
