/* Moving bytes between ranks, and settling what they must all know. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "formats/formats.h"
#include "ranks/ranks.h"

/* MPI counts in an int. */
#define LONGEST_MESSAGE ((size_t)1 << 30)

static int part_at(size_t offset, size_t bytes) {
  return (int)(bytes - offset < LONGEST_MESSAGE ? bytes - offset : LONGEST_MESSAGE);
}

tope_status tope_ranks_gather(void *pieces, size_t piece_bytes, tope_error *err) {
  const tope_ranks *ranks = tope_the_ranks();
  if (ranks->info.count == 1) return TOPE_OK;
  TOPE_TRY(tope_begin_collective(err));
  tope_request_handle request;
  return tope_await(ranks->mpi->all_gather(pieces, (int)piece_bytes, &request), &request, NULL,
                    err);
}

tope_status tope_ranks_broadcast(void *data, size_t bytes, int root, tope_error *err) {
  const tope_ranks *ranks = tope_the_ranks();
  for (size_t at = 0; at < bytes && ranks->info.count > 1; at += LONGEST_MESSAGE) {
    TOPE_TRY(tope_begin_collective(err));
    tope_request_handle request;
    TOPE_TRY(
        tope_await(ranks->mpi->broadcast((char *)data + at, part_at(at, bytes), root, &request),
                   &request, NULL, err));
  }
  return TOPE_OK;
}

tope_status tope_exchange(tope_arena *scratch, const tope_message *messages, int count,
                          size_t bytes, tope_error *err) {
  const tope_plugin *mpi = tope_the_ranks()->mpi;
  tope_request_handle *requests = TOPE_NEW(scratch, tope_request_handle, count);
  for (size_t at = 0; at < bytes; at += LONGEST_MESSAGE) {
    const char *problem = NULL;
    for (int i = 0; i < count && !problem; i++) {
      const tope_message *m = &messages[i];
      char *data = (char *)m->data + at;
      problem = m->is_sent
                    ? mpi->send(data, part_at(at, bytes), m->peer, TOPE_WORK_LINE, &requests[i])
                    : mpi->receive(data, part_at(at, bytes), m->peer, TOPE_WORK_LINE, &requests[i]);
    }
    for (int i = 0; i < count; i++) TOPE_TRY(tope_await(problem, &requests[i], NULL, err));
  }
  return TOPE_OK;
}

/* What the ranks' numbers have in common. Each is a rank, or -1 if there is none. */
typedef struct {
  int first_set;   /* Its number is not 0. */
  int first_other; /* Its number is not that of rank 0. */
} census;

static tope_status take_census(uint64_t own, census *found, tope_error *err) {
  const tope_ranks_info *info = tope_describe_ranks();
  uint64_t *all = calloc((size_t)info->count, sizeof *all);
  if (!all) return tope_fail_memory(err);
  all[info->rank] = own;
  tope_status status = tope_ranks_gather(all, sizeof *all, err);
  *found = (census){-1, -1};
  for (int rank = info->count - 1; rank >= 0; rank--) {
    if (all[rank]) found->first_set = rank;
    if (all[rank] != all[0]) found->first_other = rank;
  }
  free(all);
  return status;
}

tope_status tope_ranks_agree(tope_status status, tope_error *err) {
  if (tope_describe_ranks()->count == 1) return status;
  if (tope_describe_ranks()->is_cut_off && status != TOPE_OK) return status;
  tope_error first = {status, ""};
  if (status != TOPE_OK) tope_fail(&first, status, "%s", err ? err->message : "it failed");
  census found;
  TOPE_TRY(
      take_census(status == TOPE_OK ? 0 : tope_checksum(first.message, strlen(first.message)) | 1,
                  &found, err));
  if (found.first_set < 0) return TOPE_OK;
  TOPE_TRY(tope_ranks_broadcast(&first, sizeof first, found.first_set, err));
  return found.first_other < 0
             ? tope_fail(err, first.status, "%s", first.message)
             : tope_fail(err, first.status, "rank %d: %s", found.first_set, first.message);
}

tope_status tope_ranks_compare(const char *what, const char *text, tope_error *err) {
  census found;
  TOPE_TRY(take_census(tope_checksum(text, strlen(text)), &found, err));
  if (found.first_other < 0) return TOPE_OK;
  char texts[2][400] = {""};
  for (int i = 0; i < 2; i++) {
    snprintf(texts[i], sizeof texts[i], "%s", text);
    TOPE_TRY(tope_ranks_broadcast(texts[i], sizeof texts[i], i ? found.first_other : 0, err));
  }
  return tope_fail(err, TOPE_INVALID, "the ranks disagree on %s: rank 0 has %s, and rank %d has %s",
                   what, texts[0], found.first_other, texts[1]);
}

tope_status tope_ranks_compare_checksums(const char *what, uint64_t checksum, tope_error *err) {
  census found;
  TOPE_TRY(take_census(checksum, &found, err));
  if (found.first_other < 0) return TOPE_OK;
  return tope_fail(err, TOPE_INVALID, "the ranks disagree on %s: rank %d differs from rank 0", what,
                   found.first_other);
}

tope_status tope_ranks_compare_tensors(const char *what, const tope_tensor *tensors, size_t count,
                                       tope_error *err) {
  if (tope_describe_ranks()->count == 1) return TOPE_OK;
  uint64_t sum = 0;
  for (size_t i = 0; i < count; i++) {
    TOPE_TRY(tope_check_tensor(&tensors[i], err));
    tope_type_name type = tope_name_type(&tensors[i].type);
    uint64_t parts[] = {sum, tope_checksum(type.text, strlen(type.text)),
                        tope_checksum(tensors[i].data, tope_type_bytes(&tensors[i].type))};
    sum = tope_checksum(parts, sizeof parts);
  }
  return tope_ranks_compare_checksums(what, sum, err);
}
