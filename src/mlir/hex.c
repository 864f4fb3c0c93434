/* Nearly all of a large model's text is hex, so it is decoded 32 digits at a time. These vectors
 * are SSE2 on x86 and NEON on Arm, either of which outruns the page faults around it. */
#include "mlir/hex.h"

#include <stdatomic.h>
#include <stdint.h>
#include <string.h>

#include "base/parallel.h"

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

typedef struct {
  const char *digits;
  char *bytes;
  atomic_bool has_fault;
} decoding;

static void decode_range(void *state, int64_t begin, int64_t end) {
  decoding *d = state;
  if (!decode(d->digits + 2 * begin, (size_t)(end - begin), d->bytes + begin)) d->has_fault = true;
}

bool tope_decode_hex(const char *digits, size_t count, void *bytes) {
  decoding d = {digits, bytes, false};
  if (count) tope_share_work(decode_range, &d, (int64_t)count, count);
  return !d.has_fault;
}
