/* The attributes and types of StableHLO, and of VHLO, CHLO and mhlo, which number the same forms
 * differently. An enum becomes a string, and a struct a dictionary with the text syntax's names. */
#include <string.h>

#include "mlir/bytecode/reader.h"

typedef enum {
  INT,
  INTS,
  DOUBLE,
  BOOL,
  STRING,
  TYPE,
  ATTR,
  ATTRS,
  NEWER_INTS,      /* Absent from files older than batching dimensions. */
  ATTR_AFTER_BOOL, /* Three ways to store an attribute that may be absent. */
  ATTR_AFTER_VARINT,
  FLAGGED_ATTR
} field_kind;

typedef struct {
  const char *name;
  field_kind kind;
} field;

/* One of these is set. */
typedef struct {
  const char *cases; /* Of an enum, from 0, with spaces between them. */
  const field *fields;
  const tope_mlir_attr *(*read)(tope_cursor *c);
} form;

#define DIRECTIONS "EQ NE GE GT LE LT"
#define COMPARISONS "NOTYPE FLOAT TOTALORDER SIGNED UNSIGNED"
#define FFTS "FFT IFFT RFFT IRFFT"
#define PRECISIONS "DEFAULT HIGH HIGHEST PACKED_NIBBLE"
#define ALGORITHMS "DEFAULT THREE_FRY PHILOX"
#define DISTRIBUTIONS "INVALID UNIFORM NORMAL"
#define TRANSPOSES "TRANSPOSE_INVALID NO_TRANSPOSE TRANSPOSE ADJOINT"
#define ACCURACY_MODES "DEFAULT HIGHEST TOLERANCE"

static const field channel[] = {{"handle", INT}, {"type", INT}, {0}};
static const field convolution[] = {
    {"input_batch_dimension", INT},           {"input_feature_dimension", INT},
    {"input_spatial_dimensions", INTS},       {"kernel_input_feature_dimension", INT},
    {"kernel_output_feature_dimension", INT}, {"kernel_spatial_dimensions", INTS},
    {"output_batch_dimension", INT},          {"output_feature_dimension", INT},
    {"output_spatial_dimensions", INTS},      {0}};
static const field dot[] = {{"lhs_batching_dimensions", INTS},
                            {"rhs_batching_dimensions", INTS},
                            {"lhs_contracting_dimensions", INTS},
                            {"rhs_contracting_dimensions", INTS},
                            {0}};
static const field dot_algorithm[] = {{"lhs_precision_type", TYPE},
                                      {"rhs_precision_type", TYPE},
                                      {"accumulation_type", TYPE},
                                      {"lhs_component_count", INT},
                                      {"rhs_component_count", INT},
                                      {"num_primitive_operations", INT},
                                      {"allow_imprecise_accumulation", BOOL},
                                      {0}};
static const field gather[] = {{"offset_dims", INTS},
                               {"collapsed_slice_dims", INTS},
                               {"operand_batching_dims", NEWER_INTS},
                               {"start_indices_batching_dims", NEWER_INTS},
                               {"start_index_map", INTS},
                               {"index_vector_dim", INT},
                               {0}};
static const field scatter[] = {{"update_window_dims", INTS},
                                {"inserted_window_dims", INTS},
                                {"input_batching_dims", NEWER_INTS},
                                {"scatter_indices_batching_dims", NEWER_INTS},
                                {"scatter_dims_to_operand_dims", INTS},
                                {"index_vector_dim", INT},
                                {0}};
static const field bounds[] = {{"bounds", INTS}, {0}};
static const field alias[] = {
    {"output_tuple_indices", INTS}, {"operand_index", INT}, {"operand_tuple_indices", INTS}, {0}};
static const field accuracy[] = {
    {"atol", DOUBLE}, {"rtol", DOUBLE}, {"ulps", INT}, {"mode", ATTR}, {0}};
static const field sub_axis[] = {{"pre_size", INT}, {"size", INT}, {0}};
static const field mesh_groups[] = {{"mesh", ATTR}, {"axes", ATTRS}, {0}};
static const field axis[] = {{"name", STRING}, {"sub_axis_info", ATTR_AFTER_BOOL}, {0}};
static const field mesh_axis[] = {{"name", STRING}, {"size", INT}, {0}};
static const field mesh[] = {{"axes", ATTR}, {"device_ids", ATTR_AFTER_BOOL}, {0}};
static const field vhlo_mesh_groups[] = {{"mesh", ATTR}, {"axes", ATTR}, {0}};
static const field vhlo_axis[] = {{"name", ATTR}, {"sub_axis_info", ATTR_AFTER_VARINT}, {0}};
static const field vhlo_mesh_axis[] = {{"name", ATTR}, {"size", INT}, {0}};
static const field vhlo_mesh[] = {{"axes", ATTR}, {"device_ids", FLAGGED_ATTR}, {0}};

/* Shardy's, as mlir/sharding.h describes them. */
static const field sdy_axes[] = {{"axes", ATTRS}, {0}};
static const field sdy_mesh[] = {{"axes", ATTRS}, {"device_ids", INTS}, {0}};
static const field sdy_axis[] = {{"name", STRING}, {"sub_axis_info", FLAGGED_ATTR}, {0}};
static const field sdy_dimension[] = {{"axes", ATTRS}, {"is_closed", BOOL}, {"priority", INT}, {0}};
#define SDY_SHARDING \
  {"mesh", ATTR}, {"dims", ATTRS}, { "replicated", ATTRS }
static const field sdy_sharding[] = {SDY_SHARDING, {0}};
static const field sdy_unsummed[] = {SDY_SHARDING, {"unreduced", ATTRS}, {0}};
static const field sdy_unreduced[] = {SDY_SHARDING, {"unreduced", ATTRS}, {"op", INT}, {0}};
static const field sdy_shardings[] = {{"shardings", ATTRS}, {0}};

static const tope_mlir_attr *read_bool(tope_cursor *c) {
  uint64_t value = tope_bc_varint(c);
  tope_bc_check_index(c, value, 2, "truth values");
  return tope_mlir_make_bool(c->r->arena, value);
}

static const tope_mlir_attr *read_api_version(tope_cursor *c) {
  return tope_mlir_make_integer(c->r->arena, (int64_t)tope_bc_varint(c));
}

static const tope_mlir_attr *read_type_attr(tope_cursor *c) {
  return tope_mlir_make_type_attr(c->r->arena, tope_bc_type(c));
}

/* Each table is indexed by code. mhlo shares StableHLO's first codes. */
enum { CODES_SHARED_WITH_MHLO = 14 };
static const form stablehlo_forms[] = {
    [1] = {.fields = channel},     [2] = {DIRECTIONS},          [3] = {COMPARISONS},
    [4] = {.fields = convolution}, [5] = {.fields = dot},       [6] = {FFTS},
    [7] = {.fields = gather},      [8] = {PRECISIONS},          [9] = {ALGORITHMS},
    [10] = {DISTRIBUTIONS},        [11] = {.fields = scatter},  [12] = {TRANSPOSES},
    [13] = {.fields = bounds},     [14] = {.fields = alias},    [15] = {.fields = dot_algorithm},
    [16] = {ACCURACY_MODES},       [17] = {.fields = accuracy}, [18] = {.fields = mesh_groups},
    [19] = {.fields = sub_axis},   [20] = {.fields = axis},     [21] = {.fields = mesh_axis},
    [22] = {.fields = mesh}};
static const form mhlo_forms[] = {
    [16] = {.fields = alias}, [17] = {ACCURACY_MODES}, [18] = {.fields = accuracy}};
static const form sdy_forms[] = {[0] = {.fields = sdy_axes},      [1] = {.fields = mesh_axis},
                                 [2] = {.fields = sdy_mesh},      [3] = {.fields = sub_axis},
                                 [4] = {.fields = sdy_axis},      [5] = {.fields = sdy_dimension},
                                 [6] = {.fields = sdy_sharding},  [7] = {.fields = sdy_shardings},
                                 [15] = {.fields = sdy_unsummed}, [16] = {.fields = sdy_shardings},
                                 [17] = {.fields = sdy_unreduced}};
static const form chlo_forms[] = {{DIRECTIONS}, {COMPARISONS}};
static const form vhlo_forms[] = {[1] = {.read = tope_bc_list},
                                  [2] = {.read = read_bool},
                                  [3] = {DIRECTIONS},
                                  [4] = {COMPARISONS},
                                  [5] = {.read = read_api_version},
                                  [6] = {.read = tope_bc_dictionary},
                                  [7] = {FFTS},
                                  [8] = {.read = tope_bc_number},
                                  [9] = {.read = tope_bc_number},
                                  [10] = {.fields = alias},
                                  [11] = {PRECISIONS},
                                  [12] = {ALGORITHMS},
                                  [13] = {DISTRIBUTIONS},
                                  [14] = {.read = tope_bc_string_attr},
                                  [15] = {.read = tope_bc_elements},
                                  [16] = {TRANSPOSES},
                                  [17] = {.read = read_type_attr},
                                  [18] = {.fields = bounds},
                                  [19] = {ACCURACY_MODES},
                                  [20] = {.fields = accuracy},
                                  [21] = {.fields = sub_axis},
                                  [22] = {.fields = vhlo_axis},
                                  [23] = {.fields = vhlo_mesh_groups},
                                  [24] = {.fields = vhlo_mesh_axis},
                                  [25] = {.fields = vhlo_mesh}};

static const tope_mlir_attr *read_enum(tope_cursor *c, const char *cases) {
  for (uint64_t left = tope_bc_varint(c); left > 0; left--) {
    cases = strchr(cases, ' ');
    if (!cases) {
      tope_bc_fail(c, TOPE_INVALID, "an enum's value is past its last case");
      return NULL;
    }
    cases++;
  }
  return tope_mlir_make_string(c->r->arena,
                               tope_copy_string(c->r->arena, cases, strcspn(cases, " ")));
}

static const tope_mlir_attr *read_ints(tope_cursor *c) {
  tope_mlir_attr *list = tope_mlir_make_attr(c->r->arena, TOPE_MLIR_LIST);
  for (int left = tope_bc_count(c); left > 0; left--) {
    tope_mlir_add(c->r->arena, list, NULL, tope_mlir_make_integer(c->r->arena, tope_bc_signed(c)));
  }
  return list;
}

/* In the older form, just one list and one integer are left. */
static bool has_newer_lists(tope_cursor c) {
  read_ints(&c);
  tope_bc_varint(&c);
  return tope_bc_more(&c);
}

/* NULL if the field is absent. */
static const tope_mlir_attr *read_field(tope_cursor *c, field_kind kind) {
  tope_arena *arena = c->r->arena;
  switch (kind) {
    case INT: return tope_mlir_make_integer(arena, tope_bc_signed(c));
    case INTS: return read_ints(c);
    case DOUBLE: return tope_mlir_make_float(arena, tope_bc_double(c));
    case BOOL: return tope_mlir_make_bool(arena, tope_bc_byte(c));
    case STRING: return tope_bc_string_attr(c);
    case TYPE: return read_type_attr(c);
    case ATTR: return tope_bc_attr(c);
    case ATTRS: return tope_bc_list(c);
    case NEWER_INTS: return has_newer_lists(*c) ? read_ints(c) : NULL;
    case ATTR_AFTER_BOOL: return tope_bc_byte(c) ? tope_bc_attr(c) : NULL;
    case ATTR_AFTER_VARINT: return tope_bc_varint(c) ? tope_bc_attr(c) : NULL;
    case FLAGGED_ATTR: {
      bool is_present;
      uint64_t index = tope_bc_flagged(c, &is_present);
      return is_present ? tope_bc_attr_at(c, index) : NULL;
    }
  }
  return NULL;
}

static const tope_mlir_attr *read_form(tope_cursor *c, const form *forms, int count,
                                       uint64_t code) {
  if (code >= (uint64_t)count) return NULL;
  const form *chosen = &forms[code];
  if (chosen->cases) return read_enum(c, chosen->cases);
  if (!chosen->fields) return chosen->read ? chosen->read(c) : NULL;
  tope_mlir_attr *fields = tope_mlir_make_attr(c->r->arena, TOPE_MLIR_DICTIONARY);
  for (const field *next = chosen->fields; next->name; next++) {
    const tope_mlir_attr *value = read_field(c, next->kind);
    if (value) tope_mlir_add(c->r->arena, fields, next->name, value);
  }
  return fields;
}

const tope_mlir_attr *tope_bc_stablehlo_attr(tope_cursor *c, uint64_t code) {
  return read_form(c, stablehlo_forms, TOPE_COUNT(stablehlo_forms), code);
}

const tope_mlir_attr *tope_bc_mhlo_attr(tope_cursor *c, uint64_t code) {
  if (code < CODES_SHARED_WITH_MHLO) return tope_bc_stablehlo_attr(c, code);
  return read_form(c, mhlo_forms, TOPE_COUNT(mhlo_forms), code);
}

const tope_mlir_attr *tope_bc_sdy_attr(tope_cursor *c, uint64_t code) {
  return read_form(c, sdy_forms, TOPE_COUNT(sdy_forms), code);
}

const tope_mlir_attr *tope_bc_chlo_attr(tope_cursor *c, uint64_t code) {
  return read_form(c, chlo_forms, TOPE_COUNT(chlo_forms), code);
}

const tope_mlir_attr *tope_bc_vhlo_attr(tope_cursor *c, uint64_t code) {
  return read_form(c, vhlo_forms, TOPE_COUNT(vhlo_forms), code);
}

static const tope_mlir_type *read_future(tope_cursor *c) {
  return tope_mlir_make_future(c->r->arena, tope_bc_tuple(c));
}

const tope_mlir_type *tope_bc_hlo_type(tope_cursor *c, uint64_t code) {
  enum { TOKEN, FUTURE };
  return code == TOKEN ? tope_mlir_make_token() : code == FUTURE ? read_future(c) : NULL;
}

const tope_mlir_type *tope_bc_vhlo_type(tope_cursor *c, uint64_t code) {
  enum {
    COMPLEX = 1,
    FUNCTION = 8,
    TENSOR = 20,
    ENCODED_TENSOR = 21,
    TOKEN = 22,
    TUPLE = 23,
    QUANTIZED = 24,
    UNRANKED_TENSOR = 25,
    QUANTIZED_PER_AXIS = 30,
    BUFFER = 41,
    FUTURE = 42
  };
  static const char *const plain_types[] = {[0] = "i1",
                                            [2] = "bf16",
                                            "f16",
                                            "f32",
                                            "f64",
                                            "f8E4M3FN",
                                            "f8E5M2",
                                            [9] = "index",
                                            "i4",
                                            "i8",
                                            "i16",
                                            "i32",
                                            "i64",
                                            "ui4",
                                            "ui8",
                                            "ui16",
                                            "ui32",
                                            "ui64",
                                            [26] = "!shape.witness",
                                            "f8E4M3FNUZ",
                                            "f8E5M2FNUZ",
                                            "f8E4M3B11FNUZ",
                                            [31] = "i2",
                                            "ui2",
                                            "none",
                                            "tf32",
                                            "f8E4M3",
                                            "f8E3M4",
                                            "f4E2M1FN",
                                            "f6E2M3FN",
                                            "f6E3M2FN",
                                            "f8E8M0FNU"};
  if (code == ENCODED_TENSOR) tope_bc_varint(c); /* Bounds on its sizes, which change no value. */
  switch (code) {
    case COMPLEX: return tope_bc_complex(c);
    case FUNCTION: return tope_bc_function(c);
    case TENSOR:
    case ENCODED_TENSOR: return tope_bc_tensor(c);
    case TOKEN: return tope_mlir_make_token();
    case TUPLE: return tope_bc_tuple(c);
    case QUANTIZED:
    case QUANTIZED_PER_AXIS: return tope_bc_quantized(c, code == QUANTIZED_PER_AXIS);
    case UNRANKED_TENSOR: return tope_mlir_make_tensor(c->r->arena, -1, NULL, tope_bc_type(c));
    case BUFFER: return tope_bc_memref(c);
    case FUTURE: return read_future(c);
    default:
      if (code >= TOPE_COUNT(plain_types)) return NULL;
      return tope_mlir_make_element(c->r->arena, plain_types[code]);
  }
}
