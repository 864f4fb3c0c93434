#include "base/text.h"

#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *reserve(tope_text *text, size_t extra) {
  if (text->length + extra >= text->capacity) {
    size_t capacity = 2 * text->length + extra + 1;
    char *larger = tope_alloc(text->arena, 1, capacity);
    if (text->length) memcpy(larger, text->data, text->length);
    text->data = larger;
    text->capacity = capacity;
  }
  return text->data + text->length;
}

void tope_append_bytes(tope_text *text, const void *bytes, size_t length) {
  char *end = reserve(text, length);
  if (length) memcpy(end, bytes, length);
  end[length] = '\0';
  text->length += length;
}

static const char *spell_number(long number, char *end) {
  unsigned long rest = number < 0 ? -(unsigned long)number : (unsigned long)number;
  *--end = '\0';
  do *--end = (char)('0' + rest % 10);
  while (rest /= 10);
  if (number < 0) *--end = '-';
  return end;
}

/* Generated source is made of %s, %c, %d and %ld, and printf would take a tenth of the time to
 * compile it. Returns SIZE_MAX for any other format, and for a result that does not fit. */
static size_t print_plainly(char *to, size_t capacity, const char *format, va_list arguments) {
  size_t length = 0;
  for (const char *c = format; *c && length < capacity; c++) {
    if (*c != '%') {
      to[length++] = *c;
      continue;
    }
    if (c[1] == 'c') {
      to[length++] = (char)va_arg(arguments, int);
      c++;
      continue;
    }
    bool is_long = c[1] == 'l' && c[2] == 'd';
    c += 1 + is_long;
    if (*c != 's' && *c != 'd') return SIZE_MAX;
    char digits[24];
    const char *part =
        *c == 's' ? va_arg(arguments, const char *)
                  : spell_number(is_long ? va_arg(arguments, long) : (long)va_arg(arguments, int),
                                 digits + sizeof digits);
    if (!part) return SIZE_MAX;
    size_t more = strlen(part);
    if (more >= capacity - length) return SIZE_MAX;
    memcpy(to + length, part, more + 1);
    length += more;
  }
  return length < capacity ? length : SIZE_MAX;
}

void tope_vappend(tope_text *text, const char *format, va_list arguments) {
  char brief[256];
  va_list again;
  va_copy(again, arguments);
  size_t length = print_plainly(brief, sizeof brief, format, again);
  va_end(again);
  va_copy(again, arguments);
  if (length == SIZE_MAX) length = (size_t)vsnprintf(brief, sizeof brief, format, again);
  va_end(again);
  if (length < sizeof brief) {
    tope_append_bytes(text, brief, length);
  } else {
    vsnprintf(reserve(text, length), length + 1, format, arguments);
    text->length += length;
  }
}

void tope_append(tope_text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  tope_vappend(text, format, arguments);
  va_end(arguments);
}

char *tope_format(tope_arena *arena, const char *format, ...) {
  tope_text text = {.arena = arena};
  va_list arguments;
  va_start(arguments, format);
  tope_vappend(&text, format, arguments);
  va_end(arguments);
  return text.data;
}

bool tope_equal(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

bool tope_starts_with(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool tope_ends_with(const char *text, const char *suffix) {
  size_t length = strlen(text), tail = strlen(suffix);
  return length >= tail && strcmp(text + length - tail, suffix) == 0;
}

static locale_t the_c_locale;
static void make_c_locale(void) { the_c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0); }

/* Returns the thread's locale, to be restored. */
static locale_t use_c_locale(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, make_c_locale);
  return uselocale(the_c_locale);
}

double tope_parse_double(const char *text, char **end) {
  locale_t previous = use_c_locale();
  double value = strtod(text, end);
  uselocale(previous);
  return value;
}

float tope_parse_float(const char *text, char **end) {
  locale_t previous = use_c_locale();
  float value = strtof(text, end);
  uselocale(previous);
  return value;
}

void tope_print_double(char *text, size_t capacity, int digits, double value) {
  locale_t previous = use_c_locale();
  snprintf(text, capacity, "%.*g", digits, value);
  uselocale(previous);
}
