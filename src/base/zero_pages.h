/* Memory that is mostly zeros. The system can back all such pages with a single one, which takes no
 * room, and is read from the nearest cache. */
#ifndef TOPE_BASE_ZERO_PAGES_H
#define TOPE_BASE_ZERO_PAGES_H

#include <stddef.h>

/* For memory from an arena. Its contents stay as they are, but it gives up its huge pages. */
void tope_share_zero_pages(void *data, size_t bytes);
/* As memcpy, without writing to the pages that would not change. */
void tope_copy_changes(void *to, const void *from, size_t bytes);

#endif
