/* The specialisations of a module whose functions have `?` sizes. */
#ifndef TOPE_API_FAMILY_H
#define TOPE_API_FAMILY_H

#include <pthread.h>

#include "api/compilation.h"

/* Once the module is open, the lock guards all this, and the module's arenas with it. */
struct tope_family {
  pthread_mutex_t lock;
  tope_compilation model; /* Its module, name and options. */
  const tope_program *program;
  tope_map patterns, shared_constants;
  bool has_probed; /* The kernels of every probe are loaded. */
  TOPE_LIST(struct tope_specialization *) kept;
  size_t kept_bytes;
  uint64_t clock;
};

/* Imports and plans the function on the given types, in a new module within `arena`. `c` starts as
 * a copy of the family's model. Its kernels are left to be drafted. */
tope_status tope_plan_for(struct tope_family *family, tope_arena *arena,
                          const tope_function *general, const tope_type *inputs,
                          tope_compilation *c, tope_error *err);

/* ---- probes.c ---- */

/* The constants that each polymorphic function needs at some ordinary size. */
tope_recipes tope_foresee_constants(struct tope_family *family, tope_arena *arena);
/* Plans each polymorphic function at a range of sizes, or at only two ordinary ones, and drafts the
 * kernels with `patterns`. */
tope_compilations tope_plan_probes(struct tope_family *family, tope_arena *arena,
                                   tope_map *patterns, bool only_ordinary);

#endif
