/* The .tope file. docs/formats.md gives its layout.
 *
 * Its portable section (the program and the weights) is read by every later version. Its native
 * section (machine code and steps) is only a shortcut, used where it fits the CPU and the runtime.
 */
#ifndef TOPE_MODULE_MODULE_FILE_H
#define TOPE_MODULE_MODULE_FILE_H

#include "runtime/module.h"

bool tope_is_module_file(tope_bytes file);

/* How much of a file to take, or how much was taken. Each includes those before it. */
typedef enum { TOPE_SAVED_PROGRAM, TOPE_SAVED_CODE, TOPE_SAVED_STEPS } tope_saved_part;

/* Fills an empty module from the file, which must live as long as the module. On entry `*part` is
 * the most to take and module->isa the best instruction set allowed; on return they say what the
 * module holds. Code is not linked. */
tope_status tope_read_module(tope_module *module, const char *name, tope_bytes file,
                             tope_saved_part *part, tope_error *err);

/* Writes the program and weights of `portable`, and the native part of each of the variants: the
 * same model, compiled for one instruction set each. If it `discards`, they can then only be freed.
 */
tope_status tope_write_module(const tope_module *portable, const tope_module *const *variants,
                              int count, bool discards, const char *path, tope_error *err);

#endif
