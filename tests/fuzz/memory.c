/* A changed size may rightly ask for a great deal. It then meets a failed allocation, as it would
 * on a small machine. */
#include <sys/resource.h>

#include "fuzz.h"

/* AddressSanitizer reserves terabytes of addresses, so there each allocation is limited instead. */
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer looks for this name.
__attribute__((visibility("default"))) const char *__asan_default_options(void) {
  return "allocator_may_return_null=1:max_allocation_size_mb=64:quarantine_size_mb=32:"
         "malloc_context_size=4";
}

extern void __asan_init(void) __attribute__((weak));  // NOLINT(bugprone-reserved-identifier)

void limit_memory(size_t bytes) {
  if (!__asan_init) setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
}
