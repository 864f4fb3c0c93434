/* Filling memory with a pattern of any length. */
#ifndef TOPE_BASE_REPEAT_H
#define TOPE_BASE_REPEAT_H

#include <string.h>

/* Fills the bytes with copies of the first `period` of them. */
static inline void tope_repeat(void *data, size_t period, size_t bytes) {
  for (size_t done = period; done < bytes; done *= 2)
    memcpy((char *)data + done, data, done < bytes - done ? done : bytes - done);
}

#endif
