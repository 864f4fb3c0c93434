/* An MLIR module as a generic tree, the same whichever syntax it was written in.
 * The tree lives in an arena, and points into the source for tensor data. */
#ifndef TOPE_MLIR_TREE_H
#define TOPE_MLIR_TREE_H

#include "base/file.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/types.h"

/* A `?` size, or a list entry that an operand supplies. MLIR's own marker. */
#define TOPE_MLIR_DYNAMIC INT64_MIN

typedef struct tope_mlir_type tope_mlir_type;
typedef TOPE_LIST(const tope_mlir_type *) tope_mlir_types;

/* A stored integer q stands for (q - zero point) * scale. Whether the axis and the count suit the
 * tensor is for the importer to check. */
typedef struct {
  tope_dtype storage, expressed;
  int64_t storage_min, storage_max;
  int axis;  /* -1 if the whole tensor has one scale and zero point. */
  int count; /* Of scales, and of zero points. */
  const double *scales;
  const int64_t *zero_points;
} tope_mlir_quantization;

struct tope_mlir_type {
  enum {
    TOPE_MLIR_ELEMENT, /* f32, index, complex<f32>, !dialect.type, ... */
    TOPE_MLIR_TENSOR,  /* Its encoding is dropped. */
    TOPE_MLIR_TUPLE,
    TOPE_MLIR_TOKEN, /* Of stablehlo or mhlo. */
    TOPE_MLIR_FUNCTION,
    TOPE_MLIR_UNKNOWN /* The result of an op whose syntax is unknown. Equal to every type. */
  } kind;
  const char *element; /* NULL unless it is an element type or a tensor. */

  const char *text; /* The whole type, in a canonical spelling. */
  bool unranked;
  TOPE_LIST(int64_t) dims;
  const tope_mlir_quantization *quantization; /* If the elements are !quant.uniform. */
  tope_mlir_types members;                    /* Of a tuple. */
  tope_mlir_types inputs, results;            /* Of a function. */
};

typedef struct tope_affine {
  enum {
    TOPE_AFFINE_CONSTANT,
    TOPE_AFFINE_VARIABLE, /* Dimensions first, then symbols. */
    TOPE_AFFINE_ADD,
    TOPE_AFFINE_MUL,
    TOPE_AFFINE_MOD,
    TOPE_AFFINE_FLOOR_DIV,
    TOPE_AFFINE_CEIL_DIV
  } kind;
  int64_t value;
  const struct tope_affine *left, *right;
} tope_affine;

typedef struct {
  int dim_count, symbol_count;
  TOPE_LIST(const tope_affine *) results;
} tope_affine_map;

/* A literal, whose meaning depends on the type that it is given. */
typedef struct {
  bool is_float, is_hex, negative;
  uint64_t magnitude;
  double real; /* For a float that is written as its bits in hex, the float. */
} tope_mlir_number;

typedef enum {
  TOPE_MLIR_UNIT,
  TOPE_MLIR_NUMBER, /* true and false as well. */
  TOPE_MLIR_STRING, /* Also a symbol's name, or a bare keyword. */
  TOPE_MLIR_LIST,   /* [...], and array<...> as well. */
  TOPE_MLIR_DICTIONARY,
  TOPE_MLIR_TYPE,
  TOPE_MLIR_AFFINE_MAP,
  TOPE_MLIR_DENSE, /* `span` is what stands between the angle brackets. */
  /* `span` holds the elements themselves, little-endian and perhaps unaligned: all of them, or one
   * for a splat. Narrow types take a byte each; booleans may also be packed eight to a byte. */
  TOPE_MLIR_BYTES,
  TOPE_MLIR_SPARSE,   /* `items` are the indices and the values, each dense or bytes. */
  TOPE_MLIR_RESOURCE, /* `text` names a blob of the module. */
  TOPE_MLIR_DIALECT,  /* #text<span> */
  TOPE_MLIR_LOCATION
} tope_mlir_attr_kind;

typedef struct {
  const char *start;
  size_t length;
  int line, column;
} tope_mlir_span;

typedef struct tope_mlir_attr tope_mlir_attr;
typedef struct {
  const char *name; /* NULL in a list. */
  const tope_mlir_attr *value;
} tope_mlir_entry;

struct tope_mlir_attr {
  tope_mlir_attr_kind kind;
  const tope_mlir_type *type; /* May be NULL. */
  const char *text;
  TOPE_LIST(tope_mlir_entry) items;
  union {
    tope_mlir_number number;
    tope_mlir_span span;
    tope_affine_map map;
    struct {
      tope_loc place;    /* Its `op` is the name of a named location. */
      const char *alias; /* Where to look for what `place` lacks. */
    };
  };
};

typedef struct {
  const tope_mlir_type *type;
  int id; /* Unique in the module. */
} tope_mlir_value;
typedef TOPE_LIST(const tope_mlir_value *) tope_mlir_values;

typedef struct tope_mlir_op tope_mlir_op;

/* A region of one block. The readers turn branches between blocks into scf.while and scf.if. */
typedef struct {
  tope_mlir_values arguments;
  TOPE_LIST(const tope_mlir_op *) ops;
} tope_mlir_region;

struct tope_mlir_op {
  const char *name;
  tope_loc loc;
  tope_mlir_values operands, results;
  tope_mlir_attr attrs; /* A dictionary of its properties and attributes. */
  TOPE_LIST(tope_mlir_region *) regions;
};

/* A resource: raw bytes, or "0x", four bytes that give its alignment, and the data, in hex. */
typedef struct {
  tope_mlir_span span;
  bool is_hex;
} tope_mlir_blob;

typedef struct {
  const char *file;
  tope_bytes source;
  tope_mlir_region top;
  tope_map resources; /* Name to tope_mlir_blob. */
  int value_count;
} tope_mlir_module;

/* Whether the caller can use an op. The custom syntax of any other op is skipped, so that the
 * caller can name every such op rather than stop at the first. */
typedef bool tope_mlir_filter(const char *name);

/* Whether the bytes start as MLIR bytecode or JAX's serialised `Exported` does. */
bool tope_mlir_is_binary(tope_bytes bytes);
/* Reads text, bytecode or an `Exported`, by content. VHLO comes out as StableHLO. An op from a
 * binary file has the line 0, and its offset as the column. `file` and `source` must outlive the
 * tree. */
tope_status tope_mlir_parse(tope_arena *arena, const char *file, tope_bytes source,
                            tope_mlir_filter *is_known, tope_mlir_module **module, tope_error *err);
/* The strings inside a dialect attribute, such as the scope and key of a parameter, as a list. */
const tope_mlir_attr *tope_mlir_dialect_strings(tope_arena *arena, const tope_mlir_attr *attr);

/* These accept NULL, and return NULL for what is absent. */
const tope_mlir_attr *tope_mlir_get(const tope_mlir_attr *dictionary, const char *name);
const tope_mlir_attr *tope_mlir_item(const tope_mlir_attr *list, int index);
const char *tope_mlir_string(const tope_mlir_attr *attr);
/* A string may hold NULs, as the configuration of a custom call does. */
size_t tope_mlir_string_length(const tope_mlir_attr *string);
/* The fields of a struct such as #stablehlo.dot<a = [1], b = 2>, as a dictionary; NULL if it is not
 * of that form. A dictionary is returned as it is, which is how bytecode gives structs. */
const tope_mlir_attr *tope_mlir_fields(tope_arena *arena, const tope_mlir_attr *attr);
/* The case of #stablehlo<comparison_direction EQ>, #mhlo<"comparison_direction GE">,
 * #tosa.resize_mode<BILINEAR>, a bare keyword or a string; NULL for anything else. */
const char *tope_mlir_enum(tope_arena *arena, const tope_mlir_attr *attr);
/* False unless the attribute is an integer that fits. */
bool tope_mlir_integer(const tope_mlir_attr *attr, int64_t *value);

/* False unless the attribute is a number. */
bool tope_mlir_real(const tope_mlir_attr *attr, double *value);

bool tope_mlir_same_type(const tope_mlir_type *a, const tope_mlir_type *b);
/* A tensor's element type; any other type is returned as it is. */
const tope_mlir_type *tope_mlir_element_of(tope_arena *arena, const tope_mlir_type *type);
/* The tensor type of a scalar or of a tensor with static sizes. Quantised elements give the type
 * that stores them. */
tope_status tope_mlir_tensor_type(const tope_mlir_type *type, const tope_loc *loc,
                                  tope_type *tensor, tope_error *err);

/* The same, but a `?` size is accepted and given as -1. An unranked tensor is still refused. */
tope_status tope_mlir_dynamic_type(const tope_mlir_type *type, const tope_loc *loc,
                                   tope_type *tensor, tope_error *err);
/* The type of a scalar or of a tensor's elements, whatever its shape. False if it has none.
 * TOSA's i48 is given as i64. */
bool tope_mlir_dtype(const tope_mlir_type *type, tope_dtype *dtype);
/* Whether a tensor of type `actual` may stand where the file says `stated`, which may have `?`
 * sizes or be unranked. */
bool tope_mlir_type_admits(const tope_mlir_type *stated, const tope_type *actual);

/* Whether the attribute is dense, bytes, sparse or a resource. Such a one always has a type. */
bool tope_mlir_is_elements(const tope_mlir_attr *attr);
/* Whether its data was left out of the file: dense_resource<__elided__>, the older
 * opaque<"elided_large_const", ...>, or a resource that the file names but lacks. Its type is still
 * known; decoding it fails. Every elided attribute of the first two forms has the same `text`. */
bool tope_mlir_is_elided(const tope_mlir_module *module, const tope_mlir_attr *attr);
/* Whether a number, dense or bytes attribute spells just one element. */
bool tope_mlir_is_splat(const tope_mlir_attr *attr, const tope_type *type);
/* Whether the attribute is long enough to hold `type`, which is worth knowing before allocating. */
tope_status tope_mlir_check_size(const tope_mlir_module *module, const tope_mlir_attr *attr,
                                 const tope_type *type, const tope_loc *loc, tope_error *err);
/* A tensor of at most `limit` integers or booleans, as a flat list. Anything else is returned as it
 * is. */
const tope_mlir_attr *tope_mlir_integer_list(tope_arena *arena, const tope_mlir_module *module,
                                             const tope_mlir_attr *attr, int limit);
/* Decodes a number or an attribute with elements into elements of `type`. For a splat, pass a
 * type of rank 0. */
tope_status tope_mlir_decode(tope_arena *arena, const tope_mlir_module *module,
                             const tope_mlir_attr *attr, const tope_type *type, const tope_loc *loc,
                             void *elements, tope_error *err);

#endif
