/* The counter-based generators of Salmon et al., "Parallel random numbers: as easy as 1, 2, 3"
 * (2011). */
#include "import/shared/shared.h"
#include "ir/formula.h"

static tope_value mix(tope_builder *b, tope_value x, tope_value y) {
  return tope_binary(b, TOPE_OP_XOR, x, y);
}

void tope_split_words(tope_builder *b, tope_value x, tope_value *words) {
  words[0] = tope_convert(b, x, TOPE_U32);
  words[1] = tope_convert(b, tope_with_bits(b, TOPE_OP_SHR, x, 32), TOPE_U32);
}

void tope_threefry(tope_builder *b, tope_value key, tope_value x[2]) {
  static const uint64_t rotations[] = {13, 15, 26, 6, 17, 29, 16, 24};
  tope_value keys[3];
  tope_split_words(b, key, keys);
  keys[2] = tope_with_bits(b, TOPE_OP_XOR, mix(b, keys[0], keys[1]), 0x1BD11BDA);
  for (int i = 0; i < 2; i++) x[i] = plus(b, x[i], keys[i]);
  for (int round = 0; round < 20; round++) {
    uint64_t by = rotations[round % 8];
    x[0] = plus(b, x[0], x[1]);
    x[1] = mix(b, x[0],
               tope_binary(b, TOPE_OP_OR, tope_with_bits(b, TOPE_OP_SHL, x[1], by),
                           tope_with_bits(b, TOPE_OP_SHR, x[1], 32 - by)));
    if (round % 4 != 3) continue;
    int turn = round / 4 + 1;
    x[0] = plus(b, x[0], keys[turn % 3]);
    x[1] = plus(b, x[1], tope_with_bits(b, TOPE_OP_ADD, keys[(turn + 1) % 3], (uint64_t)turn));
  }
}

void tope_philox(tope_builder *b, tope_value key, tope_value x[4]) {
  static const uint64_t factors[] = {0xD2511F53, 0xCD9E8D57}, steps[] = {0x9E3779B9, 0xBB67AE85};
  tope_value keys[2], products[2][2];
  tope_split_words(b, key, keys);
  for (int round = 0; round < 10; round++) {
    for (size_t i = 0; i < 2; i++) {
      tope_split_words(
          b, tope_with_bits(b, TOPE_OP_MUL, tope_convert(b, x[2 * i], TOPE_U64), factors[i]),
          products[i]);
    }
    for (size_t i = 0; i < 2; i++) {
      x[2 * i] = mix(b, mix(b, products[1 - i][1], x[2 * i + 1]), keys[i]);
      x[2 * i + 1] = products[1 - i][0];
      keys[i] = tope_with_bits(b, TOPE_OP_ADD, keys[i], steps[i]);
    }
  }
}
