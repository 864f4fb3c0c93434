/* What the commands do differently under a launcher. */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

#define RANK_MARK "{rank}"

bool is_first_rank(void) { return tope_describe_ranks()->rank == 0; }
bool has_other_ranks(void) { return tope_describe_ranks()->count > 1; }

tope_status leave_printing_to_first_rank(tope_error *err) {
  if (is_first_rank() || freopen("/dev/null", "w", stdout)) return TOPE_OK;
  return fail(err, TOPE_ENVIRONMENT, "cannot open /dev/null");
}

static tope_status fill_in_rank(const char **text, tope_error *err) {
  for (const char *mark; *text && (mark = strstr(*text, RANK_MARK));) {
    TRY(tope_ranks_join(err));
    *text = format("%.*s%d%s", (int)(mark - *text), *text, tope_describe_ranks()->rank,
                   mark + strlen(RANK_MARK));
  }
  return TOPE_OK;
}

tope_status name_own_files(flags *f, tope_error *err) {
  const strings lists[] = {f->inputs, f->outputs, f->expected_outputs, {&f->golden, 1}};
  for (size_t i = 0; i < COUNT(lists); i++) {
    for (size_t k = 0; k < lists[i].count; k++) TRY(fill_in_rank(&lists[i].at[k], err));
  }
  return TOPE_OK;
}

tope_status choose_reporters(const flags *f, const tope_arrays *results, bool *reports,
                             tope_error *err) {
  *reports = true;
  if (!has_other_ranks()) return TOPE_OK;
  tope_status same_results = tope_ranks_compare_tensors("the results", tope_arrays_tensors(results),
                                                        tope_arrays_count(results), err);
  if (same_results != TOPE_OK && same_results != TOPE_INVALID) return same_results;
  tope_status same_files = tope_ranks_compare("", f->outputs.count ? f->outputs.at[0] : "", err);
  if (same_files != TOPE_OK) return same_files == TOPE_INVALID ? TOPE_OK : same_files;
  if (same_results != TOPE_OK && f->outputs.count)
    return fail(err, TOPE_INVALID,
                "each rank has results of its own, so each needs its own file, as in "
                "--output=@out" RANK_MARK ".npz");
  *reports = same_results != TOPE_OK || is_first_rank();
  return *reports ? TOPE_OK : leave_printing_to_first_rank(err);
}

bool all_ranks_go_on(bool wish) {
  return tope_ranks_agree(wish ? TOPE_OK : TOPE_INTERRUPTED, NULL) == TOPE_OK;
}
