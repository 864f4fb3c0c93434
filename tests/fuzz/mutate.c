/* Damage that often still parses, so that it reaches the importers: a size at its edge, or one name
 * in the place of another. */
#include <ctype.h>
#include <string.h>

#include "base/hash.h"
#include "fuzz.h"

typedef struct {
  char *data;
  size_t size, capacity;
  uint64_t seed, draws;
} sample;

typedef struct {
  size_t start, length;
} span;

static size_t below(sample *s, size_t limit) { return tope_mix(s->seed, s->draws++) % limit; }

/* `text` may lie in the sample. */
static void replace(sample *s, span old, const char *text, size_t length) {
  char copy[1024];
  if (length > sizeof copy || s->size - old.length + length > s->capacity) return;
  memcpy(copy, text, length);
  size_t end = old.start + old.length;
  memmove(s->data + old.start + length, s->data + end, s->size - end);
  memcpy(s->data + old.start, copy, length);
  s->size = s->size - old.length + length;
}

static int is_in_name(int c) { return isalnum(c) || (c && strchr("%@#_.", c)); }
static int is_in_line(int c) { return c != '\n'; }

/* The run of such characters around some place. Long ones, which are data, are passed over. */
static span pick_run(sample *s, int (*belongs)(int), size_t longest) {
  for (int tries = 0; tries < 1000; tries++) {
    size_t start = below(s, s->size), end = start;
    while (end < s->size && end - start <= longest && belongs((unsigned char)s->data[end])) end++;
    if (end == start) continue;
    while (start && end - start <= longest && belongs((unsigned char)s->data[start - 1])) start--;
    if (end - start <= longest) return (span){start, end - start};
  }
  return (span){0, 1};
}

static void change_number(sample *s) {
  static const char *const edges[] = {"0",
                                      "1",
                                      "2",
                                      "3",
                                      "4",
                                      "7",
                                      "16",
                                      "17",
                                      "64",
                                      "-1",
                                      "-2",
                                      "?",
                                      "65536",
                                      "2147483647",
                                      "4294967296",
                                      "549755813888",
                                      "4611686018427387904",
                                      "9223372036854775807",
                                      "-9223372036854775808"};
  span old = pick_run(s, isdigit, 20);
  for (int tries = 0; tries < 8 && old.start && strchr("%gf", s->data[old.start - 1]); tries++)
    old = pick_run(s, isdigit, 20); /* That was part of a name, such as %3 or f32. */
  const char *edge = edges[below(s, TOPE_COUNT(edges))];
  replace(s, old, edge, strlen(edge));
}

/* Prefers a name with the same first character: another value, or another op of the dialect. */
static void change_name(sample *s) {
  span old = pick_run(s, is_in_name, 60), other = pick_run(s, is_in_name, 60);
  for (size_t tries = below(s, 40); tries && s->data[other.start] != s->data[old.start]; tries--)
    other = pick_run(s, is_in_name, 60);
  replace(s, old, s->data + other.start, other.length);
}

static int is_in_item(int c) { return c && !strchr(",[](){}<>\n", c); }

/* Drops or doubles an item of a list, with its comma. */
static void change_list(sample *s) {
  span item = pick_run(s, is_in_item, 100);
  if (item.start && s->data[item.start - 1] == ',') item.start--, item.length++;
  if (below(s, 2)) {
    replace(s, item, "", 0);
  } else {
    replace(s, (span){item.start, 0}, s->data + item.start, item.length);
  }
}

static void change_line(sample *s) {
  span old = pick_run(s, is_in_line, 1000), other = pick_run(s, is_in_line, 1000);
  replace(s, old, s->data + other.start, below(s, 2) ? other.length : 0);
}

static void change_byte(sample *s) {
  char *byte = s->data + below(s, s->size);
  *byte = (char)(below(s, 2) ? below(s, 256) : (size_t)*byte + below(s, 9) - 4);
}

/* A flatbuffer's offsets, sizes and options are nearly all such words. */
static void change_word(sample *s) {
  static const int32_t edges[] = {0, 1, 2, 3, 5, 17, 100, -1, -2, 1 << 16, INT32_MAX, INT32_MIN};
  if (s->size < sizeof(int32_t)) return;
  uint32_t old = UINT32_MAX;
  char *word = s->data;
  for (size_t tries = 1 + below(s, 64); tries && old > 4096; tries--) {
    word = s->data + below(s, s->size / sizeof old) * sizeof old;
    memcpy(&old, word, sizeof old);
  }
  memcpy(word, &edges[below(s, TOPE_COUNT(edges))], sizeof old);
}

static void cut_short(sample *s) { s->size = below(s, s->size); }

size_t mutate(char *data, size_t size, size_t capacity, bool is_text, uint64_t seed) {
  static void (*const changes[2][8])(sample *) = {
      {cut_short, change_byte, change_byte, change_byte, change_byte, change_word, change_word,
       change_word},
      {cut_short, change_byte, change_number, change_number, change_number, change_name,
       change_list, change_line}};
  sample s = {.size = size, .capacity = capacity, .seed = seed};
  s.data = data;
  if (size) changes[is_text][below(&s, TOPE_COUNT(changes[0]))](&s);
  return s.size;
}
