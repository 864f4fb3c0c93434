/* Runs a piece of work again and again, and refuses another of its allocations each time. */
#ifndef TOPE_TESTS_MEMORY_SCARCITY_H
#define TOPE_TESTS_MEMORY_SCARCITY_H

#include "support/support.h"

/* The work must free all that it takes, and so use none of the helpers that keep what they make.
 * It starts with no limit, which also fills the caches. */
void refuse_each_allocation(void (*work)(void));

/* The call, which may use `&err`, either succeeds, or says that memory ran out and succeeds when it
 * is made again. */
#define PERSIST(call)                                               \
  do {                                                              \
    tope_error err = {TOPE_OK, ""};                                 \
    while (must_repeat((call), &err, __FILE__, __LINE__)) continue; \
  } while (0)
bool must_repeat(tope_status status, const tope_error *err, const char *file, int line);

#endif
