/* The text parser's state and parts. It reads characters directly, with no tokens, because what a
 * character starts depends on where it stands: `0x3xf32` is a shape in one place and a number in
 * another.
 *
 * The first failure is recorded and moves the parser to the end of the text, where every loop
 * stops. So the functions return harmless values rather than a status. */
#ifndef TOPE_MLIR_PARSER_H
#define TOPE_MLIR_PARSER_H

#include "mlir/make.h"

typedef struct tope_definition tope_definition;

/* A use of a block's name. */
typedef struct {
  const char *name;
  tope_loc where;
} tope_label;
typedef TOPE_LIST(tope_label) tope_labels;

typedef struct {
  tope_arena *arena;
  tope_arena *scratch; /* For what the tree does not keep, such as the names of values. */
  tope_error *err;
  tope_status status;
  const char *file, *at, *end;
  const char *op; /* The op being read, for messages. */
  int line;
  const char *line_start;
  int line_start_column; /* Not 0 when reading a span that starts inside a line. */
  int depth;

  tope_mlir_module *module;
  tope_mlir_filter *is_known;
  tope_map attr_aliases, type_aliases, value_names;
  tope_map plain_types, plain_lists;    /* By their spelling. */
  tope_map op_patterns, split_patterns; /* What syntax.c has worked out so far. */
  TOPE_LIST(tope_definition *) in_scope;
  TOPE_LIST(struct tope_located_op) located_ops;
  tope_mlir_span last_file; /* Of a location. */
  tope_labels successors;   /* Of the block being read. */
} tope_parser;

/* ---- lexer.c: every function skips white space and comments first ---- */

tope_parser tope_parser_for_span(tope_arena *arena, const char *file, tope_mlir_span span,
                                 tope_error *err);
/* The next character, or 0 at the end. */
char tope_peek(tope_parser *p);
tope_loc tope_position(tope_parser *p);
void tope_parse_fail(tope_parser *p, const tope_loc *where, tope_status status, const char *format,
                     ...) TOPE_PRINTF(4, 5);
/* Stops the parser if `status`, whose message is in its `err` already, is a failure. */
void tope_parse_adopt(tope_parser *p, tope_status status);
/* "expected <what>, found <what comes next>" */
void tope_fail_expected(tope_parser *p, const char *what);

/* Punctuation, or a whole keyword. */
bool tope_looking_at(tope_parser *p, const char *text);
bool tope_accept(tope_parser *p, const char *text);
void tope_expect(tope_parser *p, const char *text);
/* For `for (bool more = tope_open_list(p, "[", "]"); more; more = tope_next_item(p, "]"))`. */
bool tope_open_list(tope_parser *p, const char *open, const char *close);
bool tope_next_item(tope_parser *p, const char *close);
/* Guards recursion. Call tope_leave only if it returned true. */
bool tope_enter(tope_parser *p);
void tope_leave(tope_parser *p);

bool tope_at_word(tope_parser *p);
const char *tope_read_word(tope_parser *p);
/* What follows `sigil`, as in %name, ^name, #name or !name. */
const char *tope_read_name(tope_parser *p, char sigil);
/* A string's text, as written between its quotes. */
tope_mlir_span tope_read_raw_string(tope_parser *p);
const char *tope_read_string(tope_parser *p);
/* The same, for a string that may hold NULs. */
const char *tope_read_bytes(tope_parser *p, size_t *length);
const char *tope_read_word_or_string(tope_parser *p);
bool tope_at_number(tope_parser *p);
tope_mlir_number tope_read_number(tope_parser *p);
/* Decimal digits alone. */
int64_t tope_read_size(tope_parser *p);
/* Skips from an opening bracket to its partner, and returns what lies between. */
tope_mlir_span tope_read_bracketed(tope_parser *p);
/* The length of what starts at `from` with `open`, up to its partner; 0 unless that is near and on
 * the same line. It takes no heed of strings, so it only serves to recognise a spelling again. */
size_t tope_guess_bracketed(const tope_parser *p, const char *from, char open, char close);
/* Skips the rest of an op whose syntax is unknown. */
void tope_skip_op(tope_parser *p);

/* ---- parse_type.c, parse_quant.c ---- */

const tope_mlir_type *tope_parse_type(tope_parser *p);
bool tope_at_type(tope_parser *p);
/* One type, or a list in parentheses. */
tope_mlir_types tope_parse_result_types(tope_parser *p);
const tope_mlir_type *tope_element_type(tope_parser *p, const char *element);
/* `shape`'s sizes with another element type. */
const tope_mlir_type *tope_with_element(tope_parser *p, const tope_mlir_type *shape,
                                        const char *element);
const tope_mlir_type *tope_tuple_type(tope_parser *p, tope_mlir_types members);
/* These two start at the `<`. A vector, which only attributes use, is read as a tensor. */
const tope_mlir_type *tope_parse_tensor(tope_parser *p);
const tope_mlir_type *tope_parse_complex(tope_parser *p);
int64_t tope_read_integer(tope_parser *p);
double tope_read_scale(tope_parser *p);
/* What stands between the brackets of !quant.uniform<...>. NULL for a form that is not supported.
 */
const tope_mlir_type *tope_parse_quantized(tope_parser *p);

/* ---- parse_attr.c, parse_elements.c, dialect_attr.c, parse_affine.c, parse_location.c ---- */

tope_mlir_attr *tope_new_attr(tope_parser *p, tope_mlir_attr_kind kind);
tope_mlir_attr *tope_integer_attr(tope_parser *p, int64_t value);
void tope_add_entry(tope_parser *p, tope_mlir_attr *container, const char *name,
                    const tope_mlir_attr *value);
/* If `typed`, a `: type` after the value belongs to it. */
const tope_mlir_attr *tope_parse_attr(tope_parser *p, bool typed);
/* Adds the entries of `{...}`, if that comes next. */
void tope_parse_dictionary(tope_parser *p, tope_mlir_attr *dictionary);
/* Fails if two entries, from entry `first` on, have one name. */
void tope_expect_distinct_names(tope_parser *p, const tope_mlir_attr *dictionary, int first);
/* NULL unless dense, dense_resource, sparse or opaque comes next. */
tope_mlir_attr *tope_parse_elements(tope_parser *p);
/* [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], as a dictionary with the names that tope_mlir_fields
 * gives. */
const tope_mlir_attr *tope_parse_conv_dimensions(tope_parser *p);
tope_affine_map tope_parse_affine_map(tope_parser *p);
/* `loc(...)` if that comes next, else NULL. */
const tope_mlir_attr *tope_parse_location(tope_parser *p);
/* The same, as the op's own. */
void tope_parse_location_of(tope_parser *p, tope_mlir_op *op);
/* Aliases of locations are defined after their uses, so this runs last. */
void tope_resolve_locations(tope_parser *p);

/* ---- parse_vhlo.c: each starts after a name such as vhlo.tensor_v1 ---- */

const tope_mlir_type *tope_parse_vhlo_type(tope_parser *p, const char *versioned);
const tope_mlir_attr *tope_parse_vhlo_attr(tope_parser *p, const char *versioned);

/* ---- parse_op.c, parse_region.c, syntax.c ---- */

/* An argument that is declared before its region opens. */
typedef struct {
  const char *name;
  const tope_mlir_type *type;
} tope_declared;
typedef TOPE_LIST(tope_declared) tope_declared_list;

const tope_mlir_op *tope_parse_op(tope_parser *p);
void tope_define_name(tope_parser *p, const tope_loc *where, const char *name,
                      const tope_mlir_value *const *values, int count);
/* Ends the scope of all but the first `kept` of the names that are in scope. */
void tope_forget_names(tope_parser *p, int kept);
const tope_mlir_value *tope_parse_operand(tope_parser *p);
/* ^name */
void tope_parse_successor(tope_parser *p);
void tope_check_operand_type(tope_parser *p, const tope_mlir_op *op, int index,
                             const tope_mlir_type *stated);
void tope_add_op_result(tope_parser *p, tope_mlir_op *op, const tope_mlir_type *type);
/* `(operand types) -> result types` */
void tope_parse_op_signature(tope_parser *p, tope_mlir_op *op);
void tope_parse_region(tope_parser *p, tope_mlir_op *op, tope_declared_list arguments);
/* What follows the name of an op in custom syntax. False if there is no rule for it. */
bool tope_parse_custom_op(tope_parser *p, tope_mlir_op *op);

#endif
