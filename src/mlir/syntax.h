/* Custom syntax, as tables of patterns. A pattern is a row of pieces, separated by spaces:
 *
 *   %  %*      an operand; any number of them, with commas
 *   {}         an optional dictionary of attributes
 *   $name      an attribute; with `^name`, a `: type` after it is its own
 *   =name      a typed attribute, whose type is the result's too
 *   #name      a list in brackets of integers and operands
 *   ?word      an optional keyword, kept as a unit attribute
 *   t  t*      the type of the next operand; of all that have none yet
 *   T  T*      the type of the result; of any number of them
 *   << ... >>  an optional part, present if its first piece is: a keyword, punctuation, % or {}.
 *              If that piece is a comma, the second must be present too. Parts may nest.
 *   <<* ... >> the same, any number of times
 *   <<else ... >>  what must come instead, if the part before it is absent
 *   UPPER       a directive of the dialect, or one of those in syntax_directives.c
 *
 * Anything else stands for itself. Attributes get the names that the generic syntax uses.
 * Only ops that the caller's filter knows are read this way; the others are skipped. */
#ifndef TOPE_MLIR_SYNTAX_H
#define TOPE_MLIR_SYNTAX_H

#include "mlir/parser.h"

typedef struct tope_syntax tope_syntax;

/* One op, being read. */
typedef struct {
  tope_parser *p;
  tope_mlir_op *op;
  const tope_syntax *syntax;
  int typed;      /* Operands whose type has been read. */
  int last_group; /* Where the latest %* began. */
} tope_reading;

/* A name that ends in '.' or '_' matches every op that starts with it. The longest match wins. */
typedef struct {
  const char *name, *pattern;
} tope_pattern;

typedef struct {
  const char *piece;
  void (*read)(tope_reading *r);
} tope_directive;

struct tope_syntax {
  /* Each ends in an empty row, or is NULL. */
  const tope_pattern *patterns;
  const tope_directive *directives;
  /* The dialect's next file. The files of a chain share their directives. */
  const tope_syntax *next;
  /* In the first of a chain: with "mhlo." and "stablehlo.", mhlo.add matches the row of
   * stablehlo.add unless it has its own. The op keeps its name. */
  const char *alias, *alias_of;
};

extern const tope_syntax tope_builtin_syntax, tope_linalg_syntax, tope_tosa_syntax,
    tope_stablehlo_syntax, tope_chlo_syntax;
extern const tope_directive tope_common_directives[];

/* ---- For directives, beside all of parser.h ---- */

/* Reads part of an op. `pattern` must be a string literal: it is remembered by its address. */
void tope_read_pattern(tope_reading *r, const char *pattern);
void tope_read_operand(tope_reading *r);
void tope_set_attr(tope_reading *r, const char *name, const tope_mlir_attr *value);
/* Integers and operands. Each operand leaves TOPE_MLIR_DYNAMIC in the list. */
const tope_mlir_attr *tope_read_mixed_list(tope_reading *r, const char *open, const char *close);
/* Reads one type, that of every operand that has none yet. */
const tope_mlir_type *tope_read_shared_type(tope_reading *r);
/* `(%name: type {attrs} loc(...), ...)`. The names, if there are any, are added to `named` for
 * tope_parse_region, and the attributes are kept as `attrs_name`. Either may be NULL. */
tope_mlir_types tope_read_parameters(tope_reading *r, const char *attrs_name,
                                     tope_declared_list *named);

#endif
