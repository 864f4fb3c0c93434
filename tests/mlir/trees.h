/* Reading files into trees, and comparing trees by what they mean. */
#ifndef TOPE_TESTS_MLIR_TREES_H
#define TOPE_TESTS_MLIR_TREES_H

#include "mlir/tree.h"
#include "support/support.h"

bool accept_every_op(const char *name);
/* A file of tests/mlir/data. */
const char *sample_path(const char *name);
/* These fail the test on an error. */
const tope_mlir_module *parse_file(const char *path);
const tope_mlir_module *parse_text(const char *text);
/* The message of the failure that must come of parsing these bytes, which are called "input". */
const char *parse_error(const void *data, size_t size, tope_status status);
/* The first op of that name, at any depth. */
const tope_mlir_op *find_op(const tope_mlir_module *module, const char *name);

/* A line for each op. Whatever only depends on the encoding is left out: the names of values, the
 * order of attributes, how elements, enums and structs are spelled, and locations. */
const char *describe_tree(const tope_mlir_module *module);
void assert_same_tree(const tope_mlir_module *actual, const tope_mlir_module *expected);
/* Printing the tree and reading it back gives the same tree. */
void assert_prints_back(const tope_mlir_module *module);

#endif
