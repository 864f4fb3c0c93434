/* The functions behind calls.h. Each `check` is given a call of its own name, and each `run` only
 * one that passed. Leading axes are always a batch. */
#ifndef TOPE_CALLS_FUNCTIONS_H
#define TOPE_CALLS_FUNCTIONS_H

#include "calls/calls.h"

typedef tope_status tope_call_check(const tope_library_call *call, const tope_loc *loc,
                                    tope_error *err);
typedef tope_status tope_call_run(tope_arena *scratch, const tope_library_call *call,
                                  tope_error *err);

/* Within a check. */
#define TOPE_CALL_REQUIRE(condition, ...)                                       \
  do {                                                                          \
    if (!(condition)) return tope_fail_at(err, TOPE_INVALID, loc, __VA_ARGS__); \
  } while (0)

tope_status tope_check_call_counts(const tope_library_call *call, int inputs, int outputs,
                                   int options, const tope_loc *loc, tope_error *err);
tope_status tope_expect_call_type(const tope_type *expected, const tope_type *found,
                                  const tope_loc *loc, tope_error *err);

/* "fft". Options: a tope_fft_kind, and how many of the last axes to transform. */
tope_call_check tope_check_fft;
tope_call_run tope_run_fft;

/* "cholesky", on f64 or complex<f64>: the upper triangle of A gives the U of A = U^H U, or all NaN
 * if there is none. */
tope_call_check tope_check_cholesky;
tope_call_run tope_run_cholesky;

/* "triangular_solve", on the same types: A and B give the X of A X = B. Options: whether A is the
 * lower triangle, and whether its diagonal is taken as ones. */
tope_call_check tope_check_triangular_solve;
tope_call_run tope_run_triangular_solve;

/* "tridiagonal_solve", on complex<f64>: three diagonals of n elements and B give X. A singular
 * matrix is perturbed, as inverse iteration needs. Option: whether X must fit in f32. */
tope_call_check tope_check_tridiagonal_solve;
tope_call_run tope_run_tridiagonal_solve;

/* "lapack_*_ffi", with jaxlib's operands and results: each matrix has its logical sizes, and lies
 * column by column. The options are those that tope_lapack_options names. */
tope_call_check tope_check_lapack;
tope_call_run tope_run_lapack;

/* collectives.h describes these. */
tope_call_check tope_check_roll_call, tope_check_exchange;
tope_call_run tope_run_roll_call, tope_run_exchange;

#endif
