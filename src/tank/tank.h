/* The tank's insides. Each public call works on a copy of the tank with an arena of its own, which
 * holds the call's locks and files; results are copied to `results`. */
#ifndef TOPE_TANK_TANK_H
#define TOPE_TANK_TANK_H

#include "base/file.h"
#include "base/text.h"
#include "formats/json.h"
#include "tope_tank.h"

#define TOPE_MANIFEST_NAME "manifest.json"
#define TOPE_INDEX_NAME "index.json"
/* Of manifests and indices. A key that an older Tope must not ignore needs a new version. */
#define TOPE_TANK_VERSION 1
#define TOPE_TANK_RTOL 1e-3
#define TOPE_TANK_ATOL 1e-4
#define TOPE_HUB "https://huggingface.co"

/* In a repaired wheel, this library leads to the copies of libcurl and libcrypto. */
#define TOPE_CARRIED_LIBRARIES "libtope-carried.so"

typedef TOPE_LIST(const char *) tope_strings;

struct tope_tank {
  tope_arena *arena, *results;
  tope_tank_options options;
  const char *folder; /* The tank's part of the cache; NULL if no variable names one. */
  tope_strings roots;
  const char *local_root; /* The last of the roots, or NULL. It need not exist. */
};

/* ---- tank.c ---- */

typedef tope_status tope_tank_work(tope_tank *tank, void *state, tope_error *err);
tope_status tope_tank_run(tope_tank *tank, tope_tank_work *work, void *state, tope_error *err);
void tope_tank_warn(const tope_tank *tank, const char *format, ...) TOPE_PRINTF(2, 3);
/* NULL if it is unset or empty. */
const char *tope_environment(const char *name);

/* ---- folders.c ---- */

const char *tope_join(tope_arena *arena, const char *folder, const char *name);
const char *tope_base_name(const char *path);
bool tope_path_exists(const char *path);
/* In order, without the hidden ones. A folder that cannot be read has none. */
tope_strings tope_folder_names(tope_arena *arena, const char *folder);
/* Follows no link. False, with errno set, on failure. */
bool tope_remove_tree(const char *path);
/* Creates PART/KEY in the cache, and holds its lock until the call ends. */
tope_status tope_tank_claim(tope_tank *tank, const char *part, const char *key, const char **folder,
                            tope_error *err);
tope_status tope_lock_file(tope_arena *arena, const char *path, tope_error *err);
tope_status tope_copy_file(tope_arena *arena, const char *from, const char *to, tope_error *err);

/* ---- digest.c: a digest is "ALGORITHM:HEX", in lower case ---- */

tope_status tope_parse_digest(tope_arena *arena, const char *text, const char **digest,
                              tope_error *err);
/* The algorithm is that of the digest `like`, such as "sha256:". */
tope_status tope_digest_bytes(tope_arena *arena, const char *like, tope_bytes bytes,
                              const char **digest, tope_error *err);
tope_status tope_digest_file(tope_arena *arena, const char *like, const char *path,
                             const char **digest, tope_error *err);
/* A file that cannot be read is not intact. */
tope_status tope_is_intact(tope_arena *arena, const char *path, const char *digest, bool *intact,
                           tope_error *err);
/* A folder's name that stands for the text. */
tope_status tope_short_key(tope_arena *arena, const char *text, const char **key, tope_error *err);

/* ---- urls.c ---- */

/* Where a request really goes: gs:// becomes https://, and the hub becomes HF_ENDPOINT. */
const char *tope_request_url(tope_arena *arena, const char *url);
/* Without a password or a query, which may be secrets. */
const char *tope_shown_url(tope_arena *arena, const char *url);
/* The last part of the path, without a query. */
const char *tope_url_leaf(tope_arena *arena, const char *url);
/* The Authorization header if the URL is on the hub and there is a token, else NULL. */
const char *tope_hub_authorization(tope_arena *arena, const char *url);
/* Where Hugging Face's own clients would have put the file; NULL if it is not of the hub. */
const char *tope_hub_cache_path(tope_arena *arena, const char *url);

/* ---- transfer.c: one request, with its redirects ---- */

typedef struct {
  const char *url, *path;
  int fd;           /* Open for appending. */
  int64_t bytes;    /* In the file, before and after. */
  int64_t limit;    /* The most that the file may hold; negative for no limit. */
  bool is_quiet;    /* Reports no progress. */
  bool may_recover; /* After a failure: another attempt may succeed. */
  bool is_absent;   /* After a failure: the server has no such file for us. */
  bool is_spoilt;   /* After a failure: the bytes so far are wrong, or fill the disk. */
  int64_t retry_after;
} tope_transfer;

tope_status tope_run_transfer(const tope_tank *tank, tope_transfer *transfer, tope_error *err);

/* ---- download.c ---- */

typedef struct {
  const char *url, *path;
  const char *digest; /* May be NULL. */
  int64_t limit;      /* As for a transfer. */
  bool is_quiet;
  bool is_absent; /* Set after a failure: there is no such file, or a web page in its place. */
} tope_download;

/* The file takes its name only once it is whole and verified. Hold the lock of its folder. */
tope_status tope_run_download(const tope_tank *tank, tope_download *download, tope_error *err);
/* A small file from a path or a URL. If it is absent, the data is NULL. */
tope_status tope_read_location(tope_tank *tank, const char *location, tope_bytes *bytes,
                               tope_error *err);

/* ---- single_file.c ---- */

/* On success the file's lock is held until the call ends. On failure *path is NULL. */
tope_status tope_fetch_file(tope_tank *tank, const char *url, const char *digest, const char **path,
                            bool *is_absent, tope_error *err);

/* ---- manifest.c ---- */

typedef enum { TOPE_ROLE_PROGRAM, TOPE_ROLE_PARAMETERS, TOPE_ROLE_DATA } tope_file_role;

typedef struct {
  const char *name;
  tope_type type;
  double centre, radius;
} tope_seeded_array;

typedef struct {
  const char *name, *digest;
  tope_file_role role;
  int64_t size;
  const char *url;  /* NULL if it lies beside the manifest. */
  const char *copy; /* A path that has it already; may be NULL. */
  uint64_t seed;
  TOPE_LIST(tope_seeded_array) seeded; /* If there are any, the file is made from the seed. */
} tope_manifest_file;

typedef struct {
  tope_tank_entry entry;
  TOPE_LIST(tope_manifest_file) files;
  const char *text;
  const char *location; /* The folder or URL that it came from; NULL for a built-in one. */
} tope_manifest;

bool tope_is_file_name(const char *name);
/* The name of an entry's folder; NULL if no entry can have this name. */
const char *tope_entry_key(tope_arena *arena, const char *name);
tope_status tope_require_entry_key(tope_arena *arena, const char *name, const char **key,
                                   tope_error *err);
/* A manifest or an index. *json is NULL if it is some other program's file of that name. */
tope_status tope_parse_document(tope_arena *arena, const char *path, tope_bytes bytes,
                                json_t **json, tope_error *err);
/* As a file holds it. The value may be NULL for want of memory. */
tope_status tope_print_document(tope_arena *arena, const json_t *json, const char **text,
                                tope_error *err);
/* What jansson found wrong, unless it only lacked memory: that fails as an allocation does. */
const char *tope_json_fault(tope_arena *arena, const json_error_t *fault);
tope_status tope_parse_manifest(tope_arena *arena, const char *path, tope_bytes bytes,
                                tope_manifest **manifest, tope_error *err);
/* Adds a file that is on this machine. */
tope_status tope_add_manifest_file(tope_arena *arena, tope_manifest *manifest, const char *name,
                                   tope_file_role role, const char *path, tope_error *err);
/* Sets the text, and checks that it reads back. */
tope_status tope_print_manifest(tope_arena *arena, tope_manifest *manifest, tope_error *err);

/* ---- index.c ---- */

/* A root need have none. A newer one is an error, and so is another program's file. */
tope_status tope_read_index(tope_tank *tank, const char *root, tope_strings *names,
                            tope_error *err);
tope_status tope_write_index(tope_arena *arena, const char *root, tope_error *err);

/* ---- seeded.c ---- */

/* Reads the seed of a file's record, if it has one. NULL, or what is wrong with it. */
const char *tope_read_seeded(tope_arena *arena, json_t *record, tope_manifest_file *file);
tope_status tope_write_seeded(tope_arena *arena, const tope_manifest_file *file, const char *path,
                              tope_error *err);

/* ---- find.c, shark.c: where there is no such entry, *manifest is NULL ---- */

/* The files of the folder tank/, as "ENTRY/FILE". The build writes this table. */
typedef struct {
  const char *path, *start, *end;
} tope_built_in_file;
extern const tope_built_in_file tope_catalogue[]; /* Ends in a NULL path. */

tope_bytes tope_built_in(tope_arena *arena, const char *key, const char *file);
tope_status tope_read_manifest(tope_tank *tank, const char *location, tope_manifest **manifest,
                               tope_error *err);
tope_status tope_built_in_manifest(tope_tank *tank, const char *key, tope_manifest **manifest,
                                   tope_error *err);
/* One that cannot be read counts as absent, and so is fetched again. */
tope_manifest *tope_cached_manifest(tope_tank *tank, const char *key);
/* Fails if that is because a newer Tope wrote it. */
tope_status tope_check_cached_version(tope_tank *tank, const char *key, tope_error *err);
/* The folder in the cache for a name, a path or a URL. */
tope_status tope_cache_key(tope_tank *tank, const char *name, const char **key, tope_error *err);
/* Unlike the others, this fails if there is no such entry. */
tope_status tope_find_manifest(tope_tank *tank, const char *name, const char *key,
                               tope_manifest **manifest, tope_error *err);
tope_status tope_read_shark_folder(tope_tank *tank, const char *location, tope_manifest **manifest,
                                   tope_error *err);

/* ---- list.c, suggest.c ---- */

typedef TOPE_LIST(const tope_tank_entry *) tope_entry_list;

/* Of the roots, the catalogue and the cache, by name. They live as long as the tank. */
tope_status tope_gather_entries(tope_tank *tank, tope_entry_list *list, tope_error *err);
/* The error for an unknown name, with the nearest known ones. */
tope_status tope_fail_unknown(tope_tank *tank, const char *name, tope_error *err);

/* ---- entries.c ---- */

/* A copy that lives as long as the tank. */
tope_tank_entry *tope_keep_entry(const tope_tank *tank, const tope_tank_entry *entry);
/* The key in the cache of an entry that was fetched. */
const char *tope_key_of(tope_arena *arena, const tope_tank_entry *entry);

#endif
