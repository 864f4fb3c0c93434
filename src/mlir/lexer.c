/* Characters to words, strings and numbers. */
#include <string.h>

#include "base/parallel.h"
#include "mlir/parser.h"

enum { MAX_NESTING = 200, QUOTED_CHARACTERS = 24 };

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_letter(char c) { return ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_'; }
static bool is_word_character(char c) {
  return is_letter(c) || is_digit(c) || c == '$' || c == '.';
}

static int hex_digit(char c) {
  if (is_digit(c)) return c - '0';
  return (c | 32) >= 'a' && (c | 32) <= 'f' ? (c | 32) - 'a' + 10 : -1;
}

static char ahead(const tope_parser *p, ptrdiff_t distance) {
  return (char)(p->end - p->at > distance ? p->at[distance] : '\0');
}

tope_parser tope_parser_for_span(tope_arena *arena, const char *file, tope_mlir_span span,
                                 tope_error *err) {
  return (tope_parser){.arena = arena,
                       .scratch = arena,
                       .err = err,
                       .file = file,
                       .at = span.start,
                       .end = span.start + span.length,
                       .line = span.line,
                       .line_start = span.start,
                       .line_start_column = span.column - 1,
                       .attr_aliases = {.arena = arena},
                       .type_aliases = {.arena = arena},
                       .plain_types = {.arena = arena},
                       .plain_lists = {.arena = arena},
                       .value_names = {.arena = arena},
                       .op_patterns = {.arena = arena},
                       .split_patterns = {.arena = arena}};
}

static char skip_space(tope_parser *p) {
  while (p->at < p->end) {
    char c = *p->at;
    if (c == '\n' || (c == '\r' && ahead(p, 1) != '\n')) {
      p->line++;
      p->line_start = ++p->at;
      p->line_start_column = 0;
    } else if (c == ' ' || c == '\t' || c == '\r' || c == '\f') {
      p->at++;
    } else if (c == '/' && ahead(p, 1) == '/') {
      while (p->at < p->end && *p->at != '\n' && *p->at != '\r') p->at++;
    } else {
      return c;
    }
  }
  return '\0';
}

char tope_peek(tope_parser *p) {
  const char c = ahead(p, 0);
  if (c > ' ' && c != '/') return c;
  return skip_space(p);
}

tope_loc tope_position(tope_parser *p) {
  tope_peek(p);
  int64_t column = p->at - p->line_start + p->line_start_column + 1;
  return (tope_loc){p->file, p->line, (int)tope_min(column, INT32_MAX), p->op, NULL};
}

void tope_parse_fail(tope_parser *p, const tope_loc *where, tope_status status, const char *format,
                     ...) {
  if (p->status != TOPE_OK) return;
  tope_loc here = tope_position(p);
  va_list arguments;
  va_start(arguments, format);
  p->status = tope_vfail_at(p->err, status, where ? where : &here, format, arguments);
  va_end(arguments);
  p->end = p->at;
}

void tope_parse_adopt(tope_parser *p, tope_status status) {
  if (p->status != TOPE_OK || status == TOPE_OK) return;
  p->status = status;
  p->end = p->at;
}

void tope_fail_expected(tope_parser *p, const char *what) {
  unsigned char c = (unsigned char)tope_peek(p);
  int length = 0;
  while (length < QUOTED_CHARACTERS && ahead(p, length) > ' ' && ahead(p, length) <= '~') length++;
  if (p->at == p->end) {
    tope_parse_fail(p, NULL, TOPE_INVALID, "expected %s, found the end of the text", what);
  } else if (length == 0) {
    tope_parse_fail(p, NULL, TOPE_INVALID, "expected %s, found the byte 0x%02X", what, c);
  } else {
    tope_parse_fail(p, NULL, TOPE_INVALID, "expected %s, found '%.*s'", what, length, p->at);
  }
}

/* The length of `text` if that comes next, else 0. */
static ptrdiff_t match(tope_parser *p, const char *text) {
  if (tope_peek(p) != text[0]) return 0;
  ptrdiff_t length = 1;
  for (; text[length]; length++) {
    if (ahead(p, length) != text[length]) return 0;
  }
  return is_letter(text[0]) && is_word_character(ahead(p, length)) ? 0 : length;
}

bool tope_looking_at(tope_parser *p, const char *text) { return match(p, text); }

bool tope_accept(tope_parser *p, const char *text) {
  const ptrdiff_t length = match(p, text);
  p->at += length;
  return length;
}

void tope_expect(tope_parser *p, const char *text) {
  if (!tope_accept(p, text)) tope_fail_expected(p, tope_format(p->arena, "'%s'", text));
}

bool tope_open_list(tope_parser *p, const char *open, const char *close) {
  tope_expect(p, open);
  return p->status == TOPE_OK && !tope_accept(p, close);
}

bool tope_next_item(tope_parser *p, const char *close) {
  if (tope_accept(p, ",")) return true;
  if (!tope_accept(p, close)) tope_fail_expected(p, tope_format(p->arena, "',' or '%s'", close));
  return false;
}

bool tope_enter(tope_parser *p) {
  if (p->depth == MAX_NESTING) {
    tope_parse_fail(p, NULL, TOPE_INVALID, "nesting is past the limit of %d", MAX_NESTING);
  }
  p->depth += p->status == TOPE_OK;
  return p->status == TOPE_OK;
}

void tope_leave(tope_parser *p) { p->depth--; }

bool tope_at_word(tope_parser *p) { return is_letter(tope_peek(p)); }

static const char *read_while_word(tope_parser *p, tope_arena *arena, bool with_dashes) {
  const char *start = p->at;
  while (is_word_character(ahead(p, 0)) ||
         (with_dashes && ahead(p, 0) == '-' && ahead(p, 1) != '>')) {
    p->at++;
  }
  return tope_copy_string(arena, start, (size_t)(p->at - start));
}

const char *tope_read_word(tope_parser *p) {
  if (!tope_at_word(p)) tope_fail_expected(p, "a name");
  return read_while_word(p, p->arena, false);
}

const char *tope_read_name(tope_parser *p, char sigil) {
  if (tope_peek(p) == sigil && (is_word_character(ahead(p, 1)) || ahead(p, 1) == '-')) {
    p->at++;
  } else {
    tope_fail_expected(p, tope_format(p->arena, "a name that starts with '%c'", sigil));
  }
  return read_while_word(p, sigil == '%' || sigil == '^' ? p->scratch : p->arena, true);
}

static tope_mlir_span span_from_here(tope_parser *p) {
  tope_loc here = tope_position(p);
  return (tope_mlir_span){p->at + 1, 0, here.line, here.column + 1};
}

tope_mlir_span tope_read_raw_string(tope_parser *p) {
  if (tope_peek(p) != '"') {
    tope_fail_expected(p, "a string");
    return (tope_mlir_span){.start = ""};
  }
  /* Weights are strings of many megabytes, so the quote may be far. */
  tope_mlir_span span = span_from_here(p);
  for (const char *quote = p->at;
       (quote = tope_find_far(quote + 1, '"', (size_t)(p->end - quote - 1)));) {
    const char *escapes = quote;
    while (escapes[-1] == '\\') escapes--;
    if ((quote - escapes) % 2) continue;
    span.length = (size_t)(quote - span.start);
    p->at = quote + 1;
    return span;
  }
  tope_parse_fail(p, NULL, TOPE_INVALID,
                  "this string has no closing quote; is the file cut short?");
  return (tope_mlir_span){.start = ""};
}

const char *tope_read_bytes(tope_parser *p, size_t *length) {
  tope_loc where = tope_position(p);
  tope_mlir_span span = tope_read_raw_string(p);
  char *text = tope_copy_string(p->arena, span.start, span.length), *out = text;
  for (const char *c = text; *c; c++) {
    if (*c == '\n') {
      tope_parse_fail(p, &where, TOPE_INVALID, "this string has no closing quote on its line");
    }
    if (*c != '\\') {
      *out++ = *c;
    } else if (hex_digit(c[1]) >= 0 && hex_digit(c[2]) >= 0) {
      *out++ = (char)(hex_digit(c[1]) * 16 + hex_digit(c[2]));
      c += 2;
    } else if (c[1] && strchr("nt\"\\", c[1])) {
      c++;
      *out++ = (char)(*c == 'n' ? '\n' : *c == 't' ? '\t' : *c);
    } else {
      tope_parse_fail(p, &where, TOPE_INVALID, "this string has an unknown escape");
    }
  }
  *out = '\0';
  *length = (size_t)(out - text);
  return text;
}

const char *tope_read_string(tope_parser *p) {
  size_t length;
  return tope_read_bytes(p, &length);
}

const char *tope_read_word_or_string(tope_parser *p) {
  return tope_peek(p) == '"' ? tope_read_string(p) : tope_read_word(p);
}

bool tope_at_number(tope_parser *p) {
  return is_digit(tope_peek(p)) || (tope_peek(p) == '-' && ahead(p, 1) != '>') ||
         tope_looking_at(p, "true") || tope_looking_at(p, "false");
}

/* False on overflow. */
static bool read_digits(tope_parser *p, int base, uint64_t *value) {
  bool overflows = false;
  *value = 0;
  for (int digit; (digit = hex_digit(ahead(p, 0))) >= 0 && digit < base; p->at++) {
    overflows |= __builtin_mul_overflow(*value, base, value);
    overflows |= __builtin_add_overflow(*value, digit, value);
  }
  return !overflows;
}

static double read_fraction(tope_parser *p, const char *start) {
  uint64_t unused;
  p->at++;
  read_digits(p, 10, &unused);
  int sign = ahead(p, 1) == '-' || ahead(p, 1) == '+';
  if ((ahead(p, 0) | 32) == 'e' && is_digit(ahead(p, 1 + sign))) {
    p->at += 1 + sign;
    read_digits(p, 10, &unused);
  }
  char brief[64] = "";
  size_t length = (size_t)(p->at - start);
  return tope_parse_double(length < sizeof brief ? memcpy(brief, start, length)
                                                 : tope_copy_string(p->arena, start, length),
                           NULL);
}

tope_mlir_number tope_read_number(tope_parser *p) {
  if (tope_accept(p, "true")) return (tope_mlir_number){.magnitude = 1, .real = 1};
  if (tope_accept(p, "false")) return (tope_mlir_number){0};
  tope_loc where = tope_position(p);
  tope_mlir_number number = {.negative = tope_accept(p, "-")};
  if (!is_digit(tope_peek(p))) tope_fail_expected(p, "a number");
  const char *start = p->at;
  number.is_hex = ahead(p, 0) == '0' && ahead(p, 1) == 'x' && hex_digit(ahead(p, 2)) >= 0;
  if (number.is_hex) p->at += 2;
  bool fits = read_digits(p, number.is_hex ? 16 : 10, &number.magnitude);
  number.is_float = !number.is_hex && ahead(p, 0) == '.';
  number.real = number.is_float ? read_fraction(p, start) : (double)number.magnitude;
  if (number.negative) number.real = -number.real;
  if (!fits && !number.is_float) {
    tope_parse_fail(p, &where, TOPE_INVALID, "this integer does not fit in 64 bits");
  }
  return number;
}

int64_t tope_read_size(tope_parser *p) {
  tope_loc where = tope_position(p);
  uint64_t size = 0;
  if (!is_digit(tope_peek(p))) tope_fail_expected(p, "a number");
  if (!read_digits(p, 10, &size) || size > INT64_MAX) {
    tope_parse_fail(p, &where, TOPE_INVALID, "this number does not fit in 63 bits");
    return 0;
  }
  return (int64_t)size;
}

/* Passes one string, arrow or character, and returns its effect on the depth of brackets. */
static int skip_piece(tope_parser *p) {
  char c = tope_peek(p);
  if (c == '"') {
    tope_read_raw_string(p);
    return 0;
  }
  if (tope_accept(p, "->") || tope_accept(p, ">=") || tope_accept(p, "<=")) return 0;
  p->at += p->at < p->end;
  return (c == '<' || c == '(' || c == '[' || c == '{') -
         (c == '>' || c == ')' || c == ']' || c == '}');
}

tope_mlir_span tope_read_bracketed(tope_parser *p) {
  tope_loc opening = tope_position(p);
  if (!tope_peek(p) || !strchr("<([{", tope_peek(p))) {
    tope_fail_expected(p, "'<'");
    return (tope_mlir_span){.start = ""};
  }
  tope_mlir_span span = span_from_here(p);
  for (int64_t depth = skip_piece(p); depth > 0; depth += skip_piece(p)) {
    if (!tope_peek(p) && p->at == p->end) {
      tope_parse_fail(p, &opening, TOPE_INVALID, "this bracket is never closed");
      return (tope_mlir_span){.start = ""};
    }
  }
  span.length = (size_t)(p->at - 1 - span.start);
  return span;
}

size_t tope_guess_bracketed(const tope_parser *p, const char *from, char open, char close) {
  enum { LONGEST = 512 };
  const size_t most = (size_t)tope_min(p->end - from, LONGEST);
  int depth = 0;
  for (size_t i = 0; i < most && from[i] != '\n' && from[i] != '\r'; i++) {
    depth += (from[i] == open) - (from[i] == close);
    if (depth <= 0) return i ? i + 1 : 0;
  }
  return 0;
}

static bool could_start_op(tope_parser *p) {
  if (strchr("%\"^#!", tope_peek(p)) || tope_looking_at(p, "{-#")) return true;
  int length = 0;
  while (is_letter(ahead(p, length))) length++;
  return (length > 0 && ahead(p, length) == '.') || tope_looking_at(p, "return") ||
         tope_looking_at(p, "call") || tope_looking_at(p, "module");
}

void tope_skip_op(tope_parser *p) {
  for (int line = p->line; tope_peek(p) && tope_peek(p) != '}'; line = p->line) {
    if (p->line != line && could_start_op(p)) return;
    if (strchr("([{<", tope_peek(p))) {
      tope_read_bracketed(p);
    } else {
      skip_piece(p);
    }
  }
}
