/* A checkpoint is one safetensors file; docs/training.md lists what it holds. Later versions must
 * go on reading version 1, whose header may grow at its end. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "formats/formats.h"
#include "ranks/ranks.h"
#include "runtime/context.h"
#include "train/trainer.h"

#define FILE_NAME "checkpoint.safetensors"
#define HEADER_KEY "tope.checkpoint"
#define LOSSES_KEY "tope.losses"
enum { FORMAT_VERSION = 1 };
enum { VERSION, CHECKSUM, STEP, SEED, OPTIMIZER, HEADER_WORDS };

/* A sum, so that the order of the arrays makes no difference. */
static uint64_t checksum_term(const char *key, const void *data, size_t bytes) {
  return tope_mix(tope_checksum(key, strlen(key)), tope_checksum(data, bytes));
}

static uint64_t header_term(const void *header, size_t bytes) {
  size_t skipped = STEP * sizeof(uint64_t);
  return checksum_term(HEADER_KEY, (const char *)header + skipped, bytes - skipped);
}

typedef struct {
  tope_trainer *t;
  const char *folder;
  bool has_resumed;
} request;

static void close_folder(void *holder) {
  if (*(DIR **)holder) closedir(*(DIR **)holder);
}

/* Takes the folder for this writer alone, and clears away what a killed one left. */
static tope_status enter_folder(tope_arena *arena, const char *folder, int *fd, tope_error *err) {
  TOPE_TRY(tope_make_directory(arena, folder, 0777, err));
  DIR **listing = TOPE_NEW(arena, DIR *, 1);
  tope_arena_defer(arena, close_folder, listing);
  if (!(*listing = opendir(folder))) return tope_fail_errno(err, "open", folder);
  *fd = dirfd(*listing);
  if (flock(*fd, LOCK_EX) != 0)
    return TOPE_OK; /* Without locks, a leftover may be a live writer's. */
  for (const struct dirent *entry; (entry = readdir(*listing));) {
    if (tope_starts_with(entry->d_name, ".tope-") && tope_ends_with(entry->d_name, ".tmp"))
      unlinkat(*fd, entry->d_name, 0);
  }
  return TOPE_OK;
}

/* The new file is on the disk before it takes the old one's name, so a power cut leaves one of
 * them. */
static tope_status publish(const char *draft, const char *path, int folder, tope_error *err) {
  int fd = open(draft, O_RDONLY | O_CLOEXEC);
  bool is_done = fd >= 0 && fsync(fd) == 0 && rename(draft, path) == 0;
  tope_status status = is_done ? TOPE_OK : tope_fail_errno(err, "write", path);
  if (fd >= 0) close(fd);
  if (!is_done) unlink(draft);
  fsync(folder);
  return status;
}

static tope_status write_checkpoint(tope_arena *arena, void *state, tope_error *err) {
  const tope_trainer *t = ((request *)state)->t;
  const char *folder = ((request *)state)->folder;
  TOPE_TRY(tope_trainer_fetch_state(t, err));
  int count = t->kept.count, fd = -1;
  tope_tensor *tensors = TOPE_NEW(arena, tope_tensor, count + 2);
  const char **keys = TOPE_NEW(arena, const char *, count + 2);
  for (int i = 0; i < count; i++) {
    const tope_kept *kept = &t->kept.at[i];
    tensors[i] = tope_kept_before_step(t, i);
    TOPE_TRY(tope_check_still_finite(t, kept, &tensors[i], "no checkpoint was written", err));
    keys[i] = kept->key;
  }
  double *losses = TOPE_NEW(arena, double, t->history.count);
  for (int i = 0; i < t->history.count; i++) losses[i] = t->history.at[i].loss;
  tensors[count] = (tope_tensor){{TOPE_F64, 1, {t->history.count}}, losses, 0};
  keys[count++] = LOSSES_KEY;
  uint64_t header[HEADER_WORDS] = {FORMAT_VERSION, 0, (uint64_t)t->info.step, t->options.seed,
                                   t->optimizer};
  header[CHECKSUM] = header_term(header, sizeof header);
  for (int i = 0; i < count; i++)
    header[CHECKSUM] += checksum_term(keys[i], tensors[i].data, tope_type_bytes(&tensors[i].type));
  tensors[count] = (tope_tensor){{TOPE_U64, 1, {HEADER_WORDS}}, header, 0};
  keys[count++] = HEADER_KEY;
  TOPE_TRY(enter_folder(arena, folder, &fd, err));
  const char *draft = tope_format(arena, "%s/.tope-checkpoint.tmp", folder);
  TOPE_TRY(tope_write_safetensors(arena, draft, keys, tensors, (size_t)count, err));
  return publish(draft, tope_format(arena, "%s/" FILE_NAME, folder), fd, err);
}

static tope_status check_folder_name(const char *folder, tope_error *err) {
  return folder && *folder ? TOPE_OK
                           : tope_fail(err, TOPE_INVALID, "expected a folder for the checkpoint");
}

tope_status tope_trainer_checkpoint(const tope_trainer *trainer, const char *folder,
                                    tope_error *err) {
  TOPE_TRY(check_folder_name(folder, err));
  TOPE_TRY(tope_check_unspoiled(trainer, err));
  if (tope_describe_ranks()->rank) return TOPE_OK;
  return tope_with_arena(write_checkpoint, &(request){(tope_trainer *)trainer, folder}, err);
}

static tope_status read_header(const tope_array_file *file, const tope_map *arrays,
                               uint64_t *header, tope_error *err) {
  const tope_array *stored = tope_map_get_name(arrays, HEADER_KEY),
                   *losses = tope_map_get_name(arrays, LOSSES_KEY);
  if (!stored || stored->problem || stored->type.dtype != TOPE_U64 ||
      tope_type_count(&stored->type) < HEADER_WORDS)
    return tope_fail(err, TOPE_INVALID, "%s: it is not a checkpoint of Tope's", file->path);
  memcpy(header, stored->data, HEADER_WORDS * sizeof *header);
  if (header[VERSION] > FORMAT_VERSION)
    return tope_fail(err, TOPE_UNSUPPORTED,
                     "%s: expected a checkpoint of version %d, found %" PRIu64
                     "; it needs a newer Tope",
                     file->path, FORMAT_VERSION, header[VERSION]);
  uint64_t sum = header_term(stored->data, tope_type_bytes(&stored->type));
  for (const tope_array *array = file->arrays.at; array != file->arrays.at + file->arrays.count;
       array++) {
    if (array != stored && !array->problem)
      sum += checksum_term(array->name, array->data, tope_type_bytes(&array->type));
  }
  if (header[VERSION] && sum == header[CHECKSUM] && header[STEP] <= INT32_MAX / 2 &&
      header[OPTIMIZER] <= TOPE_ADAMW && losses &&
      tope_type_equal(&losses->type, &(tope_type){TOPE_F64, 1, {(int64_t)header[STEP]}}))
    return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "%s: the checkpoint is damaged: its checksum is wrong",
                   file->path);
}

static tope_status check_same_run(const tope_trainer *t, const tope_array_file *file,
                                  const tope_map *arrays, const uint64_t *header, tope_error *err) {
  const char *start = tope_format(file->arena, "%s is from another run", file->path);
  if (header[OPTIMIZER] != t->optimizer)
    return tope_fail(err, TOPE_INVALID, "%s: expected %s, found %s", start,
                     tope_optimizer_name(t->optimizer),
                     tope_optimizer_name((tope_optimizer)header[OPTIMIZER]));
  if (header[SEED] != t->options.seed)
    return tope_fail(err, TOPE_INVALID, "%s: expected the seed %" PRIu64 ", found %" PRIu64, start,
                     t->options.seed, header[SEED]);
  for (const tope_kept *kept = t->kept.at; kept != t->kept.at + t->kept.count; kept++) {
    const tope_array *array = tope_map_get_name(arrays, kept->key);
    if (array && !array->problem && tope_type_equal(&array->type, &kept->tensor.type)) continue;
    return tope_fail(err, TOPE_INVALID, "%s: '%s': expected %s, found %s", start, kept->key,
                     TOPE_TYPE_TEXT(&kept->tensor.type),
                     array ? TOPE_TYPE_TEXT(&array->type) : "nothing");
  }
  if (file->arrays.count == t->kept.count + 2) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "%s: expected %d arrays of state, found %d", start,
                   t->kept.count, file->arrays.count - 2);
}

static tope_status make_room_for_history(tope_arena *arena, void *state, tope_error *err) {
  (void)err;
  tope_trainer *draft = state;
  draft->history.at = TOPE_NEW(arena, tope_step_record, draft->history.count);
  draft->history.capacity = draft->history.count;
  return TOPE_OK;
}

/* The records are left to be filled in. */
static tope_status restart_after(tope_trainer *t, int steps, tope_error *err) {
  tope_trainer draft = {.history.count = steps};
  TOPE_TRY(tope_arena_guard(t->module->arena, make_room_for_history, &draft, err));
  t->history = draft.history;
  t->is_spoiled = false;
  tope_go_to(t, steps, 0);
  return TOPE_OK;
}

static tope_status read_checkpoint(tope_arena *arena, void *state, tope_error *err) {
  tope_trainer *t = ((request *)state)->t;
  const char *path = tope_format(arena, "%s/" FILE_NAME, ((request *)state)->folder);
  if (access(path, F_OK) != 0 && errno == ENOENT) return TOPE_OK;
  tope_array_file file;
  TOPE_TRY(tope_read_array_file(arena, path, &file, err));
  tope_map arrays = {.arena = arena};
  for (int i = 0; i < file.arrays.count; i++)
    tope_map_set_name(&arrays, file.arrays.at[i].name, &file.arrays.at[i]);
  uint64_t header[HEADER_WORDS] = {0};
  TOPE_TRY(read_header(&file, &arrays, header, err));
  /* A run that ended before its first step has nothing to pass on, and must not bring back the
   * state or the flags that the user has corrected since. */
  bool has_begun = t->info.step || t->info.accumulated || t->is_spoiled;
  if (!header[STEP] && !has_begun) return TOPE_OK;
  TOPE_TRY(check_same_run(t, &file, &arrays, header, err));
  TOPE_TRY(restart_after(t, (int)header[STEP], err));
  const char *losses = ((const tope_array *)tope_map_get_name(&arrays, LOSSES_KEY))->data;
  for (int i = 0; i < t->history.count; i++) {
    memcpy(&t->history.at[i].loss, losses + (size_t)i * sizeof(double), sizeof(double));
    t->history.at[i].seconds = NAN;
  }
  for (const tope_kept *kept = t->kept.at; kept != t->kept.at + t->kept.count; kept++) {
    const tope_array *array = tope_map_get_name(&arrays, kept->key);
    memcpy(kept->tensor.data, array->data, tope_type_bytes(&array->type));
    tope_release_array(array);
  }
  tope_note_globals_written(t->info.context, NULL);
  ((request *)state)->has_resumed = true;
  return TOPE_OK;
}

/* From rank 0, so that the others need not see its disk. */
static tope_status pass_on(const request *r, tope_error *err) {
  tope_trainer *t = r->t;
  int steps = r->has_resumed ? t->history.count : -1;
  TOPE_TRY(tope_ranks_broadcast(&steps, sizeof steps, 0, err));
  if (steps < 0) return TOPE_OK;
  TOPE_TRY(tope_ranks_agree(r->has_resumed ? TOPE_OK : restart_after(t, steps, err), err));
  TOPE_TRY(tope_ranks_broadcast(t->history.at, (size_t)steps * sizeof *t->history.at, 0, err));
  for (const tope_kept *kept = t->kept.at; kept != t->kept.at + t->kept.count; kept++)
    TOPE_TRY(tope_ranks_broadcast(kept->tensor.data, tope_type_bytes(&kept->tensor.type), 0, err));
  tope_note_globals_written(t->info.context, NULL);
  return TOPE_OK;
}

tope_status tope_trainer_resume(tope_trainer *trainer, const char *folder, tope_error *err) {
  request r = {trainer, folder};
  tope_status status = check_folder_name(folder, err);
  if (status == TOPE_OK && !tope_describe_ranks()->rank)
    status = tope_with_arena(read_checkpoint, &r, err);
  TOPE_TRY(tope_ranks_agree(status, err));
  return pass_on(&r, err);
}
