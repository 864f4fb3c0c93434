#include "trees.h"

#include <string.h>

#include "mlir/print.h"

bool accept_every_op(const char *name) { return name != NULL; }

const char *sample_path(const char *name) {
  return source_path(format_text("tests/mlir/data/%s", name));
}

static const tope_mlir_module *parse_bytes(const char *name, tope_bytes bytes) {
  tope_mlir_module *module = NULL;
  MUST(tope_mlir_parse(test_arena(), name, bytes, accept_every_op, &module, &err));
  return module;
}

const tope_mlir_module *parse_file(const char *path) {
  file_content content = read_whole(path);
  return parse_bytes(path, (tope_bytes){content.data, content.size});
}

const tope_mlir_module *parse_text(const char *text) {
  return parse_bytes("test.mlir", (tope_bytes){text, strlen(text)});
}

const char *parse_error(const void *data, size_t size, tope_status status) {
  tope_mlir_module *module;
  tope_error err = {TOPE_OK, ""};
  tope_status found = tope_mlir_parse(test_arena(), "input", (tope_bytes){data, size},
                                      accept_every_op, &module, &err);
  if (found != status) fail_test("expected status %d, found %d: %s", status, found, err.message);
  return format_text("%s", err.message);
}

static const tope_mlir_op *find_in(const tope_mlir_region *region, const char *name) {
  for (int i = 0; i < region->ops.count; i++) {
    const tope_mlir_op *op = region->ops.at[i];
    if (tope_equal(op->name, name)) return op;
    for (int k = 0; k < op->regions.count; k++) {
      const tope_mlir_op *inner = find_in(op->regions.at[k], name);
      if (inner) return inner;
    }
  }
  return NULL;
}

const tope_mlir_op *find_op(const tope_mlir_module *module, const char *name) {
  const tope_mlir_op *op = find_in(&module->top, name);
  if (!op) fail_test("%s has no %s", module->file, name);
  return op;
}

void assert_same_tree(const tope_mlir_module *actual, const tope_mlir_module *expected) {
  const char *a = describe_tree(actual), *b = describe_tree(expected);
  while (*a || *b) {
    int a_length = (int)strcspn(a, "\n") + (*a != 0), b_length = (int)strcspn(b, "\n") + (*b != 0);
    if (a_length != b_length || memcmp(a, b, (size_t)a_length) != 0) {
      fail_test("%s has\n%.*swhere %s has\n%.*s", actual->file, a_length, a, expected->file,
                b_length, b);
    }
    a += a_length;
    b += b_length;
  }
}

void assert_prints_back(const tope_mlir_module *module) {
  tope_text text = {.arena = test_arena()};
  MUST(tope_mlir_print(module, NULL, NULL, &text, &err));
  assert_same_tree(parse_text(text.data), module);
}
