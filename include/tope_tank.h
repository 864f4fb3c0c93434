/* The model tank: from a name or a URL to verified files and a compiled module. docs/tank.md
 * describes the manifest, the cache and the environment variables.
 *
 * A tank serves one thread at a time, and owns every string and record that it returns. Any number
 * of tanks and processes may share a cache. Failures are reported as in tope.h. */
#ifndef TOPE_TANK_H
#define TOPE_TANK_H

#include "tope.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tope_tank tope_tank;

/* Later versions may extend this record. */
typedef struct tope_tank_progress {
  const char *name;
  int64_t bytes;
  int64_t total_bytes; /* Negative if it is not known. */
  double bytes_per_second;
  bool finished; /* The last report of a transfer, whether or not it succeeded. */
} tope_tank_progress;

/* Start from TOPE_TANK_OPTIONS_INIT. Zero or NULL selects each default. */
typedef struct tope_tank_options {
  size_t size;       /* sizeof(tope_tank_options), so that fields can be added. */
  const char *cache; /* Default: $TOPE_CACHE, else $XDG_CACHE_HOME/tope, else ~/.cache/tope. */
  const char *roots; /* Folders and URLs with commas between. Default: $TOPE_TANK, the local one. */
  bool offline;      /* Use no network. */
  int attempts;      /* For each download; default 5. */
  int stall_seconds; /* An attempt that receives nothing for this long fails; default 30. */
  /* Called a few times a second during a download. Returning false cancels it. */
  bool (*on_progress)(void *user, const tope_tank_progress *progress);
  void (*on_warning)(void *user, const char *message);
  void *user;
} tope_tank_options;

#define TOPE_TANK_OPTIONS_INIT \
  { sizeof(tope_tank_options), NULL, NULL, false, 0, 0, NULL, NULL, NULL }

/* Touches neither the disk nor the network. `options` may be NULL. */
TOPE_API tope_status tope_tank_create(const tope_tank_options *options, tope_tank **tank,
                                      tope_error *err);
TOPE_API void tope_tank_free(tope_tank *tank);

/* ---- Entries. Later versions may extend this record. ---- */

typedef struct tope_tank_entry {
  const char *name;
  const char *description, *signature, *licence, *source; /* "" where the manifest has none. */
  const char *function;                                   /* NULL for the model's default. */
  double rtol, atol;
  int64_t bytes;  /* Of all its files. */
  bool is_cached; /* It was fetched whole. */
  /* Paths, set by tope_tank_get alone. The folder also holds inputs.npz and golden_out.npz. */
  const char *folder, *program;
  const char *const *parameters;
  size_t parameter_count;
  /* If not 0, golden_sample.npz stands for golden_out.npz: see tope_tank_sample. */
  int64_t golden_stride;
  const char *optimizer; /* For a loss that is meant to be trained, else NULL. */
  double learning_rate;  /* 0 if the manifest has none. */
} tope_tank_entry;

/* Every entry of the roots, the built-in catalogue and the cache, in order of name. */
TOPE_API tope_status tope_tank_list(tope_tank *tank, const tope_tank_entry *const **entries,
                                    size_t *count, tope_error *err);
/* `name` is an entry's name, the path or URL of its folder, or the URL of a lone model. Checks
 * every file, and fetches those that are missing or damaged. */
TOPE_API tope_status tope_tank_get(tope_tank *tank, const char *name, const tope_tank_entry **entry,
                                   tope_error *err);
/* tope_module_open for an entry that tope_tank_get returned, with its weights and its function. The
 * compiled module is kept for the next time, and outlives the tank. `options` may be NULL. */
TOPE_API tope_status tope_tank_open_module(tope_tank *tank, const tope_tank_entry *entry,
                                           const tope_options *options, tope_module **module,
                                           tope_error *err);
/* TOPE_MISMATCH if a file of a cached entry is missing or damaged. Changes nothing. */
TOPE_API tope_status tope_tank_verify(tope_tank *tank, const char *name, tope_error *err);
/* Removes from the cache what a name or URL brought into it. Roots are never changed. */
TOPE_API tope_status tope_tank_remove(tope_tank *tank, const char *name, tope_error *err);

/* Whether a MODEL, as the commands take it, is for tope_tank_get rather than tope_module_open. */
TOPE_API bool tope_tank_takes(const char *model);
/* Whether the text starts with http://, https:// or gs://. */
TOPE_API bool tope_tank_is_url(const char *text);
/* Whether the folder has a manifest, or SHARK's hash.npy. */
TOPE_API bool tope_tank_is_entry(const char *folder);

/* ---- Goldens ---- */

/* An npz file with the results of an entry's call, counted from 1, at their full shapes; NULL if it
 * has none. One that is kept as a sample is rebuilt by the reference evaluator, once, and it is a
 * TOPE_MISMATCH if the two disagree. */
TOPE_API tope_status tope_tank_get_golden(tope_tank *tank, const tope_tank_entry *entry, int call,
                                          const char **path, tope_error *err);
/* Appends, for each tensor, the list of its elements 0, stride, 2 * stride, ... */
TOPE_API tope_status tope_tank_sample(tope_arrays *samples, const tope_tensor *tensors,
                                      size_t count, int64_t stride, tope_error *err);
/* SHARK saved a lone result cut along its first axis. Such a golden is freed, and replaced by the
 * whole; any other is left as it is. The function's results must have known sizes. */
TOPE_API tope_status tope_tank_stack_golden(const tope_function *function, tope_arrays **golden,
                                            tope_error *err);

/* ---- Single files ---- */

/* `digest` is "sha256:HEX", "md5:HEX" or "blake2b512:HEX". If it is NULL, the file is fetched each
 * time, unless the tank is offline. */
TOPE_API tope_status tope_tank_get_file(tope_tank *tank, const char *url, const char *digest,
                                        const char **path, tope_error *err);

/* ---- Making an entry ---- */

/* Start from TOPE_TANK_DRAFT_INIT. Only the name and the program are required. */
typedef struct tope_tank_draft {
  size_t size;
  const char *name;
  const char *program; /* A path, as are the parameters and the data. */
  const char *const *parameters;
  size_t parameter_count;
  const char *const *data; /* Such as inputs.npz and golden_out.npz; each keeps its name. */
  size_t data_count;
  const char *function, *description, *signature, *licence, *source;
  double rtol, atol;
  int64_t golden_stride; /* As in an entry. */
} tope_tank_draft;

#define TOPE_TANK_DRAFT_INIT                                                                   \
  {                                                                                            \
    sizeof(tope_tank_draft), NULL, NULL, NULL, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, 1e-3, \
        1e-4, 0                                                                                \
  }

/* Copies the files into a new folder of `root`, whole or not at all, and writes their manifest. A
 * NULL root is the first of the tank's roots that is not a URL. */
TOPE_API tope_status tope_tank_add(tope_tank *tank, const char *root, const tope_tank_draft *draft,
                                   const char **folder, tope_error *err);

#ifdef __cplusplus
}
#endif
#endif
