/* VHLO is StableHLO with a version on every op, attribute and type. The readers have already given
 * attributes and types their plain forms. What is left is the ops: VHLO spells out every default,
 * flattens structs, and keeps lists as tensors. A later version of an op only adds attributes that
 * have defaults, so an old one needs no upgrade of its own. */
#include <stdlib.h>
#include <string.h>

#include "mlir/formats.h"
#include "mlir/make.h"

enum { OLDEST_MINOR = 9, NEWEST_MAJOR = 1, NEWEST_MINOR = 20 };
/* A list has an entry or two for each axis. A longer one is left as a tensor, for the importer to
 * refuse. */
enum { LONGEST_LIST = 128 };

static const char *const OPS_WITH_VERSION_2 =
    "all_gather all_reduce all_to_all cbrt collective_broadcast composite cosine custom_call "
    "dot_general dynamic_conv dynamic_gather exponential exponential_minus_one gather log "
    "log_plus_one logistic recv rsqrt scatter send sine sqrt tan tanh";

static const struct {
  const char *ops, *name, *fields;
} structs[] = {
    {"convolution dynamic_conv", "dimension_numbers",
     "input_batch_dimension input_feature_dimension input_spatial_dimensions "
     "kernel_input_feature_dimension kernel_output_feature_dimension kernel_spatial_dimensions "
     "output_batch_dimension output_feature_dimension output_spatial_dimensions"},
    {"dot_general", "dot_dimension_numbers",
     "lhs_batching_dimensions rhs_batching_dimensions lhs_contracting_dimensions "
     "rhs_contracting_dimensions"},
    {"dot_general", "algorithm",
     "lhs_precision_type rhs_precision_type accumulation_type lhs_component_count "
     "rhs_component_count num_primitive_operations allow_imprecise_accumulation"},
    {"gather dynamic_gather", "dimension_numbers",
     "offset_dims collapsed_slice_dims operand_batching_dims start_indices_batching_dims "
     "start_index_map index_vector_dim"},
    {"scatter", "scatter_dimension_numbers",
     "update_window_dims inserted_window_dims input_batching_dims scatter_indices_batching_dims "
     "scatter_dims_to_operand_dims index_vector_dim"},
};

/* The tensors that are lists in StableHLO, besides the fields of structs. */
static const char *const LISTS =
    "base_dilations broadcast_dimensions broadcast_sizes dimensions edge_padding_high "
    "edge_padding_low fft_length interior_padding known_expanding_dimensions "
    "known_nonexpanding_dimensions lhs_dilation limit_indices permutation rhs_dilation slice_sizes "
    "start_indices strides window_dilations window_dimensions window_reversal window_strides";
static const char *const UNITS = "has_dynamic_root use_global_device_ids";

typedef enum { EMPTY, ZEROS, ONES, MINUS_ONE, DEFAULT_CASE, NO_TYPE, ALWAYS } default_kind;

/* The values that StableHLO leaves out. */
static const struct {
  const char *ops, *attrs;
  default_kind kind;
} defaults[] = {
    {"func", "arg_attrs res_attrs sym_visibility", EMPTY},
    {"custom_call", "backend_config called_computations output_operand_aliases result_tilings",
     EMPTY},
    {"custom_call", "api_version", ONES},
    {"composite", "composite_attributes", EMPTY},
    {"composite", "version", ZEROS},
    {"infeed outfeed", "infeed_config layout outfeed_config", EMPTY},
    {"recv send", "source_target_pairs", EMPTY},
    {"all_* collective_* reduce_scatter", "channel_id", ZEROS},
    {"dynamic_broadcast_in_dim", "known_*", EMPTY},
    {"cholesky", "lower", ZEROS},
    {"sort", "dimension", MINUS_ONE},
    {"dot_general",
     "lhs_precision_type rhs_precision_type accumulation_type lhs_component_count "
     "rhs_component_count num_primitive_operations allow_imprecise_accumulation",
     NO_TYPE},
    {"dynamic_conv", "padding", ALWAYS}, /* Its first version repeated an operand. */
    {"*",
     "has_dynamic_root has_side_effect indices_are_sorted is_host_transfer is_stable padding "
     "unique_indices use_global_device_ids window_reversal",
     ZEROS},
    {"*", "base_dilations lhs_dilation rhs_dilation window_dilations window_strides", ONES},
    {"*", "compare_type precision_config result_accuracy", DEFAULT_CASE},
};

typedef struct {
  tope_arena *arena;
  tope_mlir_module *module;
  tope_map lists; /* By the address of the tensor, which many ops may share. */
  const tope_mlir_value **replacements; /* By value. NULL until VHLO is met. */
  tope_error *err;
} converter;

tope_status tope_vhlo_check_producer(const char *file, const char *producer, tope_error *err) {
  const char *prefix = "StableHLO_v";
  if (!tope_starts_with(producer, prefix)) return TOPE_OK;
  char *rest;
  const char *version = producer + strlen(prefix);
  long major = strtol(version, &rest, 10), minor = *rest == '.' ? strtol(rest + 1, NULL, 10) : 0;
  bool is_old = major < 0 || (major == 0 && minor < OLDEST_MINOR);
  if (!is_old && (major < NEWEST_MAJOR || (major == NEWEST_MAJOR && minor <= NEWEST_MINOR)))
    return TOPE_OK;
  return tope_fail(err, TOPE_UNSUPPORTED,
                   "%s: expected StableHLO of version 0.%d to %d.%d, found version %.20s; "
                   "serialise it for one of those, or as text",
                   file, OLDEST_MINOR, NEWEST_MAJOR, NEWEST_MINOR, version);
}

/* A tensor of integers as a flat list. Anything else is returned as it is. */
static const tope_mlir_attr *as_list(converter *v, const tope_mlir_attr *attr) {
  const tope_mlir_attr *known = tope_map_get(&v->lists, &attr, sizeof(void *));
  if (known) return known;
  const tope_mlir_attr *list = tope_mlir_integer_list(v->arena, v->module, attr, LONGEST_LIST);
  tope_map_set(&v->lists, &attr, sizeof(void *), list);
  return list;
}

static bool is_default_item(const tope_mlir_attr *attr, default_kind kind) {
  if (attr->kind == TOPE_MLIR_STRING)
    return kind == DEFAULT_CASE && tope_mlir_is_listed(attr->text, "DEFAULT NOTYPE");
  double wanted = kind == ONES ? 1 : kind == MINUS_ONE ? -1 : 0;
  return attr->kind == TOPE_MLIR_NUMBER && attr->number.real == wanted;
}

static bool is_default(converter *v, const tope_mlir_attr *attr, default_kind kind) {
  if (kind == ALWAYS) return true;
  if (kind == NO_TYPE) return attr->kind == TOPE_MLIR_TYPE && tope_equal(attr->type->text, "none");
  attr = as_list(v, attr);
  if (attr->kind != TOPE_MLIR_LIST && attr->kind != TOPE_MLIR_DICTIONARY) {
    if (kind != EMPTY) return is_default_item(attr, kind);
    return attr->kind == TOPE_MLIR_STRING && tope_mlir_string_length(attr) == 0;
  }
  for (int i = 0; i < attr->items.count; i++) {
    if (kind == EMPTY || i == LONGEST_LIST || !is_default_item(tope_mlir_item(attr, i), kind))
      return false;
  }
  return true;
}

static bool is_left_out(converter *v, const char *op, const tope_mlir_attr *attrs,
                        tope_mlir_entry entry) {
  if (tope_mlir_is_listed(entry.name, "operand_layouts result_layouts")) {
    const tope_mlir_attr *other =
        tope_mlir_get(attrs, entry.name[0] == 'o' ? "result_layouts" : "operand_layouts");
    return is_default(v, entry.value, EMPTY) && (!other || is_default(v, other, EMPTY));
  }
  for (int i = 0; i < TOPE_COUNT(defaults); i++) {
    if (tope_mlir_is_listed(op, defaults[i].ops) &&
        tope_mlir_is_listed(entry.name, defaults[i].attrs)) {
      return is_default(v, entry.value, defaults[i].kind);
    }
  }
  return false;
}

/* The dictionary of that name among the op's attributes, which is added if it is new. */
static tope_mlir_attr *struct_of(converter *v, tope_mlir_op *op, tope_mlir_attr **slot,
                                 const char *name) {
  if (!*slot) {
    *slot = tope_mlir_make_attr(v->arena, TOPE_MLIR_DICTIONARY);
    tope_mlir_add(v->arena, &op->attrs, name, *slot);
  }
  return *slot;
}

static int find_struct(const char *op, const char *field) {
  for (int i = 0; i < TOPE_COUNT(structs); i++) {
    if (tope_mlir_is_listed(op, structs[i].ops) && tope_mlir_is_listed(field, structs[i].fields))
      return i;
  }
  return -1;
}

static const tope_mlir_attr *make_channel(converter *v, const tope_mlir_attr *handle,
                                          const tope_mlir_attr *type) {
  tope_mlir_attr *channel = tope_mlir_make_attr(v->arena, TOPE_MLIR_DICTIONARY);
  tope_mlir_add(v->arena, channel, "handle", handle);
  tope_mlir_add(v->arena, channel, "type", type ? type : tope_mlir_make_integer(v->arena, 0));
  return channel;
}

static void convert_attrs(converter *v, tope_mlir_op *op, const char *name) {
  tope_mlir_attr old = op->attrs, *made[TOPE_COUNT(structs)] = {0};
  op->attrs = (tope_mlir_attr){.kind = TOPE_MLIR_DICTIONARY};
  for (int i = 0; i < old.items.count; i++) {
    tope_mlir_entry entry = old.items.at[i];
    if (is_left_out(v, name, &old, entry) || tope_equal(entry.name, "channel_type")) continue;
    int which = find_struct(name, entry.name);
    if (which >= 0 || tope_mlir_is_listed(entry.name, LISTS)) entry.value = as_list(v, entry.value);
    if (tope_mlir_is_listed(entry.name, UNITS))
      entry.value = tope_mlir_make_attr(v->arena, TOPE_MLIR_UNIT);
    if (tope_equal(entry.name, "channel_id")) {
      entry = (tope_mlir_entry){"channel_handle",
                                make_channel(v, entry.value, tope_mlir_get(&old, "channel_type"))};
    }
    tope_mlir_add(v->arena,
                  which < 0 ? &op->attrs : struct_of(v, op, &made[which], structs[which].name),
                  entry.name, entry.value);
  }
}

static tope_status convert_op(converter *v, tope_mlir_op *op, const tope_mlir_op *parent) {
  const char *versioned = op->name + strlen("vhlo."), *suffix = strrchr(versioned, '_');
  const char *name =
      tope_copy_string(v->arena, versioned, suffix ? (size_t)tope_min(suffix - versioned, 100) : 0);
  if (!tope_equal(suffix, "_v1") &&
      !(tope_equal(suffix, "_v2") && tope_mlir_is_listed(name, OPS_WITH_VERSION_2))) {
    return tope_fail_at(
        v->err, TOPE_UNSUPPORTED, &op->loc,
        "this version of the op is newer than StableHLO %d.%d, the newest that Tope reads",
        NEWEST_MAJOR, NEWEST_MINOR);
  }
  bool is_func = tope_mlir_is_listed(name, "func call") ||
                 (tope_equal(name, "return") && parent && tope_equal(parent->name, "func.func"));
  op->loc.op = op->name = tope_format(v->arena, "%s.%s", is_func ? "func" : "stablehlo", name);
  convert_attrs(v, op, name);
  if (!v->replacements)
    v->replacements = TOPE_NEW(v->arena, const tope_mlir_value *, v->module->value_count);
  return TOPE_OK;
}

/* Other dialects get their operands through casts from VHLO's types, which are now the same. */
static bool is_idle_cast(const tope_mlir_op *op) {
  return tope_equal(op->name, "builtin.unrealized_conversion_cast") && op->operands.count == 1 &&
         op->results.count == 1 &&
         tope_mlir_same_type(op->operands.at[0]->type, op->results.at[0]->type);
}

static tope_status convert_region(converter *v, tope_mlir_region *region,
                                  const tope_mlir_op *parent) {
  int kept = 0;
  for (int i = 0; i < region->ops.count; i++) {
    tope_mlir_op *op = (tope_mlir_op *)region->ops.at[i];
    if (tope_starts_with(op->name, "vhlo.")) TOPE_TRY(convert_op(v, op, parent));
    for (int k = 0; v->replacements && k < op->operands.count; k++) {
      const tope_mlir_value *replacement = v->replacements[op->operands.at[k]->id];
      if (replacement) op->operands.at[k] = replacement;
    }
    if (v->replacements && is_idle_cast(op)) {
      v->replacements[op->results.at[0]->id] = op->operands.at[0];
      continue;
    }
    for (int k = 0; k < op->regions.count; k++) TOPE_TRY(convert_region(v, op->regions.at[k], op));
    region->ops.at[kept++] = op;
  }
  region->ops.count = kept;
  return TOPE_OK;
}

tope_status tope_vhlo_to_stablehlo(tope_arena *arena, tope_mlir_module *module, tope_error *err) {
  converter v = {.arena = arena, .module = module, .lists = {.arena = arena}, .err = err};
  return convert_region(&v, &module->top, NULL);
}
