/* The top level of a text: aliases, ops, and the resources at its end. */
#include <string.h>

#include "mlir/formats.h"
#include "mlir/parser.h"

static void parse_resource(tope_parser *p, const char *name) {
  if (tope_map_get_name(&p->module->resources, name))
    tope_parse_fail(p, NULL, TOPE_INVALID, "the resource '%s' is defined twice", name);
  tope_mlir_blob blob = {tope_read_raw_string(p), true};
  tope_map_set_name(&p->module->resources, name, tope_copy(p->arena, &blob, sizeof blob));
  tope_forget_range(&p->module->source, blob.span.start, blob.span.length);
}

/* The nested `key: value` entries of the {-# ... #-} section. Only the strings of the
 * builtin dialect are data; other dialects and tools may use the same keys. */
static void parse_metadata(tope_parser *p, const char *group, const char *open, const char *close) {
  if (!tope_enter(p)) return;
  for (bool more = tope_open_list(p, open, close); more; more = tope_next_item(p, close)) {
    const char *key = tope_read_word_or_string(p);
    tope_expect(p, ":");
    if (tope_peek(p) == '{') {
      parse_metadata(p, key, "{", "}");
    } else if (tope_equal(group, "builtin")) {
      parse_resource(p, key);
    } else if (tope_peek(p) == '"') {
      tope_read_raw_string(p);
    } else {
      tope_read_number(p);
    }
  }
  tope_leave(p);
}

static void parse_top_level(tope_parser *p) {
  char c = tope_peek(p);
  if (c == '#' || c == '!') {
    const char *name = tope_read_name(p, c);
    if (tope_map_get_name(c == '#' ? &p->attr_aliases : &p->type_aliases, name))
      tope_parse_fail(p, NULL, TOPE_INVALID, "the alias %c%s is defined twice", c, name);
    tope_expect(p, "=");
    if (c == '#') {
      tope_map_set_name(&p->attr_aliases, name, tope_parse_attr(p, true));
    } else {
      tope_accept(p, "type"); /* Written until 2022. */
      tope_map_set_name(&p->type_aliases, name, tope_parse_type(p));
    }
  } else if (tope_looking_at(p, "{-#")) {
    parse_metadata(p, "", "{-#", "#-}");
  } else {
    const tope_mlir_op *op = tope_parse_op(p);
    TOPE_PUSH(p->arena, p->module->top.ops, op);
  }
}

tope_status tope_mlir_read_text(tope_arena *arena, tope_mlir_module *module,
                                tope_mlir_filter *is_known, tope_error *err) {
  tope_bytes source = module->source;
  size_t mark = source.size >= 3 && memcmp(source.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  tope_parser p = tope_parser_for_span(
      arena, module->file, (tope_mlir_span){source.data + mark, source.size - mark, 1, 1}, err);
  p.is_known = is_known;
  p.module = module;
  p.scratch = p.value_names.arena = p.plain_types.arena = p.plain_lists.arena =
      tope_arena_child(arena);
  while (tope_peek(&p) || p.at < p.end) parse_top_level(&p);
  if (p.status == TOPE_OK) tope_resolve_locations(&p);
  tope_arena_free(p.scratch);
  return p.status;
}
