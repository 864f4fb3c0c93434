/* The error for an unknown name, with the entries whose names are nearest. */
#include <ctype.h>
#include <string.h>

#include "tank/tank.h"

enum { MOST_SUGGESTIONS = 3, MOST_EDITS = 6 };

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* Levenshtein's, whatever the case. A name that holds the other counts as one edit away. */
static size_t distance(tope_arena *arena, const char *a, const char *b) {
  if (strcasestr(a, b) || strcasestr(b, a)) return strlen(a) != strlen(b);
  size_t length = strlen(b), *row = TOPE_NEW(arena, size_t, length + 1);
  for (size_t j = 0; j <= length; j++) row[j] = j;
  for (; *a; a++) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= length; j++) {
      size_t replaced = diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
      diagonal = row[j];
      row[j] = least(replaced, least(row[j], row[j - 1]) + 1);
    }
  }
  return row[length];
}

tope_status tope_fail_unknown(tope_tank *tank, const char *name, tope_error *err) {
  tope_entry_list list = {0};
  TOPE_TRY(tope_gather_entries(tank, &list, err));
  tope_text near = {.arena = tank->arena};
  int count = 0;
  for (size_t edits = 0; edits <= least(strlen(name) / 3 + 1, MOST_EDITS); edits++) {
    for (int i = 0; i < list.count && count < MOST_SUGGESTIONS; i++) {
      if (distance(tank->arena, name, list.at[i]->name) == edits)
        tope_append(&near, "%s%s", count++ ? ", " : "the nearest: ", list.at[i]->name);
    }
  }
  return tope_fail(err, TOPE_INVALID, "no file or tank entry is named '%s'; %s", name,
                   count ? near.data : "see `tope tank list`");
}
