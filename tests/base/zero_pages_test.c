/* Sharing pages of zeros must change no byte. */
#include "base/zero_pages.h"

#include <string.h>

#include "base/arena.h"
#include "support/support.h"

enum { BYTES = 3 << 20, ODD_PAGE = 4097 };

/* Lone bytes, among them the first and the last of a page, and long runs of zeros between them. */
static char *sprinkled(void) {
  char *data = tope_alloc_data(test_arena(), BYTES);
  for (size_t at = 0; at < BYTES; at += 7L * ODD_PAGE) data[at] = (char)0x80;
  data[(20 << 12) - 1] = data[40 << 12] = data[BYTES - 1] = 1;
  return data;
}

TEST(every_byte_keeps_its_value) {
  static const size_t starts[] = {0, 1, 4095}, lengths[] = {0, 100, 4096, 9000, BYTES - 4095};
  const char *expected = sprinkled();
  for (size_t i = 0; i < LENGTH(starts) * LENGTH(lengths); i++) {
    char *data = sprinkled();
    tope_share_zero_pages(data + starts[i % LENGTH(starts)], lengths[i / LENGTH(starts)]);
    assert_memory_equal(data, expected, BYTES);
  }
}

TEST(changes_are_copied_up_to_the_last_byte_and_no_further) {
  const char *from = sprinkled();
  char *to = tope_alloc_data(test_arena(), BYTES);
  memset(to + BYTES / 2, 5, BYTES / 2);
  tope_copy_changes(to, from, BYTES - 3);
  assert_memory_equal(to, from, BYTES - 3);
  assert_memory_equal(to + BYTES - 3, "\5\5\5", 3);
}
