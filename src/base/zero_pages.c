#include "base/zero_pages.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/arena.h"

static bool is_zero(const char *data, size_t bytes) {
  return data[0] == 0 && memcmp(data, data + 1, bytes - 1) == 0;
}

/* Both are only hints. The second spares the next reader a fault for each page. */
static void give_back(char *begin, const char *end) {
  if (begin == end) return;
  madvise(begin, (size_t)(end - begin), MADV_DONTNEED);
#ifdef MADV_POPULATE_READ
  madvise(begin, (size_t)(end - begin), MADV_POPULATE_READ);
#endif
}

void tope_share_zero_pages(void *data, size_t bytes) {
  const size_t page = (size_t)sysconf(_SC_PAGESIZE), before = -(uintptr_t)data & (page - 1);
  if (bytes < before + page) return;
  char *zeros = (char *)data + before, *end = zeros + (bytes - before) / page * page;
  /* Less than that lies in malloc's heap, which the advice would cut up for good. */
  if (bytes >= TOPE_HUGE_PAGE) madvise(zeros, (size_t)(end - zeros), MADV_NOHUGEPAGE);
  for (char *at = zeros; at < end; at += page) {
    if (is_zero(at, page)) continue;
    give_back(zeros, at);
    zeros = at + page;
  }
  give_back(zeros, end);
}

void tope_copy_changes(void *to, const void *from, size_t bytes) {
  enum { PIECE = 4096 };
  for (size_t at = 0; at < bytes; at += PIECE) {
    const size_t length = bytes - at < PIECE ? bytes - at : PIECE;
    if (memcmp((char *)to + at, (const char *)from + at, length) != 0)
      memcpy((char *)to + at, (const char *)from + at, length);
  }
}
