/* Reads an op by its pattern. syntax.h describes the patterns. */
#include "mlir/syntax.h"

#include <string.h>

static const tope_syntax *const dialects[] = {&tope_builtin_syntax, &tope_linalg_syntax,
                                              &tope_tosa_syntax, &tope_stablehlo_syntax,
                                              &tope_chlo_syntax};

const tope_mlir_attr *tope_read_mixed_list(tope_reading *r, const char *open, const char *close) {
  tope_mlir_attr *list = tope_new_attr(r->p, TOPE_MLIR_LIST);
  for (bool more = tope_open_list(r->p, open, close); more; more = tope_next_item(r->p, close)) {
    bool is_operand = tope_peek(r->p) == '%';
    if (is_operand) tope_read_operand(r);
    tope_add_entry(
        r->p, list, NULL,
        is_operand ? tope_integer_attr(r->p, TOPE_MLIR_DYNAMIC) : tope_parse_attr(r->p, false));
  }
  return list;
}

static void read_named(tope_reading *r, char sigil, const char *name) {
  if (sigil == '?') {
    if (tope_accept(r->p, name)) tope_set_attr(r, name, tope_new_attr(r->p, TOPE_MLIR_UNIT));
    return;
  }
  const tope_mlir_attr *attr =
      sigil == '#' ? tope_read_mixed_list(r, "[", "]") : tope_parse_attr(r->p, sigil != '$');
  tope_set_attr(r, name, attr);
  if (sigil != '=') return;
  bool is_float = attr->kind == TOPE_MLIR_NUMBER && attr->number.is_float;
  tope_add_op_result(r->p, r->op,
                     attr->type ? attr->type : tope_element_type(r->p, is_float ? "f64" : "i64"));
}

static const tope_directive *find_in_table(const tope_directive *table, const char *piece) {
  for (; table && table->piece; table++) {
    if (tope_equal(table->piece, piece)) return table;
  }
  return NULL;
}

static const tope_directive *find_directive(const tope_syntax *syntax, const char *piece) {
  for (; syntax; syntax = syntax->next) {
    const tope_directive *found = find_in_table(syntax->directives, piece);
    if (found) return found;
  }
  return find_in_table(tope_common_directives, piece);
}

/* A pattern is split into these once, and ends in an empty one. */
typedef struct {
  const char *text;
  const tope_directive *directive;
} piece;

static const piece *split_pattern(tope_reading *r, const char *pattern) {
  const void *key[] = {r->syntax, pattern};
  const piece *known = tope_map_get(&r->p->split_patterns, key, sizeof key);
  if (known) return known;
  TOPE_LIST(piece) pieces = {0};
  char *rest, *copy = tope_copy_string(r->p->arena, pattern, strlen(pattern));
  for (char *text = strtok_r(copy, " ", &rest); text; text = strtok_r(NULL, " ", &rest)) {
    TOPE_PUSH(r->p->arena, pieces, (piece){text, find_directive(r->syntax, text)});
  }
  TOPE_PUSH(r->p->arena, pieces, (piece){0});
  tope_map_set(&r->p->split_patterns, key, sizeof key, pieces.at);
  return pieces.at;
}

static bool opens_part(const piece *at) { return tope_starts_with(at->text, "<<"); }
static bool ends_part(const piece *at) { return !at->text || tope_equal(at->text, ">>"); }

static const piece *skip_part(const piece *at) {
  for (at++; !ends_part(at);) at = opens_part(at) ? skip_part(at) : at + 1;
  return at->text ? at + 1 : at;
}

static bool comes_next(tope_parser *p, const piece *at) {
  if (at->text[0] == '%' || tope_equal(at->text, "{}")) return tope_peek(p) == at->text[0];
  if (!tope_looking_at(p, at->text)) return false;
  if (at->text[0] != ',' || ends_part(at + 1)) return true;
  /* After the comma, only an operand, a keyword or punctuation can be told from what is not it. */
  if (at[1].text[0] != '%' && (at[1].directive || strchr("$^=#?<", at[1].text[0]))) return true;
  tope_parser ahead = *p;
  ahead.at++;
  return comes_next(&ahead, at + 1);
}

static void read_pieces(tope_reading *r, const piece *at) {
  bool was_present = false;
  while (!ends_part(at) && r->p->status == TOPE_OK) {
    if (opens_part(at)) {
      was_present = tope_equal(at->text, "<<else") ? !was_present : comes_next(r->p, at + 1);
      for (bool again = was_present; again;
           again = at->text[2] == '*' && comes_next(r->p, at + 1)) {
        read_pieces(r, at + 1);
      }
      at = skip_part(at);
      continue;
    }
    if (at->directive) {
      at->directive->read(r);
    } else if (at->text[1] && strchr("$^=#?", at->text[0])) {
      read_named(r, at->text[0], at->text + 1);
    } else {
      tope_expect(r->p, at->text);
    }
    at++;
  }
}

void tope_read_pattern(tope_reading *r, const char *pattern) {
  read_pieces(r, split_pattern(r, pattern));
}

typedef struct {
  const tope_syntax *syntax;
  const char *pattern;
  size_t unmatched; /* How much of the op's name its row leaves open. */
} match;

static void improve_match(match *best, const tope_syntax *syntax, const char *name) {
  for (const tope_syntax *file = syntax; file; file = file->next) {
    for (const tope_pattern *row = file->patterns; row && row->name; row++) {
      if (!tope_starts_with(name, row->name)) continue;
      size_t length = strlen(row->name), unmatched = strlen(name) - length;
      if (unmatched && !strchr("._", row->name[length - 1])) continue;
      if (unmatched < best->unmatched) *best = (match){syntax, row->pattern, unmatched};
    }
  }
}

static const match *find_match(tope_parser *p, const char *name) {
  match *best = tope_map_get_name(&p->op_patterns, name);
  if (best) return best;
  best = TOPE_NEW(p->arena, match, 1);
  best->unmatched = SIZE_MAX;
  for (int i = 0; i < TOPE_COUNT(dialects); i++) {
    const tope_syntax *syntax = dialects[i];
    improve_match(best, syntax, name);
    if (!syntax->alias || !tope_starts_with(name, syntax->alias)) continue;
    improve_match(best, syntax,
                  tope_format(p->arena, "%s%s", syntax->alias_of, name + strlen(syntax->alias)));
  }
  tope_map_set_name(&p->op_patterns, name, best);
  return best;
}

bool tope_parse_custom_op(tope_parser *p, tope_mlir_op *op) {
  const match *found = find_match(p, op->name);
  if (!found->pattern) return false;
  tope_reading r = {.p = p, .op = op, .syntax = found->syntax};
  tope_read_pattern(&r, found->pattern);
  return true;
}
