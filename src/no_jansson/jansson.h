/* Stands in for jansson where the build finds none, so that the rest of Tope still works.
 *
 * Making a value gives NULL, so the command may fill its report as usual. Reading one is the use of
 * a feature that was left out: the library asks tope_require_json first, and the command ends. */
#ifndef TOPE_NO_JANSSON_H
#define TOPE_NO_JANSSON_H

#include <stdbool.h>
#include <stddef.h>

#define TOPE_NO_JANSSON                                                                        \
  "jansson, which this Tope was built without; install it (Debian: libjansson-dev) and build " \
  "again"
#ifndef TOPE_ON_READING_JSON
#define TOPE_ON_READING_JSON() (void)0
#endif

typedef struct json_t json_t;
typedef long long json_int_t;
typedef struct {
  int line, column;
  char text[1];
} json_error_t;

enum { JSON_COMPACT, JSON_DECODE_ANY, JSON_ENCODE_ANY, JSON_REJECT_DUPLICATES };
#define JSON_INDENT(n) 0
#define JSON_REAL_PRECISION(n) 0

static inline void *make_no_json(int unused, ...) {
  (void)unused;
  return NULL;
}

static inline int change_no_json(int unused, ...) { return unused; }

static inline void *read_no_json(int unused, ...) {
  (void)unused;
  TOPE_ON_READING_JSON();
  return NULL;
}

#define json_array() make_no_json(0)
#define json_object() make_no_json(0)
#define json_null() make_no_json(0)
#define json_boolean(...) make_no_json(0, __VA_ARGS__)
#define json_integer(...) make_no_json(0, __VA_ARGS__)
#define json_real(...) make_no_json(0, __VA_ARGS__)
#define json_string(...) make_no_json(0, __VA_ARGS__)
#define json_pack(...) make_no_json(0, __VA_ARGS__)
#define json_pack_ex(...) make_no_json(0, __VA_ARGS__)

#define json_array_append_new(...) change_no_json(0, __VA_ARGS__)
#define json_object_set_new(...) change_no_json(0, __VA_ARGS__)
#define json_object_update(...) change_no_json(0, __VA_ARGS__)
#define json_object_update_new(...) change_no_json(0, __VA_ARGS__)
#define json_decref(...) change_no_json(0, __VA_ARGS__)
#define json_set_alloc_funcs(...) change_no_json(0, __VA_ARGS__)

#define json_array_get(...) read_no_json(0, __VA_ARGS__)
#define json_object_get(...) read_no_json(0, __VA_ARGS__)
#define json_string_value(...) ((const char *)read_no_json(0, __VA_ARGS__))
#define json_loadb(...) read_no_json(0, __VA_ARGS__)
#define json_loads(...) read_no_json(0, __VA_ARGS__)
#define json_dumps(...) read_no_json(0, __VA_ARGS__)
#define json_dumpf(...) read_no_json(0, __VA_ARGS__)
#define json_dumpb(...) ((size_t)read_no_json(0, __VA_ARGS__))
#define json_array_size(...) ((size_t)read_no_json(0, __VA_ARGS__))
#define json_object_size(...) ((size_t)read_no_json(0, __VA_ARGS__))
#define json_integer_value(...) ((json_int_t)json_array_size(__VA_ARGS__))
#define json_number_value(...) ((double)json_array_size(__VA_ARGS__))
#define json_is_array(...) (read_no_json(0, __VA_ARGS__) != NULL)
#define json_is_false(...) json_is_array(__VA_ARGS__)
#define json_is_integer(...) json_is_array(__VA_ARGS__)
#define json_is_string(...) json_is_array(__VA_ARGS__)
#define json_is_true(...) json_is_array(__VA_ARGS__)
#define json_unpack(...) (read_no_json(0, __VA_ARGS__) ? 0 : -1)
#define json_unpack_ex(...) json_unpack(__VA_ARGS__)
#define json_object_foreach(object, key, value) \
  while (((key) = read_no_json(0, object)) && ((value) = NULL))

#endif
