/* Hex digits as bytes, at the speed of memory. */
#ifndef TOPE_MLIR_HEX_H
#define TOPE_MLIR_HEX_H

#include <stdbool.h>
#include <stddef.h>

/* Turns 2 * count hex digits, of either case, into count bytes. False if one is not a digit. */
bool tope_decode_hex(const char *digits, size_t count, void *bytes);

#endif
