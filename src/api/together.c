/* One run of the compiler for several models, since starting it costs more than a small model. */
#include "api/compilation.h"

static tope_status adopt_code(tope_arena *arena, void *state, tope_error *err) {
  (void)err;
  tope_blob *code = state;
  code->data = tope_copy(arena, code->data, code->bytes);
  return TOPE_OK;
}

tope_status tope_build_together(tope_arena *arena, tope_compilation *const *all, int count,
                                tope_error *err) {
  if (!count) return TOPE_OK;
  if (all[0]->module->device) return tope_load_together(arena, all, count, err);
  tope_source source = tope_source_for(arena, all[0]->module->isa);
  for (int i = 0; i < count; i++) {
    if (all[i]->module->isa == source.isa) tope_collect_kernels(all[i], NULL, &source);
  }
  tope_blob code;
  TOPE_TRY(tope_build_source(&source, arena, &code, err));
  for (int i = 0; i < count; i++) {
    tope_module *module = all[i]->module;
    if (module->isa != source.isa) continue;
    tope_blob own = code;
    TOPE_TRY(tope_arena_guard(module->arena, adopt_code, &own, err));
    module->code = own;
  }
  return TOPE_OK;
}
