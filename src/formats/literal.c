/* Tensors as text: what --input takes, and what `run` prints. */
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/repeat.h"
#include "formats/formats.h"

#define SEPARATORS " \t\r\n,[]"

typedef struct {
  const char *spec;
  const tope_type *hint;
} literal;

static bool parse_type(const char *text, size_t length, tope_type *type) {
  const char *end = text + length;
  *type = (tope_type){0};
  while (*text >= '0' && *text <= '9') {
    char *after;
    int64_t size = strtoll(text, &after, 10);
    if (type->rank < TOPE_MAX_RANK) type->dims[type->rank] = size;
    type->rank++; /* Past the limit too, so that the refusal can name it. */
    if (after >= end || *after != 'x') return false;
    text = after + 1;
  }
  return tope_dtype_from_name(text, (size_t)(end - text), &type->dtype);
}

/* Reads a float from the start of `text`. False if there is none, or the type cannot hold it. */
static bool parse_real(const char *text, char **end, tope_dtype dtype, double *value) {
  errno = 0;
  *value = dtype == TOPE_F32 ? tope_parse_float(text, end) : tope_parse_double(text, end);
  double held = tope_narrow(dtype, (tope_scalar){.f = *value}).f;
  if (*end == text || isnan(held) != isnan(*value)) return false;
  return isinf(held) ? errno != ERANGE && isinf(*value) : !(fabs(*value) > tope_highest(dtype).f);
}

/* As Python writes one: 1.5, 2j or (1.5-2j). */
static bool parse_complex(const char *word, tope_dtype dtype, tope_scalar *parts) {
  char *end;
  bool is_bracketed = *word == '(';
  parts[1].f = 0;
  if (!parse_real(word + is_bracketed, &end, dtype, &parts[0].f)) return false;
  if (*end == 'j') {
    parts[1] = parts[0];
    parts[0].f = 0;
    end++;
  } else if (*end == '+' || *end == '-') {
    if (!parse_real(end, &end, dtype, &parts[1].f) || *end++ != 'j') return false;
  }
  return tope_equal(end, is_bracketed ? ")" : "");
}

/* False unless the whole word is a value that fits the type. A complex one fills two scalars. */
static bool parse_element(const char *word, tope_dtype dtype, tope_scalar *value) {
  char *end;
  errno = 0;
  if (tope_is_complex(dtype)) return parse_complex(word, tope_part_dtype(dtype), value);
  if (tope_is_float(dtype)) return parse_real(word, &end, dtype, &value->f) && !*end;
  if (dtype == TOPE_BOOL && (strcasecmp(word, "true") == 0 || strcasecmp(word, "false") == 0)) {
    value->u = strcasecmp(word, "true") == 0;
    return true;
  }
  bool is_signed = tope_dtype_kind(dtype) == TOPE_KIND_SIGNED;
  value->u = is_signed ? (uint64_t)strtoll(word, &end, 10) : strtoull(word, &end, 10);
  return end != word && !*end && !errno && (is_signed || *word != '-') &&
         tope_narrow(dtype, *value).u == value->u;
}

static void store_element(tope_dtype dtype, void *data, int64_t index, const tope_scalar *value) {
  int parts = tope_is_complex(dtype) ? 2 : 1;
  for (int i = 0; i < parts; i++)
    tope_store(tope_part_dtype(dtype), data, parts * index + i, value[i]);
}

/* Whether so many elements fill some of the last axes. */
static bool fills_last_axes(int64_t count, const tope_type *type) {
  int64_t size = 1;
  for (int axis = type->rank - 1; axis >= 0 && size < count; axis--) size *= type->dims[axis];
  return size == count;
}

/* Brackets may be left out at any depth. Those that are there must not show another shape. */
static bool brackets_agree(const char *text, const tope_type *type) {
  int64_t count = 0, opened_at[TOPE_MAX_RANK + 1];
  int depth = 0;
  while (*text) {
    size_t word = strcspn(text, SEPARATORS);
    if (*text == '[') {
      if (depth == TOPE_COUNT(opened_at)) return false;
      opened_at[depth++] = count;
    } else if (*text == ']' && (depth == 0 || !fills_last_axes(count - opened_at[--depth], type))) {
      return false;
    }
    count += word > 0;
    text += word ? word : 1;
  }
  return depth == 0;
}

/* One value stands for all of them, as in IREE. */
static tope_status parse_elements(tope_arena *arena, tope_arrays *arrays, const char *text,
                                  const tope_type *type, tope_error *err) {
  int64_t count = 0, expected = tope_type_count(type);
  char *listed = tope_alloc(arena, strlen(text) / 2 + 1, tope_dtype_size(type->dtype));
  tope_scalar value[2] = {0};
  char *rest;
  for (char *word = strtok_r(tope_format(arena, "%s", text), SEPARATORS, &rest); word;
       word = strtok_r(NULL, SEPARATORS, &rest)) {
    if (!parse_element(word, type->dtype, value)) {
      return tope_fail(err, TOPE_INVALID, "%s: expected a value that fits %s, found '%.40s'",
                       TOPE_TYPE_TEXT(type), tope_dtype_name(type->dtype), word);
    }
    store_element(type->dtype, listed, count++, value);
  }
  if (count != expected && count != 1) {
    return tope_fail(err, TOPE_INVALID, "%s: expected %" PRId64 " values, found %" PRId64,
                     TOPE_TYPE_TEXT(type), expected, count);
  }
  if (count > 1 && !brackets_agree(text, type)) {
    return tope_fail(err, TOPE_INVALID, "%s: the brackets do not match this shape",
                     TOPE_TYPE_TEXT(type));
  }
  void *data = memcpy(tope_append_array(arrays, "", type), listed,
                      (size_t)tope_min(count, expected) * tope_dtype_size(type->dtype));
  if (count == 1) tope_repeat(data, tope_dtype_size(type->dtype), tope_type_bytes(type));
  return TOPE_OK;
}

static tope_status read_raw(tope_arena *arena, tope_arrays *arrays, const char *path,
                            const tope_type *type, tope_error *err) {
  tope_bytes raw;
  TOPE_TRY(tope_read_file(arena, path, &raw, err));
  if (raw.size != tope_type_bytes(type)) {
    const char *other = tope_bytes_start_with(raw, TOPE_NPY_MAGIC)
                            ? "an npy file, which needs no type before the @"
                            : tope_name_other_content(raw);
    return tope_fail(err, TOPE_INVALID, "%s: expected %zu bytes of %s, found %zu%s%s", path,
                     tope_type_bytes(type), TOPE_TYPE_TEXT(type), raw.size, other ? " of " : "",
                     other ? other : "");
  }
  memcpy(tope_append_array(arrays, "", type), raw.data, raw.size);
  return TOPE_OK;
}

static tope_status parse_literal(tope_arena *arena, tope_arrays *arrays, const void *state,
                                 tope_error *err) {
  const literal *l = state;
  const char *equals = strchr(l->spec, '='), *values = equals ? equals + 1 : NULL;
  tope_type type;
  if (!parse_type(l->spec, equals ? (size_t)(equals - l->spec) : strlen(l->spec), &type)) {
    bool is_whole = !l->spec[strspn(l->spec, "+-0123456789")];
    type = (tope_type){.dtype = l->hint ? l->hint->dtype : is_whole ? TOPE_I32 : TOPE_F32};
    values = l->spec;
    tope_scalar unused[2];
    if (!parse_element(values, TOPE_C128, unused) && !parse_element(values, TOPE_BOOL, unused)) {
      return tope_fail(
          err, TOPE_INVALID,
          "expected @FILE, a number, or a tensor such as 2x2xf32=1 2 3 4; found '%.60s'", l->spec);
    }
  }
  TOPE_TRY(tope_check_type(&type, NULL, err));
  if (!values) {
    tope_append_array(arrays, "", &type);
    return TOPE_OK;
  }
  if (*values == '@') return read_raw(arena, arrays, values + 1, &type, err);
  return parse_elements(arena, arrays, values, &type, err);
}

tope_status tope_arrays_parse(tope_arrays *arrays, const char *spec, const tope_type *hint,
                              tope_error *err) {
  if (*spec != '@') return tope_change_arrays(arrays, parse_literal, &(literal){spec, hint}, err);
  size_t first = tope_arrays_count(arrays);
  TOPE_TRY(tope_arrays_read(arrays, spec + 1, err));
  tope_arrays_hint(arrays, first, hint);
  return TOPE_OK;
}

/* The shortest text that reads back as the same float. */
static void print_real(char *text, size_t capacity, tope_dtype dtype, double value) {
  snprintf(text, capacity, "nan");
  /* %g drops trailing zeros, so starting at the digits that the type always keeps loses nothing. */
  int digits = dtype == TOPE_F64 ? 15 : dtype == TOPE_F32 ? 6 : 3;
  for (tope_scalar read_back; digits <= 17 && !isnan(value); digits++) {
    tope_print_double(text, capacity, digits, value);
    if (parse_element(text, dtype, &read_back) && tope_narrow(dtype, read_back).f == value) break;
  }
}

tope_element_text tope_format_element(const tope_tensor *tensor, int64_t index) {
  tope_element_text out = {""};
  if (tope_check_tensor(tensor, NULL) != TOPE_OK || index < 0 ||
      index >= tope_type_count(&tensor->type))
    return out;
  tope_dtype dtype = tensor->type.dtype, part = tope_part_dtype(dtype);
  tope_scalar value = tope_load(dtype, tensor->data, index);
  if (!tope_is_float(part)) {
    snprintf(out.text, sizeof out.text,
             tope_dtype_kind(dtype) == TOPE_KIND_SIGNED ? "%" PRId64 : "%" PRIu64, value.u);
    return out;
  }
  print_real(out.text, sizeof out.text, part, value.f);
  if (!tope_is_complex(dtype)) return out;
  char digits[32];
  size_t used = strlen(out.text);
  print_real(digits, sizeof digits, part, tope_load(part, tensor->data, 2 * index + 1).f);
  int length =
      snprintf(out.text + used, sizeof out.text - used, "%s%sj", *digits == '-' ? "" : "+", digits);
  return (size_t)length < sizeof out.text - used ? out : (tope_element_text){""};
}
