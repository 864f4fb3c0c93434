/* The readers that tope_mlir_parse chooses between, and the steps that follow them. */
#ifndef TOPE_MLIR_FORMATS_H
#define TOPE_MLIR_FORMATS_H

#include "mlir/tree.h"

/* ---- parse_file.c, bytecode/sections.c: each fills in an empty module from its source ---- */

tope_status tope_mlir_read_text(tope_arena *arena, tope_mlir_module *module,
                                tope_mlir_filter *is_known, tope_error *err);
bool tope_mlir_is_bytecode(tope_bytes bytes);
/* `bytecode` is all or part of the module's source. */
tope_status tope_mlir_read_bytecode(tope_arena *arena, tope_mlir_module *module,
                                    tope_bytes bytecode, tope_mlir_filter *is_known,
                                    tope_error *err);

/* ---- vhlo.c ---- */

/* Refuses a producer such as "StableHLO_v9.0.0", whose version is not one that Tope reads. */
tope_status tope_vhlo_check_producer(const char *file, const char *producer, tope_error *err);
/* Turns every VHLO op into the StableHLO or func op that it stands for. */
tope_status tope_vhlo_to_stablehlo(tope_arena *arena, tope_mlir_module *module, tope_error *err);

/* ---- jax_export.c ---- */

bool tope_is_jax_export(tope_bytes bytes);
/* Gives the module in StableHLO, with a @main that takes and returns what the exported function
 * does. */
tope_status tope_read_jax_export(tope_arena *arena, tope_mlir_module *module,
                                 tope_mlir_filter *is_known, tope_error *err);

#endif
