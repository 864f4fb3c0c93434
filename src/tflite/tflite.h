/* Reads a .tflite file into the tree that the importers take. A saved module with `?` sizes holds
 * that tree as text, so the names of its ops and attributes must keep their meaning. */
#ifndef TOPE_TFLITE_TFLITE_H
#define TOPE_TFLITE_TFLITE_H

#include "mlir/tree.h"

/* Marks the functions of such a tree. TensorFlow's `tfl` dialect has the same names for its ops,
 * but others for their attributes, so reading it as this one would give wrong results. */
#define TOPE_TFLITE_ATTRIBUTE "tope.tflite"

bool tope_is_tflite(tope_bytes source);
/* `file` and `source` must outlive the tree. */
tope_status tope_read_tflite(tope_arena *arena, const char *file, tope_bytes source,
                             tope_mlir_module **module, tope_error *err);

#endif
