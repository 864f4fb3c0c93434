/* The map from bytes to pointers. */
#include "base/hash.h"
#include "support/support.h"

static tope_status use_empty_key(tope_arena *arena, void *value, tope_error *err) {
  (void)err;
  tope_map map = {.arena = arena};
  tope_map_set(&map, NULL, 0, value);
  assert_ptr_equal(tope_map_get(&map, NULL, 0), value);
  assert_ptr_equal(tope_map_get(&map, "", 0), value);
  assert_null(tope_map_get(&map, "", 1));
  return TOPE_OK;
}

/* An empty list or string from a file often has no address. */
TEST(an_empty_key_needs_no_address) {
  int value;
  MUST(tope_with_arena(use_empty_key, &value, &err));
}
