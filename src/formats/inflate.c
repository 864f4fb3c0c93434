/* Deflate and gzip, through zlib. */
#define ZLIB_CONST
#include <limits.h>
#include <string.h>
#include <zlib.h>

#include "formats/formats.h"

/* No deflate stream expands further, so a larger claim is refused before any memory is taken. */
enum { MOST_EXPANSION = 1032 };
#define MAX_GZIP_BYTES ((size_t)64 << 30)

static void *allocate(void *arena, unsigned count, unsigned size) {
  return tope_alloc(arena, count, size);
}
static void release(void *arena, void *memory) { (void)arena, (void)memory; }

static z_stream *start_stream(tope_arena *arena, tope_bytes packed, int window_bits) {
  z_stream *z = TOPE_NEW(arena, z_stream, 1);
  *z = (z_stream){
      .next_in = (const Bytef *)packed.data, .zalloc = allocate, .zfree = release, .opaque = arena};
  return inflateInit2(z, window_bits) == Z_OK ? z : NULL;
}

static size_t unread(const z_stream *z, tope_bytes packed) {
  return (size_t)(packed.data + packed.size - (const char *)z->next_in);
}

/* Fills `plain` from *size up to `capacity`. zlib counts in 32 bits, so it is fed in pieces. */
static int pump(z_stream *z, tope_bytes packed, char *plain, size_t capacity, size_t *size) {
  int result;
  do {
    z->avail_in = (uInt)tope_min((int64_t)unread(z, packed), INT_MAX);
    z->next_out = (Bytef *)plain + *size;
    z->avail_out = (uInt)tope_min((int64_t)(capacity - *size), INT_MAX);
    result = inflate(z, Z_NO_FLUSH);
    *size = (size_t)((char *)z->next_out - plain);
  } while (result == Z_OK);
  return result;
}

bool tope_inflate(tope_arena *arena, tope_bytes packed, uint64_t size, tope_bytes *plain) {
  z_stream *z =
      size / MOST_EXPANSION <= packed.size ? start_stream(arena, packed, -MAX_WBITS) : NULL;
  if (!z) return false;
  char *data = tope_alloc_data(arena, size + 1);
  *plain = (tope_bytes){.data = data};
  return pump(z, packed, data, size + 1, &plain->size) == Z_STREAM_END && plain->size == size;
}

tope_status tope_unwrap_gzip(tope_arena *arena, const char *name, tope_bytes *bytes,
                             tope_error *err) {
  const tope_bytes packed = *bytes;
  /* safetensors opens with a length, which may be these very bytes. */
  if (!tope_bytes_start_with(packed, "\x1f\x8b\x08") || tope_is_safetensors(packed)) return TOPE_OK;
  z_stream *z = start_stream(arena, packed, MAX_WBITS + 16);
  tope_arena *owner = NULL;
  char *data = NULL;
  size_t size = 0, capacity = 0;
  for (int result = z ? Z_BUF_ERROR : Z_DATA_ERROR; result != Z_STREAM_END || unread(z, packed);) {
    if (result == Z_STREAM_END) { /* Another member follows. */
      inflateReset(z);
    } else if (result != Z_BUF_ERROR || size < capacity) {
      return tope_fail(err, TOPE_INVALID, "%s: the gzip data is %s", name,
                       result == Z_BUF_ERROR ? "cut short" : "damaged");
    } else if (capacity >= MAX_GZIP_BYTES) {
      return tope_fail(err, TOPE_INVALID, "%s: the gzip data is past the limit of %zu GiB", name,
                       MAX_GZIP_BYTES >> 30);
    } else {
      tope_arena *next = tope_arena_child(arena);
      capacity = 2 * (capacity + packed.size);
      data = memcpy(tope_alloc_data(next, capacity), data ? data : "", size);
      tope_arena_free(owner);
      owner = next;
    }
    result = pump(z, packed, data, capacity, &size);
  }
  *bytes = (tope_bytes){data, size, false};
  return TOPE_OK;
}

tope_status tope_read_unpacked(tope_arena *arena, const char *path, tope_bytes *bytes,
                               tope_error *err) {
  TOPE_TRY(tope_read_file(arena, path, bytes, err));
  return tope_unwrap_gzip(arena, path, bytes, err);
}
