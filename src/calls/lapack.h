/* jaxlib's LAPACK calls, each described by a row of a table. */
#ifndef TOPE_CALLS_LAPACK_H
#define TOPE_CALLS_LAPACK_H

#include "calls/functions.h"

enum { TOPE_LAPACK_MAX_OPTIONS = 4, TOPE_LAPACK_MAX_TENSORS = 6 };

/* A call's sizes, by the letters that its routine gives them. */
typedef struct {
  int64_t of[26];
} tope_lapack_sizes;
#define TOPE_LAPACK_SIZE(sizes, letter) ((sizes)->of[(letter) - 'a'])

/* Operands and results are words: a type, then a letter for each size after the batch. The types
 * are T (the routine's own), R (real), C (complex) and I (i32). A letter is one size throughout;
 * k is min(m, n), and p is n - 1. An operand that ends in >N is where result N starts from.
 *
 * The arguments are Fortran's, as words:
 *   m                    that size
 *   in0, out0            an operand, as a copy that may be overwritten; a result
 *   out0+1               the same, from its second element
 *   $0, #0               an option as a character, and as an integer
 *   work, rwork, iwork   workspace; lwork, lrwork and liwork are lengths that a first call asks for
 *   info                 the status, where it is no result
 *   one                  the number 1
 *   side, trans          the letters for the options `left` and `transpose`
 *   none                 nothing that is used
 *
 * A word in brackets is left out for the real types. */
typedef struct {
  const char *name, *types;
  const char *inputs, *outputs, *arguments;
  const char *options[TOPE_LAPACK_MAX_OPTIONS + 1];
  const char *choices[TOPE_LAPACK_MAX_OPTIONS]; /* The characters that each may be, or NULL. */
  /* Optional: whether the sizes and options are ones that LAPACK accepts. It ends the process on
   * any others. */
  bool (*accepts)(const tope_lapack_sizes *sizes, const int64_t *options);
  bool iterates; /* On NaN or infinity it might never end, or end the process. */
} tope_lapack_routine;

typedef struct {
  const tope_lapack_routine *routine;
  char symbol[16]; /* Such as "sgetrf_". */
  tope_dtype dtype;
  tope_type batch;
  tope_lapack_sizes sizes;
  int first_value[TOPE_LAPACK_MAX_TENSORS]; /* The operand that each result starts from, or -1. */
} tope_lapack_call;

tope_status tope_describe_lapack_call(const tope_library_call *call, tope_lapack_call *described,
                                      const tope_loc *loc, tope_error *err);

#endif
