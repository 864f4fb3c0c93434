/* The reader of MLIR bytecode: its state and its parts.
 *
 * A file is a set of tables (strings, op names, attributes, types, properties, resources) and a
 * tree of ops that refer to them by index. Attributes and types are decoded when first used.
 *
 * The first failure is recorded with its offset. From then on numbers and counts read as 0, and
 * attributes and types as harmless ones, so the functions return values rather than a status. */
#ifndef TOPE_MLIR_BYTECODE_READER_H
#define TOPE_MLIR_BYTECODE_READER_H

#include "mlir/make.h"

/* Each version of the format, by what it added. */
enum {
  TOPE_BC_DIALECT_VERSIONS = 1,
  TOPE_BC_REGION_SECTIONS = 2,
  TOPE_BC_USE_ORDERS = 3,
  TOPE_BC_OPTIONAL_LOCATIONS = 4,
  TOPE_BC_PROPERTIES = 5,
  TOPE_BC_NATIVE_SEGMENTS = 6,
  TOPE_BC_NEWEST = 6
};

enum { TOPE_BC_MAX_NESTING = 128 };

typedef struct tope_bc_reader tope_bc_reader;

/* A range of the file that is read from the front. */
typedef struct {
  tope_bc_reader *r;
  const char *at, *end;
} tope_cursor;

typedef struct {
  const char *text; /* Ends in a NUL, but may hold others. */
  size_t length;
} tope_bc_string;

typedef struct {
  const char *name; /* With its dialect. */
  bool is_registered;
  const char *layouts; /* Of its properties; NULL if unknown. */
} tope_bc_op_name;

/* An attribute or a type. */
typedef struct {
  const char *dialect;
  tope_cursor data;
  bool is_text;
  const void *value; /* Once it is decoded. */
  int height;        /* How deeply its parts nest. */
} tope_bc_entry;
typedef TOPE_LIST(tope_bc_entry) tope_bc_entries;

struct tope_bc_reader {
  tope_arena *arena;
  tope_error *err;
  tope_status status;
  tope_mlir_module *module;
  tope_mlir_filter *is_known;
  const char *start; /* Of the bytecode, which may lie inside a larger file. */
  const char *producer;
  uint64_t version;
  size_t allowance; /* See tope_bc_spend. */
  int depth;        /* Of the entry being decoded. */
  int height;       /* Of its highest part so far. */

  TOPE_LIST(tope_bc_string) strings;
  TOPE_LIST(const char *) dialects, resource_names;
  TOPE_LIST(tope_bc_op_name) op_names;
  TOPE_LIST(tope_cursor) properties;
  tope_bc_entries attrs, types;
};

/* ---- cursor.c ---- */

bool tope_bc_ok(const tope_cursor *c);
/* Whether there is more to read, and nothing has failed. */
bool tope_bc_more(const tope_cursor *c);
/* TOPE_INVALID says that the file is damaged. */
void tope_bc_fail(const tope_cursor *c, tope_status status, const char *format, ...)
    TOPE_PRINTF(3, 4);
/* Entries are shared, so a small file can ask for many large copies. Whatever allocates more than a
 * fixed amount for each byte that it reads declares it here, and stops if this returns false. */
bool tope_bc_spend(const tope_cursor *c, size_t bytes);
void tope_bc_expect_end(const tope_cursor *c, const char *what);

/* The next `size` bytes. */
tope_cursor tope_bc_take(tope_cursor *c, uint64_t size);
/* A length, and that many bytes. */
tope_cursor tope_bc_blob(tope_cursor *c);
void tope_bc_align(tope_cursor *c, uint64_t alignment);
tope_cursor tope_bc_section(tope_cursor *c, int *id);
uint8_t tope_bc_byte(tope_cursor *c);
uint64_t tope_bc_varint(tope_cursor *c);
/* A varint whose lowest bit is a flag. */
uint64_t tope_bc_flagged(tope_cursor *c, bool *flag);
int64_t tope_bc_signed(tope_cursor *c);
double tope_bc_double(tope_cursor *c);
/* Checks a number of items that follow, each of at least a byte. */
int tope_bc_check_count(const tope_cursor *c, uint64_t count);
int tope_bc_count(tope_cursor *c);
bool tope_bc_check_index(const tope_cursor *c, uint64_t index, int count, const char *what);
tope_bc_string tope_bc_string_at(const tope_cursor *c, uint64_t index);

/* ---- entries.c: each reads an index, or a count and that many ---- */

const tope_mlir_attr *tope_bc_attr_at(const tope_cursor *c, uint64_t index);
const tope_mlir_type *tope_bc_type_at(const tope_cursor *c, uint64_t index);
const tope_mlir_attr *tope_bc_attr(tope_cursor *c);
const tope_mlir_type *tope_bc_type(tope_cursor *c);
tope_mlir_types tope_bc_types(tope_cursor *c);
/* The text of an attribute that must be a string. */
const char *tope_bc_name(tope_cursor *c);

/* ---- builtin_attrs.c, builtin_types.c, affine.c: the decoders, and the forms that they share.
 * A decoder returns NULL for a code that it does not know. ---- */

const tope_mlir_attr *tope_bc_builtin_attr(tope_cursor *c, uint64_t code);
const tope_mlir_attr *tope_bc_string_attr(tope_cursor *c);
const tope_mlir_attr *tope_bc_list(tope_cursor *c);
const tope_mlir_attr *tope_bc_dictionary(tope_cursor *c);
const tope_mlir_attr *tope_bc_number(tope_cursor *c);
const tope_mlir_attr *tope_bc_elements(tope_cursor *c);
/* Stands for an attribute whose content no importer needs. Skips the rest of the entry. */
const tope_mlir_attr *tope_bc_opaque_attr(tope_cursor *c, const char *dialect);
const tope_mlir_attr *tope_bc_affine_map(tope_cursor *c);

const tope_mlir_type *tope_bc_builtin_type(tope_cursor *c, uint64_t code);
const tope_mlir_type *tope_bc_quant_type(tope_cursor *c, uint64_t code);
const tope_mlir_type *tope_bc_tensor(tope_cursor *c);
const tope_mlir_type *tope_bc_memref(tope_cursor *c);
const tope_mlir_type *tope_bc_tuple(tope_cursor *c);
const tope_mlir_type *tope_bc_function(tope_cursor *c);
const tope_mlir_type *tope_bc_complex(tope_cursor *c);
const tope_mlir_type *tope_bc_quantized(tope_cursor *c, bool is_per_axis);
const tope_mlir_type *tope_bc_opaque_type(tope_cursor *c, const char *dialect);

/* ---- hlo.c ---- */

const tope_mlir_attr *tope_bc_stablehlo_attr(tope_cursor *c, uint64_t code);
const tope_mlir_attr *tope_bc_mhlo_attr(tope_cursor *c, uint64_t code);
const tope_mlir_attr *tope_bc_chlo_attr(tope_cursor *c, uint64_t code);
const tope_mlir_attr *tope_bc_sdy_attr(tope_cursor *c, uint64_t code);
const tope_mlir_attr *tope_bc_vhlo_attr(tope_cursor *c, uint64_t code);
const tope_mlir_type *tope_bc_hlo_type(tope_cursor *c, uint64_t code);
const tope_mlir_type *tope_bc_vhlo_type(tope_cursor *c, uint64_t code);

/* ---- layouts.c, layouts_hlo.c, properties.c, ops.c ---- */

typedef struct {
  const char *ops, *layouts;
} tope_bc_layout_row;
/* Each ends in an empty row. */
extern const tope_bc_layout_row tope_bc_sdy_layouts[], tope_bc_chlo_layouts[],
    tope_bc_stablehlo_layouts[], tope_bc_mhlo_layouts[], tope_bc_vhlo_layouts[];

/* The layouts that an op's properties have had, as layouts.c describes them; NULL if unknown. */
const char *tope_bc_find_layouts(const char *dialect, const char *op);
/* Adds a record's attributes to an op, which has its operands and results already. */
void tope_bc_read_properties(tope_cursor record, const tope_bc_op_name *name, tope_mlir_op *op);
/* Adds the entries of an attribute, which must be a dictionary. */
void tope_bc_add_attrs(const tope_cursor *c, tope_mlir_op *op, const tope_mlir_attr *dictionary);
void tope_bc_read_ops(tope_cursor section);

#endif
