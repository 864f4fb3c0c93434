/* From scheduled kernels to C, and from C to a shared library.
 * Generated source holds numbers and our own words only: no name or string from a model. */
#ifndef TOPE_CODEGEN_CODEGEN_H
#define TOPE_CODEGEN_CODEGEN_H

#include "loops/kernel.h"
#include "runtime/module.h"

/* A kernel's text with its numbers taken out. */
typedef struct {
  const char *text;
  struct tope_pattern *pattern;
  TOPE_LIST(struct tope_number) numbers;
} tope_draft;

/* Emits the kernel. `patterns` remembers, for kernels that differ in their numbers alone, which of
 * those numbers have been seen to differ. It matters only to generic kernels. */
tope_draft tope_draft_kernel(tope_arena *arena, tope_map *patterns, const tope_kernel *kernel,
                             int lanes);
/* The function's body. It reads the numbers that differ from a table, which is appended to `sizes`.
 */
const char *tope_finish_draft(tope_arena *arena, const tope_draft *draft, tope_text *sizes);

/* A whole kernel for a GPU, in which this word stands for its name. */
#define TOPE_KERNEL_NAME "NAME"
const char *tope_emit_device_kernel(tope_arena *arena, tope_kernel *kernel);

/* For a saved module's native section. */
tope_blob tope_write_patterns(tope_arena *arena, const tope_map *patterns);
void tope_read_patterns(tope_map *patterns, tope_blob saved);

/* Distinct kernels, to be built together. */
typedef struct {
  tope_arena *arena;
  tope_isa isa;
  int lanes; /* Floats in a vector. */
  TOPE_LIST(const char *) functions;
  tope_map symbols; /* By the function's text. */
} tope_source;

tope_source tope_start_source(tope_arena *arena, tope_isa isa, int lanes);
const char *tope_symbol_of(tope_arena *arena, const char *body);
void tope_add_function(tope_source *source, const char *body);
/* What comes before the functions in each file. */
const char *tope_source_prelude(const tope_source *source);
/* All of it, as one file. */
const char *tope_source_text(const tope_source *source);

typedef struct {
  TOPE_LIST(const char *) command; /* The program's path, and any arguments that come with it. */
  const char *identity; /* Changes when what it would build does; NULL if nothing can tell. */
} tope_compiler;

/* TOPE_CC, else the first of cc, gcc and clang on the PATH. With none, the command is empty; only a
 * TOPE_CC that does not exist is an error. */
tope_status tope_find_compiler(tope_arena *arena, tope_compiler *compiler, tope_error *err);
/* Takes the library from the cache, or builds it in parallel and caches it. It lives in the
 * source's arena. */
tope_status tope_build_library(const tope_source *source, const tope_compiler *compiler,
                               tope_blob *library, tope_error *err);

/* The cache maps a text to bytes. It is only ever a shortcut: an entry that is damaged or cannot be
 * written is as good as absent. Those used longest ago make room for new ones. */
tope_status tope_cache_limit(int64_t *bytes, tope_error *err);
bool tope_cache_get(tope_arena *arena, const char *key, tope_blob *value);
void tope_cache_put(tope_arena *arena, const char *key, tope_blob value);

#endif
