/* loc(...). Of a compound location only the first place is kept: the innermost frame. */
#include <string.h>

#include "mlir/parser.h"

enum { MAX_ALIAS_CHAIN = 64 };
static const char *const PRINTED = "printed";

static void parse_inner(tope_parser *p, tope_mlir_attr *found);

static void parse_and_ignore(tope_parser *p) {
  parse_inner(p, tope_new_attr(p, TOPE_MLIR_LOCATION));
}

static int read_small(tope_parser *p) { return (int)tope_min(tope_read_size(p), INT32_MAX); }

/* Nearly every location names the file of the one before, which is then not copied again. */
static const char *read_name_or_file(tope_parser *p) {
  const char *last = p->last_file.start;
  const size_t length = p->last_file.length;
  if (!last || tope_peek(p) != '"' || (size_t)(p->end - p->at) < length + 2 ||
      p->at[length + 1] != '"' || memcmp(p->at + 1, last, length) != 0)
    return tope_read_string(p);
  p->at += length + 2;
  return last;
}

/* "file":line:column, with an optional range; or "name", with an optional location inside. */
static void parse_named(tope_parser *p, tope_mlir_attr *found) {
  const char *text = read_name_or_file(p);
  if (tope_accept(p, ":")) {
    if (text != p->last_file.start && !strpbrk(text, "\"\\\n"))
      p->last_file = (tope_mlir_span){text, strlen(text)};
    found->place.file = text;
    found->place.line = read_small(p);
    if (tope_accept(p, ":")) found->place.column = read_small(p);
    if (!tope_accept(p, "to")) return;
    if (tope_peek(p) != ':') read_small(p);
    tope_expect(p, ":");
    read_small(p);
    return;
  }
  if (!found->place.op && *text) found->place.op = text;
  if (!tope_accept(p, "(")) return;
  parse_inner(p, found);
  tope_expect(p, ")");
}

/* What print.c writes: ["op"("file":line:column), "origin"] */
static void parse_printed(tope_parser *p, tope_mlir_attr *found) {
  found->text = PRINTED;
  tope_expect(p, "[");
  parse_named(p, found);
  if (tope_accept(p, ",")) found->place.origin = tope_read_string(p);
  tope_expect(p, "]");
}

static void parse_inner(tope_parser *p, tope_mlir_attr *found) {
  if (!tope_enter(p)) return;
  if (tope_peek(p) == '#') {
    found->alias = tope_read_name(p, '#');
  } else if (tope_accept(p, "callsite")) {
    tope_expect(p, "(");
    parse_inner(p, found);
    tope_expect(p, "at");
    parse_and_ignore(p);
    tope_expect(p, ")");
  } else if (tope_accept(p, "fused")) {
    bool is_printed = tope_accept(p, "<\"tope\">");
    if (tope_peek(p) == '<') tope_read_bracketed(p);
    if (is_printed) {
      parse_printed(p, found);
    } else if (tope_open_list(p, "[", "]")) {
      parse_inner(p, found);
      while (tope_next_item(p, "]")) parse_and_ignore(p);
    }
  } else if (!tope_accept(p, "unknown")) {
    parse_named(p, found);
  }
  tope_leave(p);
}

static bool parse_location(tope_parser *p, tope_mlir_attr *location) {
  *location = (tope_mlir_attr){.kind = TOPE_MLIR_LOCATION};
  if (!tope_accept(p, "loc")) return false;
  tope_expect(p, "(");
  parse_inner(p, location);
  tope_expect(p, ")");
  return true;
}

const tope_mlir_attr *tope_parse_location(tope_parser *p) {
  tope_mlir_attr location;
  return parse_location(p, &location) ? tope_copy(p->arena, &location, sizeof location) : NULL;
}

struct tope_located_op {
  tope_mlir_op *op;
  const tope_mlir_attr *location;
};

void tope_parse_location_of(tope_parser *p, tope_mlir_op *op) {
  tope_mlir_attr location;
  if (!parse_location(p, &location)) return;
  if (location.text == PRINTED && location.place.file && !location.alias) {
    op->loc = location.place;
    return;
  }
  const struct tope_located_op located = {op, tope_copy(p->scratch, &location, sizeof location)};
  TOPE_PUSH(p->scratch, p->located_ops, located);
}

void tope_resolve_locations(tope_parser *p) {
  for (int i = 0; i < p->located_ops.count; i++) {
    tope_mlir_op *op = p->located_ops.at[i].op;
    const tope_mlir_attr *found = p->located_ops.at[i].location;
    for (int step = 0; found && found->alias && step < MAX_ALIAS_CHAIN; step++) {
      found = tope_map_get_name(&p->attr_aliases, found->alias);
      if (found && found->kind != TOPE_MLIR_LOCATION) found = NULL;
    }
    if (!found || !found->place.file) continue;
    /* Printed IR points at the user's file, under the name of the op that stood there. */
    if (found->text == PRINTED || tope_starts_with(op->name, "tope.") ||
        tope_equal(op->name, found->place.op)) {
      op->loc = found->place;
    } else {
      op->loc.origin = tope_format(p->arena, "%s:%d", found->place.file, found->place.line);
    }
  }
}
