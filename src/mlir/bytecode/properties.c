/* An op's inherent attributes. The file stores their values but not their names, so the record is
 * tried against each layout that the op has had, and must fit one exactly. */

#include <string.h>

#include "mlir/bytecode/reader.h"

enum { MAX_FIELDS = 24, MAX_SEGMENTS = 8, MAX_INDEX_BITS = 8 };

/* How an op's operands, or its results, fall into groups. */
typedef struct {
  const char *name;
  int total, count;
  int64_t sizes[MAX_SEGMENTS];
} segments;
enum { OF_OPERANDS, OF_RESULTS, SEGMENT_KINDS };

/* What a record holds, if it has the layout being tried. */
typedef struct {
  tope_cursor c;
  struct {
    const char *name;
    size_t length;
    uint64_t attr;
  } fields[MAX_FIELDS];
  int field_count;
  segments groups[SEGMENT_KINDS];
} attempt;

static bool read_number(attempt *a, uint64_t *value) {
  if (!tope_bc_more(&a->c)) return false;
  *value = tope_bc_varint(&a->c);
  return true;
}

static bool read_attr_index(attempt *a, uint64_t *index) {
  return read_number(a, index) && *index < (uint64_t)a->c.r->attrs.count;
}

static bool segments_add_up(const segments *s) {
  int64_t left = s->total;
  for (int i = 0; i < s->count; i++) {
    if (s->sizes[i] < 0 || s->sizes[i] > left) return false;
    left -= s->sizes[i];
  }
  return left == 0;
}

static bool read_segments_from_attr(attempt *a, segments *s) {
  uint64_t index;
  if (!read_attr_index(a, &index)) return false;
  const tope_mlir_attr *list = tope_bc_attr_at(&a->c, index);
  for (int i = 0; i < s->count; i++) {
    if (!tope_mlir_integer(tope_mlir_item(list, i), &s->sizes[i])) return false;
  }
  return segments_add_up(s);
}

/* Either every size in turn, or those that are not 0, each with its index in its low bits. */
static bool read_native_segments(attempt *a, segments *s) {
  uint64_t header, index_bits = 0;
  if (!read_number(a, &header) || header >> 1 > (uint64_t)s->count) return false;
  uint64_t count = header >> 1;
  bool is_sparse = header & 1;
  if (is_sparse && count && (!read_number(a, &index_bits) || index_bits > MAX_INDEX_BITS))
    return false;
  for (uint64_t i = 0; i < count; i++) {
    uint64_t packed;
    if (!read_number(a, &packed)) return false;
    uint64_t index = is_sparse ? packed & ((1U << index_bits) - 1) : i;
    if (index >= (uint64_t)s->count) return false;
    s->sizes[index] = (int64_t)(packed >> index_bits);
  }
  return segments_add_up(s);
}

static bool read_field(attempt *a, const char *field) {
  size_t length = strcspn(field, "?:! |");
  const char *mark = field + length;
  uint64_t index;
  if (*mark == '!') return a->c.at < a->c.end && tope_bc_byte(&a->c) <= 1;
  if (*mark == '?') {
    if (!read_number(a, &index) || !(index & 1 || index == 0)) return false;
    if (index == 0) return true;
    index >>= 1;
    if (index >= (uint64_t)a->c.r->attrs.count) return false;
  } else if (!read_attr_index(a, &index)) {
    return false;
  }
  tope_mlir_attr_kind wanted = tope_starts_with(mark, ":type") ? TOPE_MLIR_TYPE : TOPE_MLIR_NUMBER;
  if (*mark == ':' && tope_bc_attr_at(&a->c, index)->kind != wanted) return false;
  a->fields[a->field_count].name = field;
  a->fields[a->field_count].length = length;
  a->fields[a->field_count++].attr = index;
  return true;
}

static bool fits(attempt *a, const char *layout) {
  bool has_native_segments = a->c.r->version >= TOPE_BC_NATIVE_SEGMENTS;
  for (const char *field = layout; *(field += strspn(field, " ")) && *field != '|';
       field += strcspn(field, " ")) {
    if (*field != '#' && *field != '=') {
      if (!read_field(a, field)) return false;
      continue;
    }
    segments *s = &a->groups[*field == '#' ? OF_OPERANDS : OF_RESULTS];
    s->count = field[1] - '0';
    if (!has_native_segments && !read_segments_from_attr(a, s)) return false;
  }
  for (int i = 0; i < SEGMENT_KINDS && has_native_segments; i++) {
    if (a->groups[i].count && !read_native_segments(a, &a->groups[i])) return false;
  }
  return a->c.at == a->c.end;
}

static void add_fields(const attempt *a, tope_mlir_op *op) {
  tope_arena *arena = a->c.r->arena;
  for (int i = 0; i < a->field_count; i++) {
    tope_mlir_add(arena, &op->attrs,
                  tope_copy_string(arena, a->fields[i].name, a->fields[i].length),
                  tope_bc_attr_at(&a->c, a->fields[i].attr));
  }
  for (const segments *s = a->groups; s != a->groups + SEGMENT_KINDS; s++) {
    if (s->count)
      tope_mlir_add(arena, &op->attrs, s->name, tope_mlir_make_integers(arena, s->count, s->sizes));
  }
}

void tope_bc_add_attrs(const tope_cursor *c, tope_mlir_op *op, const tope_mlir_attr *dictionary) {
  if (dictionary->kind != TOPE_MLIR_DICTIONARY) {
    tope_bc_fail(c, TOPE_INVALID, "expected a dictionary of the attributes of %.100s", op->name);
  }
  if (!tope_bc_spend(c, (size_t)dictionary->items.count * sizeof(tope_mlir_entry))) return;
  for (int i = 0; i < dictionary->items.count; i++)
    TOPE_PUSH(c->r->arena, op->attrs.items, dictionary->items.at[i]);
}

void tope_bc_read_properties(tope_cursor record, const tope_bc_op_name *name, tope_mlir_op *op) {
  if (!name->is_registered) {
    tope_bc_add_attrs(&record, op, tope_bc_attr(&record));
    return;
  }
  for (const char *layout = name->layouts; layout; layout = strchr(layout, '|')) {
    if (*layout == '|') layout++;
    attempt a = {.c = record,
                 .groups = {{"operandSegmentSizes", op->operands.count},
                            {"resultSegmentSizes", op->results.count}}};
    if (!fits(&a, layout)) continue;
    add_fields(&a, op);
    return;
  }
  /* An op that the caller cannot use is refused later, by name, and only if it is needed. */
  if (!tope_starts_with(op->name, "vhlo.") && !record.r->is_known(op->name)) return;
  tope_bc_fail(
      &record, TOPE_UNSUPPORTED,
      "the properties of %.100s fit no layout that Tope knows; the file is damaged, or its "
      "producer (%.60s) has changed this op: export it as text",
      op->name, record.r->producer);
}
