/* Lets one function serve every size of a polymorphic model.
 *
 * The emitter marks each number of a generic kernel that could depend on a size. The text without
 * them is the kernel's pattern. A number that is the same in every kernel of a pattern is printed
 * as it is; one that has been seen to differ is read from a table. So once two sizes have been
 * seen, a third gives the very same text, and needs no compiler. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "codegen/emitter.h"

/* A number is marked as MARK, its bits in decimal, a letter for its kind, its literal, and MARK. */
#define MARK "\1"

struct tope_number {
  tope_scalar value;
  bool is_float;
  const char *literal;
};

/* Kept under the checksum of its text, and saved as it lies in memory. */
struct tope_pattern {
  uint64_t checksum, count;
  struct {
    uint64_t first_seen, differs;
  } numbers[];
};

static size_t bytes_of(uint64_t count) {
  return sizeof(struct tope_pattern) + count * 2 * sizeof(uint64_t);
}

const char *tope_emit_number(const tope_emitter *em, tope_dtype dtype, tope_scalar value) {
  const char *literal = tope_c_literal(em->arena, dtype, value);
  if (!em->kernel->is_generic || dtype == TOPE_BOOL) return literal;
  bool is_float = tope_is_float(dtype);
  if (tope_is_narrow(dtype)) { /* Generated code holds these as their bits. */
    value = (tope_scalar){.u = tope_narrow_bits(dtype, value)};
    is_float = false;
  }
  return tope_format(em->arena, MARK "%" PRId64 "%s%s" MARK, value.i, is_float ? "F" : "I",
                     literal);
}

const char *tope_emit_size(const tope_emitter *em, int64_t value) {
  return tope_emit_number(em, TOPE_I64, (tope_scalar){.i = value});
}

static struct tope_pattern *find_pattern(tope_map *patterns, const tope_draft *draft) {
  const uint64_t key[] = {tope_checksum(draft->text, strlen(draft->text)),
                          (uint64_t)draft->numbers.count};
  struct tope_pattern *pattern = tope_map_get(patterns, key, sizeof key);
  if (pattern) return pattern;
  pattern = memcpy(tope_alloc(patterns->arena, 1, bytes_of(key[1])), key, sizeof key);
  for (int i = 0; i < draft->numbers.count; i++)
    pattern->numbers[i].first_seen = draft->numbers.at[i].value.u;
  tope_map_set(patterns, key, sizeof key, pattern);
  return pattern;
}

static void append_pattern(void *out, void *pattern) {
  tope_append_bytes(out, pattern, bytes_of(((struct tope_pattern *)pattern)->count));
}

tope_blob tope_write_patterns(tope_arena *arena, const tope_map *patterns) {
  tope_text out = {.arena = arena};
  tope_map_visit(patterns, append_pattern, &out);
  return (tope_blob){out.data, out.length};
}

void tope_read_patterns(tope_map *patterns, tope_blob saved) {
  char *copy = tope_copy(patterns->arena, saved.data, saved.bytes);
  for (size_t at = 0; at < saved.bytes;
       at += bytes_of(((struct tope_pattern *)(copy + at))->count)) {
    tope_map_set(patterns, copy + at, sizeof(struct tope_pattern), copy + at);
  }
}

tope_draft tope_draft_kernel(tope_arena *arena, tope_map *patterns, const tope_kernel *kernel,
                             int lanes) {
  tope_arena *scratch = tope_arena_child(arena);
  tope_draft draft = {0};
  tope_text text = {.arena = scratch};
  const char *rest = tope_emit_kernel(scratch, kernel, lanes);
  for (const char *mark; (mark = strchr(rest, *MARK));) {
    tope_append_bytes(&text, rest, (size_t)(mark + 1 - rest));
    char *kind;
    tope_scalar value = {.i = strtoll(mark + 1, &kind, 10)};
    const char *end = strchr(kind, *MARK);
    TOPE_PUSH(arena, draft.numbers,
              (struct tope_number){value, *kind == 'F',
                                   tope_copy_string(arena, kind + 1, (size_t)(end - kind - 1))});
    rest = end + 1;
  }
  tope_append_bytes(&text, rest, strlen(rest));
  draft.text = tope_copy_string(arena, text.data, text.length);
  draft.pattern = find_pattern(patterns, &draft);
  for (int i = 0; i < draft.numbers.count; i++)
    draft.pattern->numbers[i].differs |=
        draft.pattern->numbers[i].first_seen != draft.numbers.at[i].value.u;
  tope_arena_free(scratch);
  return draft;
}

const char *tope_finish_draft(tope_arena *arena, const tope_draft *draft, tope_text *sizes) {
  tope_text body = {.arena = arena};
  const char *rest = draft->text;
  for (int i = 0, entry = 0; i < draft->numbers.count; i++) {
    const struct tope_number *number = &draft->numbers.at[i];
    const char *mark = strchr(rest, *MARK);
    tope_append_bytes(&body, rest, (size_t)(mark - rest));
    rest = mark + 1;
    if (draft->pattern->numbers[i].differs) {
      tope_append(&body, number->is_float ? "BITCAST(f64, (i64)sizes[%d])" : "sizes[%d]", entry++);
      tope_append_bytes(sizes, &number->value, sizeof number->value);
    } else {
      tope_append(&body, "%s", number->literal);
    }
  }
  tope_append_bytes(&body, rest, strlen(rest));
  return body.data;
}
