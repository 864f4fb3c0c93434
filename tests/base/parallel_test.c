/* Bulk work that is shared among threads. */
#include <stdatomic.h>
#include <string.h>

#include "base/parallel.h"
#include "mlir/hex.h"
#include "support/support.h"

enum { MIB = 1 << 20, LARGE = 9 * MIB + 13 };

static bool count_visit(void *visits, int64_t piece) {
  ((atomic_int *)visits)[piece]++;
  return true;
}

TEST(each_piece_is_done_once) {
  enum { PIECES = 1000 };
  atomic_int *visits = test_memory(PIECES, sizeof *visits);
  tope_share_work(count_visit, visits, PIECES, LARGE);
  for (int i = 0; i < PIECES; i++) assert_int_equal(visits[i], 1);
}

TEST(a_search_finds_the_first_of_several) {
  char *text = test_memory(LARGE, 1);
  assert_null(tope_find_far(text, '"', LARGE));
  const size_t places[] = {
      LARGE - 1, 5 * (size_t)MIB, 3 * (size_t)MIB, 3 * (size_t)MIB - 1, MIB, MIB - 1, 0};
  for (size_t i = 0; i < LENGTH(places); i++) {
    text[places[i]] = '"';
    assert_ptr_equal(tope_find_far(text, '"', LARGE), text + places[i]);
    assert_null(tope_find_far(text, '"', places[i]));
  }
}

TEST(long_hex_is_decoded_whole_and_checked_whole) {
  char *digits = test_memory(LARGE, 2), *bytes = test_memory(LARGE, 1),
       *expected = test_memory(LARGE, 1);
  for (size_t i = 0; i < LARGE; i++) {
    expected[i] = (char)(i % 251);
    digits[2 * i] = "0123456789abcdef"[i % 251 / 16];
    digits[2 * i + 1] = "0123456789ABCDEF"[i % 251 % 16];
  }
  assert_true(tope_decode_hex(digits, LARGE, bytes));
  assert_true(memcmp(bytes, expected, LARGE) == 0);
  digits[2 * (size_t)LARGE - 1] = 'g';
  assert_false(tope_decode_hex(digits, LARGE, bytes));
}
