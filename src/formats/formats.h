/* Files of arrays: npy, npz and safetensors, told apart by content. */
#ifndef TOPE_FORMATS_FORMATS_H
#define TOPE_FORMATS_FORMATS_H

#include "base/file.h"
#include "base/text.h"
#include "base/types.h"

typedef struct {
  const char *name;
  tope_type type;
  const void *data; /* Row-major and little-endian, but perhaps not aligned. */
  /* Why it cannot be read, or NULL. A file may hold such an array beside those that are wanted. */
  const char *problem;
  /* It is given as ui8, but its file says only that each element is a byte: see tope_may_hold. */
  bool is_opaque;
  bool is_mapped; /* The data lies in a mapped file. */
} tope_array;

typedef struct {
  tope_arena *arena; /* Owns the arrays. */
  const char *path;
  tope_bytes bytes;
  TOPE_LIST(tope_array) arrays;
  TOPE_LIST(const char *) shards; /* The paths of the files that an index names. */
  bool skips_checksums;           /* So that only what is used gets read. */
  uint64_t stored_checksums;      /* A digest of those that the file states; 0 if it has none. */
} tope_array_file;

/* ---- array_file.c ---- */

tope_status tope_read_array_file(tope_arena *arena, const char *path, tope_array_file *file,
                                 tope_error *err);
/* The same, for a file whose arena, path and wishes are filled in. */
tope_status tope_fill_array_file(tope_array_file *file, tope_error *err);
/* The same, for a file whose bytes are filled in too. It opens no other file. */
tope_status tope_parse_array_file(tope_array_file *file, tope_error *err);
/* Whether opaque bytes may be elements of that type. */
static inline bool tope_may_hold(tope_dtype dtype) {
  return tope_dtype_size(dtype) == 1 && tope_is_narrow(dtype);
}
/* A hint that the array has been copied, and need not stay in memory. */
void tope_release_array(const tope_array *array);
/* A little-endian number of up to 8 bytes, at any address. */
uint64_t tope_little_endian(const void *data, size_t bytes);

/* ---- sniff.c ---- */

bool tope_bytes_start_with(tope_bytes bytes, const char *prefix);
/* The length of the UTF-8 byte-order mark that the text starts with, or 0. */
size_t tope_mark_length(tope_bytes bytes);
/* After such a mark and white space, and in either case. */
bool tope_opens_with_word(tope_bytes bytes, const char *word);
bool tope_is_web_page(tope_bytes bytes);
/* For what people pass by mistake: what it is and what to do, as in "found <this>". Else NULL. */
const char *tope_name_other_content(tope_bytes bytes);

/* ---- inflate.c ---- */

/* Replaces gzip data by what it holds, and leaves anything else alone. */
tope_status tope_unwrap_gzip(tope_arena *arena, const char *name, tope_bytes *bytes,
                             tope_error *err);
tope_status tope_read_unpacked(tope_arena *arena, const char *path, tope_bytes *bytes,
                               tope_error *err);
/* False unless the raw deflate stream holds exactly `size` bytes. */
bool tope_inflate(tope_arena *arena, tope_bytes packed, uint64_t size, tope_bytes *plain);

/* ---- npy.c, npz.c, safetensors.c, shards.c: each reader appends to the file's arrays ---- */

#define TOPE_NPY_MAGIC "\x93NUMPY"
tope_status tope_parse_npy(tope_array_file *file, const char *name, tope_bytes bytes,
                           tope_error *err);
/* What precedes the elements in an npy file. */
tope_text tope_npy_header(tope_arena *arena, const tope_type *type);
tope_status tope_parse_npz(tope_array_file *file, tope_error *err);
bool tope_is_safetensors(tope_bytes bytes);
tope_status tope_parse_safetensors(tope_array_file *file, tope_error *err);
bool tope_is_shard_index(tope_bytes bytes);
tope_status tope_read_shards(tope_array_file *index, tope_error *err);

/* NULL if the format has no such type. */
const char *tope_safetensors_dtype(tope_dtype dtype);

/* ---- npz.c, safetensors_write.c: named tensors, written whole or not at all ---- */

tope_status tope_write_named_npz(const char *path, const char *const *names,
                                 const tope_tensor *tensors, size_t count, tope_error *err);
tope_status tope_write_safetensors(tope_arena *arena, const char *path, const char *const *names,
                                   const tope_tensor *tensors, size_t count, tope_error *err);

/* ---- arrays.c ---- */

/* Runs `work` on the list, and takes back what it appended if it fails. `arena` is scratch. */
typedef tope_status tope_arrays_work(tope_arena *arena, tope_arrays *arrays, const void *state,
                                     tope_error *err);
tope_status tope_change_arrays(tope_arrays *arrays, tope_arrays_work *work, const void *state,
                               tope_error *err);
/* Within such work: appends zeros of a valid type, and returns them. */
void *tope_append_array(tope_arrays *arrays, const char *name, const tope_type *type);
/* Refuses a caller's tensor that is malformed, or not in the host's memory. */
tope_status tope_check_tensor(const tope_tensor *tensor, tope_error *err);

#endif
