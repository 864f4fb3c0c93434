/* An op's attributes as numbers, words and lists. */
#include <inttypes.h>

#include "import/importer.h"

const tope_mlir_attr *tope_optional_attr(const tope_site *s, const char *name) {
  return tope_mlir_get(&s->op->attrs, name);
}

const tope_mlir_attr *tope_required_attr(const tope_site *s, const char *name) {
  static const tope_mlir_attr missing = {.kind = TOPE_MLIR_UNIT};
  const tope_mlir_attr *attr = tope_optional_attr(s, name);
  if (!attr) tope_build_fail(s->b, TOPE_INVALID, "expected the attribute '%s'", name);
  return attr ? attr : &missing;
}

int64_t tope_int_attr(const tope_site *s, const char *name) {
  int64_t value;
  if (tope_mlir_integer(tope_required_attr(s, name), &value)) return value;
  tope_build_fail(s->b, TOPE_INVALID, "expected '%s' to be an integer", name);
  return 0;
}

int64_t tope_int_attr_or(const tope_site *s, const char *name, int64_t fallback) {
  return tope_optional_attr(s, name) ? tope_int_attr(s, name) : fallback;
}

bool tope_flag_attr(const tope_site *s, const char *name) {
  const tope_mlir_attr *attr = tope_optional_attr(s, name);
  return attr && (attr->kind == TOPE_MLIR_UNIT || tope_int_attr(s, name));
}

double tope_real_attr(const tope_site *s, const char *name) {
  double value = 0;
  tope_require(s, tope_mlir_real(tope_required_attr(s, name), &value),
               "expected '%s' to be a number", name);
  return value;
}

int tope_axis_attr(const tope_site *s, const char *name, int rank) {
  int64_t axis = tope_int_attr(s, name);
  if (axis >= 0 && axis < rank) return (int)axis;
  tope_build_fail(s->b, TOPE_INVALID, "expected '%s' to be an axis below %d, found %" PRId64, name,
                  rank, axis);
  return 0;
}

int tope_choice_attr(const tope_site *s, const char *name, const char *const *cases) {
  const char *found = tope_mlir_enum(s->im->arena, tope_required_attr(s, name));
  for (int i = 0; cases[i]; i++) {
    if (tope_equal(found, cases[i])) return i;
  }
  tope_text expected = {.arena = s->im->arena};
  for (int i = 0; cases[i]; i++)
    tope_append(&expected, "%s%s", i == 0 ? "" : cases[i + 1] ? ", " : " or ", cases[i]);
  tope_build_fail(s->b, TOPE_INVALID, "expected '%s' to be %s, found %s", name, expected.data,
                  found ? found : "something else");
  return 0;
}

const char *tope_string_attr(const tope_site *s, const char *name) {
  const char *text = tope_mlir_string(tope_required_attr(s, name));
  if (!text) tope_build_fail(s->b, TOPE_INVALID, "expected '%s' to be a string", name);
  return text ? text : "";
}

static bool read_dense_ints(const tope_site *s, const tope_mlir_attr *attr, tope_ints *ints) {
  tope_type type;
  if (!tope_import_type(s->im, attr->type, &type) || !tope_is_static_type(attr->type) ||
      tope_is_float(type.dtype) || tope_type_count(&type) > TOPE_LARGEST_CONSTANT) {
    return false;
  }
  tope_value value = tope_import_constant(s->im, attr, &type);
  if (!value) return false;
  const tope_node *constant = tope_skip_views(value);
  int64_t *at = TOPE_NEW(s->im->arena, int64_t, tope_type_count(&type));
  *ints = (tope_ints){(int)tope_type_count(&type), at};
  for (int i = 0; i < ints->count; i++) {
    at[i] = tope_load(type.dtype, constant->attrs.data, constant == value ? i : 0).i;
  }
  return true;
}

static bool read_ints(const tope_site *s, const tope_mlir_attr *attr, tope_ints *ints) {
  if (tope_mlir_is_elements(attr)) return read_dense_ints(s, attr, ints);
  int64_t *at = TOPE_NEW(s->im->arena, int64_t, attr->items.count);
  *ints = (tope_ints){attr->items.count, at};
  for (int i = 0; i < ints->count; i++) {
    if (!tope_mlir_integer(tope_mlir_item(attr, i), &at[i])) return false;
  }
  return attr->kind == TOPE_MLIR_LIST;
}

tope_ints tope_ints_attr(const tope_site *s, const char *name, int count) {
  tope_ints ints = {0};
  if (!read_ints(s, tope_required_attr(s, name), &ints)) {
    tope_build_fail(s->b, TOPE_INVALID, "expected '%s' to be a list of integers", name);
  } else if (count != TOPE_ANY && ints.count != count) {
    tope_build_fail(s->b, TOPE_INVALID, "expected %d entries in '%s', found %d", count, name,
                    ints.count);
  }
  if (s->b->status == TOPE_OK) return ints;
  count = count == TOPE_ANY ? 0 : count;
  return (tope_ints){count, TOPE_NEW(s->im->arena, int64_t, count)};
}
