/* The mock's memory and copies. Device memory starts out as garbage, and ends at a guard page. */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "mock.h"

enum { ALIGNMENT = 256, GARBAGE = 0xff };

typedef struct {
  tope_cu_context context;
  char *mapping, *start;
  size_t mapped_bytes, bytes;
} block;

typedef struct {
  const char *start;
  size_t bytes;
} range;

static size_t used_bytes;

size_t device_memory(void) { return (size_t)setting("MOCK_CUDA_MEMORY", 8L << 30); }

static void *pointer(tope_cu_address address) {
  return (void *)(uintptr_t)address; /* NOLINT(performance-no-int-to-ptr) */
}

static size_t round_up(size_t bytes, size_t unit) { return (bytes + unit - 1) / unit * unit; }

static bool holds(const void *handle, const void *key) {
  const block *b = handle;
  const range *r = key;
  return b->context == current_context() && r->start >= b->start &&
         r->start + r->bytes <= b->start + b->bytes;
}

bool is_device_range(const void *start, size_t bytes) {
  return find_live("device memory", holds, &(range){start, bytes});
}

static bool is_pinned(const void *start, size_t bytes) {
  return find_live("pinned memory", holds, &(range){start, bytes});
}

static char *map_block(const char *kind, size_t bytes) {
  REQUIRE(bytes > 0 && !is_capturing());
  size_t page = (size_t)sysconf(_SC_PAGESIZE), usable = round_up(bytes, page);
  char *mapping = mmap(NULL, usable + page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  REQUIRE(mapping != MAP_FAILED && mprotect(mapping, usable, PROT_READ | PROT_WRITE) == 0);
  block *b = create(kind, sizeof *b);
  *b = (block){current_context(), mapping, mapping + usable - round_up(bytes, ALIGNMENT),
               usable + page, bytes};
  return b->start;
}

static size_t unmap_block(const char *kind, const void *start) {
  block *b = find_live(kind, holds, &(range){start, 1});
  REQUIRE(b && b->start == start && !is_capturing());
  size_t bytes = b->bytes;
  munmap(b->mapping, b->mapped_bytes);
  destroy(kind, b);
  return bytes;
}

unsigned cuMemGetInfo(size_t *free_bytes, size_t *total) {
  ENTER_RELEASE();
  current_context();
  *total = device_memory();
  *free_bytes = *total - used_bytes;
  return 0;
}

unsigned cuMemAlloc(tope_cu_address *address, size_t bytes) {
  ENTER(TOPE_CUDA_ERROR_OUT_OF_MEMORY);
  if (bytes > device_memory() - used_bytes) return TOPE_CUDA_ERROR_OUT_OF_MEMORY;
  used_bytes += bytes;
  *address = (uintptr_t)memset(map_block("device memory", bytes), GARBAGE, bytes);
  return 0;
}

unsigned cuMemFree(tope_cu_address address) {
  ENTER_RELEASE();
  used_bytes -= unmap_block("device memory", pointer(address));
  return 0;
}

unsigned cuMemHostAlloc(void **start, size_t bytes, unsigned flags) {
  ENTER(TOPE_CUDA_ERROR_OUT_OF_MEMORY);
  REQUIRE(flags == 0);
  *start = map_block("pinned memory", bytes);
  return 0;
}

unsigned cuMemFreeHost(void *start) {
  ENTER_RELEASE();
  unmap_block("pinned memory", start);
  return 0;
}

typedef struct {
  void *to;
  const void *from;
  size_t bytes;
} copy;

static void run_copy(const void *work) {
  const copy *c = work;
  memcpy(c->to, c->from, c->bytes);
}

static void run_copy_and_free(const void *work) {
  run_copy(work);
  free((void *)((const copy *)work)->from);
}

/* As documented, pageable memory is read before the call returns, and pinned memory later. */
unsigned cuMemcpyHtoDAsync(tope_cu_address to, const void *from, size_t bytes,
                           tope_cu_stream stream) {
  ENTER(UNKNOWN_ERROR);
  REQUIRE(bytes > 0 && is_device_range(pointer(to), bytes) && !is_device_range(from, 1));
  bool is_pageable = !is_pinned(from, bytes);
  if (is_pageable) {
    void *staged = malloc(bytes);
    REQUIRE(staged && !is_capturing());
    from = memcpy(staged, from, bytes);
  }
  enqueue(stream, is_pageable ? run_copy_and_free : run_copy, &(copy){pointer(to), from, bytes},
          sizeof(copy));
  return 0;
}

unsigned cuMemcpyDtoHAsync(void *to, tope_cu_address from, size_t bytes, tope_cu_stream stream) {
  ENTER(UNKNOWN_ERROR);
  REQUIRE(bytes > 0 && is_device_range(pointer(from), bytes) && !is_device_range(to, 1));
  REQUIRE(is_pinned(to, bytes) || !is_capturing());
  enqueue(stream, run_copy, &(copy){to, pointer(from), bytes}, sizeof(copy));
  return 0;
}

unsigned cuMemcpyDtoDAsync(tope_cu_address to, tope_cu_address from, size_t bytes,
                           tope_cu_stream stream) {
  ENTER(UNKNOWN_ERROR);
  REQUIRE(bytes > 0 && is_device_range(pointer(to), bytes) &&
          is_device_range(pointer(from), bytes));
  REQUIRE(to + bytes <= from || from + bytes <= to);
  enqueue(stream, run_copy, &(copy){pointer(to), pointer(from), bytes}, sizeof(copy));
  return 0;
}
