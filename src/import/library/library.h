/* The ops that become calls of the functions in calls/. Failure sticks, as in ir/build.h. */
#ifndef TOPE_IMPORT_LIBRARY_LIBRARY_H
#define TOPE_IMPORT_LIBRARY_LIBRARY_H

#include "calls/calls.h"
#include "import/shared/shared.h"

/* stablehlo.fft, cholesky and triangular_solve. */
extern const tope_rule tope_library_rules[];

/* A call that is checked as it is built. */
tope_nodes tope_call_library(tope_builder *b, const char *name, const tope_value *operands,
                             int count, const tope_type *types, int type_count, tope_ints options);

/* As numpy's, over as many of the last axes as there are lengths. These are of the real side, for
 * TOPE_RFFT and TOPE_IRFFT. An inverse transform divides by their product. */
tope_value tope_fft(tope_builder *b, tope_value x, tope_fft_kind kind, tope_ints lengths);

/* A custom call of jaxlib's linear algebra, on the site's operands. False if `target` is none. */
bool tope_import_library_call(const tope_site *s, const char *target, const tope_type *types,
                              int count, tope_nodes *results);

#endif
