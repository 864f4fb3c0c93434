#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

typedef struct {
  int fd;
  void *mapping;
  size_t size;
} source;

static void close_source(void *resource) {
  source *s = resource;
  if (s->fd >= 0) close(s->fd);
  if (s->mapping) munmap(s->mapping, s->size);
}

static tope_status read_stream(tope_arena *arena, int fd, const char *path, tope_bytes *bytes,
                               tope_error *err) {
  tope_arena *owner = tope_arena_child(arena);
  size_t size = 0, capacity = 1 << 16;
  char *data = tope_alloc_data(owner, capacity);
  for (;;) {
    if (size == capacity) {
      tope_arena *next = tope_arena_child(arena);
      capacity *= 2;
      data = memcpy(tope_alloc_data(next, capacity), data, size);
      tope_arena_free(owner);
      owner = next;
    }
    ssize_t got = read(fd, data + size, capacity - size);
    if (got == 0) break;
    if (got < 0 && errno != EINTR) return tope_fail_errno(err, "read", path);
    if (got > 0) size += (size_t)got;
  }
  *bytes = (tope_bytes){data, size, false};
  return TOPE_OK;
}

tope_status tope_read_file(tope_arena *arena, const char *path, tope_bytes *bytes,
                           tope_error *err) {
  if (tope_equal(path, "-")) return read_stream(arena, STDIN_FILENO, "standard input", bytes, err);
  source *s = TOPE_NEW(arena, source, 1);
  s->fd = -1;
  tope_arena_defer(arena, close_source, s);
  s->fd = open(path, O_RDONLY | O_CLOEXEC);
  struct stat status;
  if (s->fd < 0 || fstat(s->fd, &status) != 0) return tope_fail_errno(err, "read", path);
  s->size = (size_t)status.st_size;
  void *mapping = S_ISREG(status.st_mode) && s->size > 0
                      ? mmap(NULL, s->size, PROT_READ, MAP_PRIVATE, s->fd, 0)
                      : MAP_FAILED;
  if (mapping == MAP_FAILED) {
    TOPE_TRY(read_stream(arena, s->fd, path, bytes, err));
  } else {
    s->mapping = mapping;
    *bytes = (tope_bytes){mapping, s->size, true};
  }
  close(s->fd);
  s->fd = -1;
  return TOPE_OK;
}

void tope_forget_range(const tope_bytes *file, const void *start, size_t size) {
  size_t page = (size_t)sysconf(_SC_PAGESIZE), skip = -(uintptr_t)start & (page - 1);
  if (!file->mapped || size < skip + page) return;
  madvise((char *)start + skip, (size - skip) & ~(page - 1), MADV_DONTNEED);
}

struct tope_writer {
  int fd;
  int failure; /* The errno of the first write that failed. */
  uint64_t position;
  const char *path, *target;
  const char *temporary; /* NULL once published, and for a device or pipe. */
};

static void abandon(void *resource) {
  tope_writer *writer = resource;
  if (writer->fd >= 0) close(writer->fd);
  if (writer->temporary) unlink(writer->temporary);
}

/* With its slash. */
static int folder_length(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? (int)(slash + 1 - path) : 0;
}

/* Where symbolic links lead, even if nothing is there yet. Renaming would replace a link itself. */
static const char *follow_links(tope_arena *arena, const char *path) {
  enum { MOST_LINKS = 40 }; /* As in Linux. */
  char to[PATH_MAX];
  ssize_t length;
  for (int i = 0; i < MOST_LINKS && (length = readlink(path, to, sizeof to)) > 0; i++) {
    path = tope_format(arena, "%.*s%.*s", to[0] == '/' ? 0 : folder_length(path), path, (int)length,
                       to);
  }
  return path;
}

static void open_temporary(tope_arena *arena, tope_writer *writer) {
  static atomic_uint serial;
  const int folder = folder_length(writer->target);
  do {
    const char *name = tope_format(arena, "%.*s.tope-%d-%u.tmp", folder, writer->target,
                                   (int)getpid(), atomic_fetch_add(&serial, 1));
    writer->fd = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (writer->fd >= 0) writer->temporary = name;
  } while (writer->fd < 0 && errno == EEXIST);
}

tope_status tope_writer_open(tope_arena *arena, const char *path, tope_writer **writer,
                             tope_error *err) {
  tope_writer *w = TOPE_NEW(arena, tope_writer, 1);
  *w = (tope_writer){.fd = -1, .path = path};
  tope_arena_defer(arena, abandon, w);
  *writer = w;
  struct stat status;
  bool exists = stat(path, &status) == 0;
  if (!exists && errno != ENOENT) return tope_fail_errno(err, "write", path);
  w->target = follow_links(arena, path);
  /* Renaming would replace /dev/null itself, and a file behind /dev/fd may have no name. */
  if (exists && (!S_ISREG(status.st_mode) || access(w->target, F_OK) != 0)) {
    w->fd = open(path, O_WRONLY | O_TRUNC | O_CLOEXEC);
  } else {
    open_temporary(arena, w);
    if (exists && w->fd >= 0) fchmod(w->fd, status.st_mode & 0777);
  }
  return w->fd >= 0 ? TOPE_OK : tope_fail_errno(err, "write", path);
}

bool tope_write_all(int fd, const void *data, size_t bytes) {
  for (size_t done = 0; done < bytes;) {
    ssize_t wrote = write(fd, (const char *)data + done, bytes - done);
    if (wrote < 0 && errno != EINTR) return false;
    if (wrote > 0) done += (size_t)wrote;
  }
  return true;
}

void tope_write(tope_writer *writer, const void *data, size_t bytes) {
  if (!writer->failure && !tope_write_all(writer->fd, data, bytes)) writer->failure = errno;
  writer->position += bytes;
}

void tope_write_and_discard(tope_writer *writer, const void *data, size_t bytes) {
  for (char *at = (char *)data; bytes;) {
    size_t part = TOPE_HUGE_PAGE - (uintptr_t)at % TOPE_HUGE_PAGE;
    if (part > bytes) part = bytes;
    tope_write(writer, at, part);
    if (part == TOPE_HUGE_PAGE) madvise(at, part, MADV_DONTNEED);
    at += part;
    bytes -= part;
  }
}

void tope_write_padding(tope_writer *writer, size_t alignment) {
  static const char zeros[256];
  while (writer->position % alignment) {
    size_t missing = alignment - writer->position % alignment;
    tope_write(writer, zeros, missing < sizeof zeros ? missing : sizeof zeros);
  }
}

uint64_t tope_writer_position(const tope_writer *writer) { return writer->position; }

tope_status tope_writer_finish(tope_writer *writer, tope_error *err) {
  if (writer->fd >= 0 && close(writer->fd) != 0 && !writer->failure) writer->failure = errno;
  writer->fd = -1;
  errno = writer->failure;
  return writer->failure ? tope_fail_errno(err, "write", writer->path) : TOPE_OK;
}

tope_status tope_writer_commit(tope_writer *writer, tope_error *err) {
  TOPE_TRY(tope_writer_finish(writer, err));
  if (writer->temporary && rename(writer->temporary, writer->target) != 0) {
    return tope_fail_errno(err, "write", writer->path);
  }
  writer->temporary = NULL;
  return TOPE_OK;
}

tope_status tope_write_file(tope_arena *arena, const char *path, const void *data, size_t bytes,
                            tope_error *err) {
  tope_writer *writer;
  TOPE_TRY(tope_writer_open(arena, path, &writer, err));
  tope_write(writer, data, bytes);
  return tope_writer_commit(writer, err);
}

tope_status tope_make_directory(tope_arena *arena, const char *path, unsigned mode,
                                tope_error *err) {
  char *prefix = tope_format(arena, "%s/", path);
  for (char *slash = strchr(prefix + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    if (mkdir(prefix, mode) != 0 && errno != EEXIST) return tope_fail_errno(err, "create", prefix);
    *slash = '/';
  }
  return TOPE_OK;
}
