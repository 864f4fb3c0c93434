/* What the emitters of GPU kernels share. They write the loops that threads divide; every
 * expression, and every loop that one thread runs alone, is the common emitter's. */
#ifndef TOPE_CODEGEN_DEVICE_EMITTER_H
#define TOPE_CODEGEN_DEVICE_EMITTER_H

#include <inttypes.h>

#include "codegen/emitter.h"
#include "loops/device.h"

typedef struct {
  tope_emitter *em;
  tope_kernel *k; /* Emitting it numbers its expressions. */
  const tope_device_schedule *s;
} tope_device_emitter;

/* ---- emit_device.c ---- */

/* Writes a line that ends in a brace. What is defined inside is forgotten when the block closes. */
int tope_open_block(const tope_device_emitter *d, const char *format, ...) TOPE_PRINTF(2, 3);
void tope_close_block(const tope_device_emitter *d, int block);
/* Declares the coordinates of a row-major position in the loops. */
void tope_emit_coordinates(const tope_device_emitter *d, const tope_loops *loops,
                           const char *position);
/* Defines all of the value that the open axes allow, and returns its variable. */
tope_operand tope_emit_value(const tope_device_emitter *d, tope_expr *value, tope_axis_set open);
/* Defines the value as some text, and not by its own meaning. */
void tope_emit_given(const tope_device_emitter *d, tope_expr *value, const char *text);
/* Computes and stores the point, where all parallel axes are open. */
void tope_emit_point(const tope_device_emitter *d);

/* ---- One for each tope_spread ---- */

void tope_emit_by_team(const tope_device_emitter *d);
void tope_emit_by_tile(const tope_device_emitter *d);
void tope_emit_by_owner(const tope_device_emitter *d);
void tope_emit_by_pair(const tope_device_emitter *d);
void tope_emit_product(const tope_device_emitter *d);
void tope_emit_attention(const tope_device_emitter *d);

#endif
