/* The attributes that say how a tensor is shared among devices. */
#ifndef TOPE_MLIR_SHARDING_H
#define TOPE_MLIR_SHARDING_H

#include "mlir/tree.h"

/* An attribute of Shardy's as the dictionary that bytecode gives; NULL if it is malformed.
 *
 *   a mesh         {axes = [{name, size}], device_ids}
 *   manual axes    {axes = [string]}
 *   shardings      {shardings = [{mesh, dims = [{axes = [{name}]}], unreduced = [{name}]}]}
 *
 * A sharding's mesh is a mesh or the name of one. What is empty may be left out. */
const tope_mlir_attr *tope_mlir_shardy_fields(tope_arena *arena, const tope_mlir_attr *attr);

/* An array of devices: one axis for each of the tensor's, and then axes of copies. */
typedef struct {
  TOPE_LIST(int64_t) sizes, devices;
} tope_device_array;

/* From XLA's text, as in "{devices=[2,1,2]<=[2,2]T(1,0) last_tile_dim_replicate}". The array is
 * empty if every device has the whole tensor. False for anything else, or past `limit` devices. */
bool tope_mlir_xla_sharding(tope_arena *arena, const char *text, int64_t limit,
                            tope_device_array *array);

#endif
