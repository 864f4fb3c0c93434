/* What the commands do differently under a launcher. */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"

bool is_first_rank(void) { return tope_describe_ranks()->rank == 0; }
bool has_other_ranks(void) { return tope_describe_ranks()->count > 1; }

tope_status keep_quiet(tope_error *err) {
  return freopen("/dev/null", "w", stdout) ? TOPE_OK
                                           : fail(err, TOPE_ENVIRONMENT, "cannot open /dev/null");
}

const char *for_this_rank(const char *text) {
  const char *mark = has_other_ranks() ? strstr(text, RANK_MARK) : NULL;
  return mark ? format("%.*s%d%s", (int)(mark - text), text, tope_describe_ranks()->rank,
                       for_this_rank(mark + strlen(RANK_MARK)))
              : text;
}

bool all_ranks_go_on(bool wish) {
  return tope_ranks_agree(wish ? TOPE_OK : TOPE_INTERRUPTED, NULL) == TOPE_OK;
}
