/* Nearly all of a large model's text is hex, so it is decoded 32 digits at a time. These vectors
 * are SSE2 on x86 and NEON on Arm, either of which outruns the page faults around it. */
#include "mlir/hex.h"

#include <stdatomic.h>
#include <stdint.h>
#include <string.h>

#include "base/parallel.h"
#include "base/types.h"

enum { STEP = 16 };
typedef uint8_t u8x16 __attribute__((vector_size(16)));
typedef uint16_t u16x8 __attribute__((vector_size(16)));
typedef uint16_t u16x16 __attribute__((vector_size(32)));

/* Each pair of digits becomes the low byte of a 16-bit lane. */
static inline u16x8 decode_pairs(const char *digits, u8x16 *valid) {
  u8x16 text;
  memcpy(&text, digits, sizeof text);
  u8x16 is_letter = (u8x16)((u8x16)((text | 32) - 'a') < 6);
  *valid &= is_letter | (u8x16)((u8x16)(text - '0') < 10);
  u16x8 nibbles = (u16x8)((text & 15) + (is_letter & 9));
  return nibbles << 4 | nibbles >> 8;
}

static inline u8x16 decode_step(const char *digits, u8x16 *valid) {
  union {
    u16x8 halves[2];
    u16x16 whole;
  } pairs = {{decode_pairs(digits, valid), decode_pairs(digits + STEP, valid)}};
  return __builtin_convertvector(pairs.whole, u8x16);
}

static bool decode(const char *digits, size_t count, void *bytes) {
  u8x16 valid = ~(u8x16){0};
  size_t done = 0;
  for (; done + STEP <= count; done += STEP) {
    tope_read_ahead(digits + 2 * done);
    u8x16 decoded = decode_step(digits + 2 * done, &valid);
    memcpy((char *)bytes + done, &decoded, STEP);
  }
  if (done < count) {
    char padded[2 * STEP];
    memset(padded, '0', sizeof padded);
    u8x16 decoded = decode_step(memcpy(padded, digits + 2 * done, 2 * (count - done)), &valid);
    memcpy((char *)bytes + done, &decoded, count - done);
  }
  for (int lane = 0; lane < STEP; lane++) {
    if (!valid[lane]) return false;
  }
  return true;
}

/* A huge page of the result, which one thread should have to itself while the system clears it. */
enum { PIECE = 2 << 20 };

typedef struct {
  const char *digits;
  char *bytes;
  int64_t count;
  atomic_bool has_fault;
} decoding;

static bool decode_piece(void *state, int64_t piece) {
  decoding *d = state;
  const int64_t begin = piece * PIECE;
  if (!decode(d->digits + 2 * begin, (size_t)tope_min(PIECE, d->count - begin), d->bytes + begin))
    d->has_fault = true;
  return !d->has_fault;
}

bool tope_decode_hex(const char *digits, size_t count, void *bytes) {
  decoding d = {digits, bytes, (int64_t)count, false};
  tope_share_work(decode_piece, &d, tope_ceil_div(d.count, PIECE), count);
  return !d.has_fault;
}
