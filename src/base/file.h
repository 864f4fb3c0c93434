/* Reading a file by mapping it, and writing one whole or not at all. */
#ifndef TOPE_BASE_FILE_H
#define TOPE_BASE_FILE_H

#include "base/arena.h"

typedef struct {
  const char *data; /* Not NUL-terminated. */
  size_t size;
  bool mapped;
} tope_bytes;

/* The bytes live as long as the arena. Pipes and "-" (standard input) are read instead. */
tope_status tope_read_file(tope_arena *arena, const char *path, tope_bytes *bytes, tope_error *err);
/* Lets the system drop a range of a mapped file from memory. It stays readable. */
void tope_forget_range(const tope_bytes *file, const void *start, size_t size);

/* Writes go to a temporary file beside the target, which takes its name on commit and is removed
 * with the arena otherwise. A failed write is reported by finish or commit. */
typedef struct tope_writer tope_writer;

tope_status tope_writer_open(tope_arena *arena, const char *path, tope_writer **writer,
                             tope_error *err);
void tope_write(tope_writer *writer, const void *data, size_t bytes);
/* The same for the last use of private memory, whose contents are lost. Its huge pages go back to
 * the system one by one, and can hold the file's next part. */
void tope_write_and_discard(tope_writer *writer, const void *data, size_t bytes);
/* Writes zeros up to a multiple of `alignment`. */
void tope_write_padding(tope_writer *writer, size_t alignment);
uint64_t tope_writer_position(const tope_writer *writer);
/* Ends the writing without publishing, so that several files can be committed together. */
tope_status tope_writer_finish(tope_writer *writer, tope_error *err);
tope_status tope_writer_commit(tope_writer *writer, tope_error *err);

tope_status tope_write_file(tope_arena *arena, const char *path, const void *data, size_t bytes,
                            tope_error *err);
/* Retries short and interrupted writes. False, with errno set, on failure. */
bool tope_write_all(int fd, const void *data, size_t bytes);
/* Creates the folder and its missing parents. */
tope_status tope_make_directory(tope_arena *arena, const char *path, unsigned mode,
                                tope_error *err);

#endif
