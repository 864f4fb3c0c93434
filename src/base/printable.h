/* Text from a file, made safe for a terminal. It is all in this header, since the command has only
 * the library's public functions. */
#ifndef TOPE_BASE_PRINTABLE_H
#define TOPE_BASE_PRINTABLE_H

#include <stdbool.h>
#include <stdint.h>

/* The length of the UTF-8 character that the text starts with; 0 if it starts with none. */
static inline int tope_decode_utf8(const char *text, uint32_t *code) {
  static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  uint32_t lead = *code = (unsigned char)*text;
  if (lead < 0x80) return 1;
  if (lead < 0xC0 || lead >= 0xF8) return 0;
  int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  *code = lead & (0x7FU >> length);
  for (int i = 1; i < length; i++) {
    if ((text[i] & 0xC0) != 0x80) return 0;
    *code = *code << 6 | (text[i] & 0x3F);
  }
  bool is_surrogate = *code >= 0xD800 && *code <= 0xDFFF;
  return *code < least[length] || *code > 0x10FFFF || is_surrogate ? 0 : length;
}

/* Both sets of control characters, and those that break a line or turn its direction. */
static inline bool tope_steers_terminal(uint32_t code) {
  return code < ' ' || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

/* Puts '?' in the place of each such character, and of each byte that is not UTF-8. */
static inline void tope_make_printable(char *text) {
  char *to = text;
  while (*text) {
    uint32_t code;
    int length = tope_decode_utf8(text, &code);
    if (length && !tope_steers_terminal(code)) {
      while (length--) *to++ = *text++;
    } else {
      *to++ = '?';
      text += length ? length : 1;
    }
  }
  *to = '\0';
}

#endif
