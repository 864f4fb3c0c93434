/* Finds a function by its name, and holds the checks that they share. */
#include "base/text.h"
#include "calls/collectives.h"
#include "calls/functions.h"

typedef struct {
  const char *name;
  tope_call_check *check;
  tope_call_run *run;
} function;

static const function lapack = {"", tope_check_lapack, tope_run_lapack};
static const function functions[] = {
    {"fft", tope_check_fft, tope_run_fft},
    {TOPE_ROLL_CALL, tope_check_roll_call, tope_run_roll_call},
    {TOPE_ALL_GATHER, tope_check_exchange, tope_run_exchange},
    {TOPE_ALL_TO_ALL, tope_check_exchange, tope_run_exchange},
    {TOPE_PERMUTE, tope_check_exchange, tope_run_exchange},
    {"cholesky", tope_check_cholesky, tope_run_cholesky},
    {"triangular_solve", tope_check_triangular_solve, tope_run_triangular_solve},
    {"tridiagonal_solve", tope_check_tridiagonal_solve, tope_run_tridiagonal_solve},
};

static const function *find(const char *name) {
  for (int i = 0; i < TOPE_COUNT(functions); i++) {
    if (tope_equal(functions[i].name, name)) return &functions[i];
  }
  return tope_lapack_options(name) ? &lapack : NULL;
}

tope_status tope_check_library_call(const tope_library_call *call, const tope_loc *loc,
                                    tope_error *err) {
  const function *f = find(call->name);
  if (f) return f->check(call, loc, err);
  return tope_fail_at(err, TOPE_UNSUPPORTED, loc, "there is no function named %s", call->name);
}

tope_status tope_run_library_call(tope_arena *scratch, const tope_library_call *call,
                                  tope_error *err) {
  TOPE_TRY(tope_check_library_call(call, NULL, err));
  return find(call->name)->run(scratch, call, err);
}

tope_status tope_check_call_counts(const tope_library_call *call, int inputs, int outputs,
                                   int options, const tope_loc *loc, tope_error *err) {
  TOPE_CALL_REQUIRE(call->input_count == inputs && call->output_count == outputs,
                    "%s: expected %d operands and %d results, found %d and %d", call->name, inputs,
                    outputs, call->input_count, call->output_count);
  TOPE_CALL_REQUIRE(call->option_count == options, "%s: expected %d options, found %d", call->name,
                    options, call->option_count);
  return TOPE_OK;
}

tope_status tope_expect_call_type(const tope_type *expected, const tope_type *found,
                                  const tope_loc *loc, tope_error *err) {
  TOPE_CALL_REQUIRE(tope_type_equal(expected, found), "expected %s, found %s",
                    TOPE_TYPE_TEXT(expected), TOPE_TYPE_TEXT(found));
  return TOPE_OK;
}
