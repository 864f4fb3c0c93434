/* Functions that the IR calls by name, because they are no loop nest: FFTs, decompositions of
 * matrices and exchanges between ranks. The evaluator and the runtime both come here. */
#ifndef TOPE_CALLS_CALLS_H
#define TOPE_CALLS_CALLS_H

#include "base/arena.h"
#include "base/types.h"

/* The names of an application's own functions start with this. */
#define TOPE_CUSTOM_PREFIX "custom:"

typedef enum { TOPE_FFT, TOPE_IFFT, TOPE_RFFT, TOPE_IRFFT } tope_fft_kind;

/* functions.h lists the names, and what each takes. */
typedef struct {
  const char *name, *config;
  const int64_t *options;
  const tope_tensor *inputs, *outputs;
  int option_count, input_count, output_count;
} tope_library_call;

/* Checks the name, options and types, and reads no data. A call that passes is safe to run. */
tope_status tope_check_library_call(const tope_library_call *call, const tope_loc *loc,
                                    tope_error *err);
/* `scratch` is freed after the call. */
tope_status tope_run_library_call(tope_arena *scratch, const tope_library_call *call,
                                  tope_error *err);

/* The names of a LAPACK call's options, in order and ending in NULL. NULL for an unknown call. */
const char *const *tope_lapack_options(const char *name);

#endif
