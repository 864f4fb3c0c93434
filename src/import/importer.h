/* What the importers of the dialects share.
 *
 * Each op has a rule that builds its value from its operands' values. Inside the body of an op such
 * as linalg.generic the same rules run on whole tensors: there a scalar stands for its values at
 * every point of the iteration space. Failure sticks in the builder, as ir/build.h describes.
 *
 * Values always have static shapes. A function with `?` sizes is imported once for each set of
 * concrete ones, so a rule works its result's shape out from its operands, and reads sizes that the
 * program computes with tope_known_ints. */
#ifndef TOPE_IMPORT_IMPORTER_H
#define TOPE_IMPORT_IMPORTER_H

#include "import/import.h"
#include "ir/compose.h"
#include "mlir/tree.h"

/* A global that the function has touched, and its value at this point of the program. */
typedef struct {
  const char *name;
  tope_value first, value;
} tope_global;

typedef struct {
  tope_arena *arena;
  tope_import_state *state;
  const tope_mlir_module *module;
  tope_weights *weights;
  tope_map symbols;   /* Name to the op that defines it. */
  tope_map rules;     /* By the op's name. */
  tope_map known;     /* The elements of values that depend on constants alone. */
  tope_value *values; /* By tope_mlir_value.id. */
  TOPE_LIST(tope_global) globals;
  tope_map global_places; /* Name to its index there. */
  tope_builder *b;
  tope_type space; /* The shape of a scalar here. */
  bool has_stores; /* Some op of the module writes a global. */
  bool is_test;    /* It has checks, so its constants are kept from being folded. */
  struct tope_processes *processes; /* NULL until a collective needs them. */
  tope_map shardings;               /* Those of XLA, by tope_mlir_value.id. */
  tope_map inlined_sizes;           /* By the function's name. */
  int call_depth, region_depth;
  int64_t imported_ops;
  size_t known_bytes, elided_bytes;
} tope_importer;

/* One op, about to be imported. */
typedef struct {
  tope_importer *im;
  tope_builder *b;
  const tope_mlir_op *op;
  const tope_value *in;
  int count;
  tope_type type; /* Of its first result, as stated: a `?` size is -1, and no rank is rank 0. */
  int code;       /* From its rule. */
} tope_site;

static inline bool tope_site_ok(const tope_site *s) { return s->b->status == TOPE_OK; }
static inline tope_nodes tope_operands_from(const tope_site *s, int first) {
  return (tope_nodes){(tope_value *)s->in + first, s->count - first, 0};
}
/* NULL after a failure, which leaves no values. */
static inline tope_value tope_first(tope_nodes values) {
  return values.count ? values.at[0] : NULL;
}

enum { TOPE_ANY = -1 };

typedef struct {
  const char *name;
  int operands; /* Their number; or TOPE_ANY - n, for at least n. */
  int results;  /* With 1, `build` returns it. With TOPE_ANY, it calls tope_define_results. */
  tope_value (*build)(const tope_site *s);
  int code;
  bool takes_handles; /* Its operands and results need not be tensors; s->type may be blank. */
} tope_rule;

/* A family of dialects, with a folder of its own. */
typedef struct {
  const char *title;
  const tope_rule *const *tables; /* Ends in NULL; each table ends in an empty row. */
  /* Optional: rules that have no row, such as aliases; and their names, for docs/ops.md. */
  bool (*find)(const char *name, tope_rule *rule);
  void (*list)(tope_text *names);
} tope_dialect;

extern const tope_dialect tope_program_dialect, tope_ir_dialect, tope_linalg_dialect,
    tope_tosa_dialect, tope_stablehlo_dialect, tope_chlo_dialect, tope_tflite_dialect;
extern const tope_rule tope_program_rules[], tope_global_rules[], tope_wrapper_rules[],
    tope_check_rules[];

/* ---- dialects.c ---- */

bool tope_find_rule(const char *name, tope_rule *rule);
/* Any op named `return`, `yield` or `condition`. */
bool tope_is_terminator(const char *name);

/* ---- importer.c ---- */

/* Calls are inlined, so a small file could otherwise take forever. */
void tope_check_op_count(tope_importer *im, int64_t count);
void tope_import_op(tope_importer *im, const tope_mlir_op *op);
tope_value tope_value_of(tope_importer *im, const tope_mlir_value *value);
/* Each of these checks the values against the types that the file states. */
void tope_define(tope_importer *im, const tope_mlir_value *value, tope_value node);
void tope_define_results(const tope_site *s, const tope_value *nodes, int count);
/* Returns NULL, so that a rule can end in it. */
tope_value tope_define_all(const tope_site *s, tope_nodes results);
/* Binds a region's arguments, and returns its terminator; NULL on failure. */
const tope_mlir_op *tope_open_region(tope_importer *im, const tope_mlir_region *region,
                                     const tope_value *arguments, int count);
/* Imports a whole region and returns what it yields; no values on failure. */
tope_nodes tope_import_region(tope_importer *im, const tope_mlir_region *region,
                              const tope_value *arguments, int count);
/* As tope_site.type. */
bool tope_import_type(tope_importer *im, const tope_mlir_type *type, tope_type *tensor);
bool tope_is_static_type(const tope_mlir_type *type);

/* ---- constraints.c: each fails where it does not hold, and is false after any failure ---- */

bool tope_require(const tope_site *s, bool holds, const char *format, ...) TOPE_PRINTF(3, 4);
bool tope_operand_has_rank(const tope_site *s, int operand, int rank);
bool tope_has_regions(const tope_site *s, int count);
bool tope_is_valid_shape(tope_builder *b, const tope_type *shape);
bool tope_shape_of_sizes(tope_builder *b, tope_dtype dtype, tope_ints sizes, tope_type *shape);
/* The op's only region, or NULL and a failure. */
const tope_mlir_region *tope_only_region(const tope_site *s);

/* ---- handles.c: values that are not tensors, and exist only while importing ---- */

/* Its members are its operands. A token is an empty tuple. */
tope_value tope_tuple(tope_importer *im, const tope_value *members, int count);
/* Stands for something with a name, such as a global's address. The name is attrs.text. */
tope_value tope_named_handle(tope_importer *im, const char *name);
bool tope_is_handle(tope_value value);
/* The tensors in the values, in order; and values of the same structure that hold other tensors. */
tope_nodes tope_flatten(tope_importer *im, tope_nodes values);
tope_nodes tope_unflatten(tope_importer *im, tope_nodes structure, tope_nodes tensors);

/* ---- known.c: values that are needed while importing ---- */

/* The value's elements if it depends on constants alone, else NULL. It is no failure. */
const void *tope_known_data(tope_importer *im, tope_value value);
/* `count` integers (any number for TOPE_ANY) that must be known. On failure, that many zeros. */
tope_ints tope_known_ints(const tope_site *s, tope_value value, int count);
/* Whether the value is known, and its elements are all the same. */
bool tope_known_splat(tope_importer *im, tope_value value, tope_scalar *element);
/* A scalar or a list of integers, as a constant. */
tope_value tope_ints_constant(tope_builder *b, tope_dtype dtype, int rank, tope_ints values);

/* ---- control.c: as in ir/control.h, and they carry handles and globals along ---- */

/* While it runs, im->b is the region's builder: use that, and not the site's. */
typedef tope_nodes tope_body_maker(tope_importer *im, void *state, int which, tope_nodes arguments);
tope_nodes tope_import_loop(tope_importer *im, tope_nodes states, tope_body_maker *make,
                            void *state);
tope_nodes tope_import_branches(tope_importer *im, tope_value index, int count,
                                tope_body_maker *make, void *state);
/* A loop whose two regions both take the states. */
tope_nodes tope_import_while(tope_importer *im, tope_nodes states, const tope_mlir_region *test,
                             const tope_mlir_region *body);
/* A choice among regions that each take `arguments`. */
tope_nodes tope_import_case(tope_importer *im, tope_value index, tope_mlir_region *const *regions,
                            int count, tope_nodes arguments);
/* An i1 as such an index: true chooses the first of two. */
tope_value tope_branch_index(tope_builder *b, tope_value condition);
/* A region on scalars, or on tensors of rank 0, for a fold, scan, scatter or sort. */
const tope_graph *tope_import_scalar_region(tope_importer *im, const tope_mlir_region *region);

/* ---- globals.c: tensors that a context keeps between calls ---- */

/* A global starts as the weight of its name, which is made of zeros if there is none. */
tope_value tope_load_global(tope_importer *im, const char *name, const tope_type *type);
void tope_store_global(tope_importer *im, const char *name, tope_value value);
/* Gives a global its first value, which must be known, unless it has one already. */
void tope_initialize_global(tope_importer *im, const char *name, tope_value value);
/* Ends a function: its stores take effect if the call succeeds. */
void tope_finish_globals(tope_importer *im);

/* ---- attributes.c: a missing or malformed attribute is a failure ---- */

const tope_mlir_attr *tope_optional_attr(const tope_site *s, const char *name);
const tope_mlir_attr *tope_required_attr(const tope_site *s, const char *name);
int64_t tope_int_attr(const tope_site *s, const char *name);
int64_t tope_int_attr_or(const tope_site *s, const char *name, int64_t fallback);
/* A boolean, or a unit attribute. False if it is absent. */
bool tope_flag_attr(const tope_site *s, const char *name);
double tope_real_attr(const tope_site *s, const char *name);
/* An axis below `rank`; 0 on failure. */
int tope_axis_attr(const tope_site *s, const char *name, int rank);
/* The place of an enum's case in `cases`, which ends in NULL; 0 on failure. */
int tope_choice_attr(const tope_site *s, const char *name, const char *const *cases);
/* A list, or a dense attribute, of `count` integers (any number for TOPE_ANY). On failure it holds
 * that many zeros. */
tope_ints tope_ints_attr(const tope_site *s, const char *name, int count);
const char *tope_string_attr(const tope_site *s, const char *name);

/* ---- config.c ---- */

/* A string as it is, a dictionary as JSON, and "" if the attribute is absent. */
const char *tope_config_attr(const tope_site *s, const char *name);

/* ---- constants.c ---- */

/* A longer literal becomes a weight, so that passes neither copy nor print it. */
enum { TOPE_LARGEST_CONSTANT = 1024 };

/* The elements of an attribute as a constant, or as a weight if they are many or named. */
tope_value tope_import_elements(tope_importer *im, const tope_mlir_attr *attr,
                                const tope_type *type, const char *name);
/* The same, but always a constant. */
tope_value tope_import_constant(tope_importer *im, const tope_mlir_attr *attr,
                                const tope_type *type);
/* The weight of that name, added unbound if it is new. */
tope_value tope_import_weight(tope_importer *im, const char *name, const tope_type *type);

/* ---- signature.c ---- */

/* Finds the function's signature, and makes its arguments from inputs of the `given` types. Without
 * those, only the signature means anything. */
tope_nodes tope_import_arguments(tope_importer *im, const tope_mlir_op *function,
                                 const tope_type *given, tope_signature *signature);

/* ---- program.c ---- */

/* Calls one of the application's functions on the site's tensors, or fails naming it. */
tope_nodes tope_import_custom_call(const tope_site *s, const char *name, const char *config,
                                   bool has_effect, const tope_type *types, int count);
/* Imports a function's body on the given arguments, and returns its results. */
tope_nodes tope_import_call(tope_importer *im, const tope_mlir_op *function,
                            const tope_value *arguments, int count);

#endif
