/* What an application's function receives as the configuration of a custom call. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "import/importer.h"

enum { LONGEST_JSON = 1 << 20 };

static bool holds_nul(const tope_mlir_attr *string) {
  return strlen(string->text) < tope_mlir_string_length(string);
}

static void append_string(tope_text *json, const char *text, size_t length) {
  tope_append(json, "\"");
  for (size_t i = 0; i < length; i++) {
    unsigned char c = (unsigned char)text[i];
    tope_append(json, c < ' ' ? "\\u%04x" : c == '"' || c == '\\' ? "\\%c" : "%c", c);
  }
  tope_append(json, "\"");
}

/* JSON has no NaN, and its readers take a huge number for infinity. */
static bool append_element(tope_text *json, tope_dtype dtype, tope_scalar value) {
  char digits[32];
  switch (tope_dtype_kind(dtype)) {
    case TOPE_KIND_BOOL: tope_append(json, "%s", value.u ? "true" : "false"); return true;
    case TOPE_KIND_SIGNED: tope_append(json, "%" PRId64, value.i); return true;
    case TOPE_KIND_UNSIGNED: tope_append(json, "%" PRIu64, value.u); return true;
    default:
      tope_print_double(digits, sizeof digits, 17, value.f);
      tope_append(json, "%s", !isinf(value.f) ? digits : value.f < 0 ? "-1e999" : "1e999");
      return !isnan(value.f);
  }
}

/* A number, or a tensor of rank 0 or 1. */
static bool append_numbers(const tope_site *s, tope_text *json, const tope_mlir_attr *attr) {
  bool is_real = attr->kind == TOPE_MLIR_NUMBER && attr->number.is_float;
  tope_type type = {.dtype = is_real ? TOPE_F64 : TOPE_I64};
  if (attr->type && tope_mlir_tensor_type(attr->type, NULL, &type, NULL) != TOPE_OK) return false;
  if (type.rank > 1 || tope_is_complex(type.dtype)) return false;
  const void *data = tope_known_data(s->im, tope_import_constant(s->im, attr, &type));
  bool fits = data;
  if (type.rank) tope_append(json, "[");
  for (int64_t i = 0; i < tope_type_count(&type) && fits; i++) {
    if (i) tope_append(json, ", ");
    fits = json->length <= LONGEST_JSON &&
           append_element(json, type.dtype, tope_load(type.dtype, data, i));
  }
  if (type.rank) tope_append(json, "]");
  return fits;
}

static bool append_value(const tope_site *s, tope_text *json, const tope_mlir_attr *attr) {
  if (attr->kind == TOPE_MLIR_NUMBER || tope_mlir_is_elements(attr))
    return append_numbers(s, json, attr);
  if (attr->kind == TOPE_MLIR_STRING) {
    append_string(json, attr->text, tope_mlir_string_length(attr));
    return true;
  }
  bool is_list = attr->kind == TOPE_MLIR_LIST;
  if (!is_list && attr->kind != TOPE_MLIR_DICTIONARY) return false;
  tope_append(json, "%c", is_list ? '[' : '{');
  for (int i = 0; i < attr->items.count; i++) {
    const tope_mlir_entry *entry = &attr->items.at[i];
    if (i) tope_append(json, ", ");
    if (!is_list) {
      append_string(json, entry->name, strlen(entry->name));
      tope_append(json, ": ");
    }
    /* Attributes of bytecode may share their parts, so a small file could spell a vast one. */
    if (json->length > LONGEST_JSON || !append_value(s, json, entry->value)) return false;
  }
  tope_append(json, "%c", is_list ? ']' : '}');
  return true;
}

const char *tope_config_attr(const tope_site *s, const char *name) {
  const tope_mlir_attr *attr = tope_optional_attr(s, name);
  /* With no functions the call is refused anyway, in words that help more. */
  if (!attr || !s->im->state->custom_call_count) return "";
  tope_text json = {.arena = s->im->arena};
  if (attr->kind == TOPE_MLIR_STRING) {
    if (!holds_nul(attr)) return attr->text;
    tope_build_fail(s->b, TOPE_UNSUPPORTED, "expected text in '%s', found a NUL byte", name);
  } else if (!append_value(s, &json, attr)) {
    tope_build_fail(s->b, TOPE_UNSUPPORTED,
                    "expected '%s' to hold up to %d MiB of strings, real numbers other than NaN, "
                    "and lists and dictionaries of them",
                    name, LONGEST_JSON >> 20);
  }
  return tope_site_ok(s) ? json.data : "";
}
