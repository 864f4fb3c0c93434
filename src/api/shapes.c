/* Sizes that the options list for a function with `?` sizes. They are compiled with the module, as
 * static functions are, and so need nothing but the runtime later. The module's metadata has them
 * too, so that they last when it is compiled again. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "api/compilation.h"
#include "passes/passes.h"

#define SHAPES_KEY "tope.shapes" /* Its value ends each call's shapes with a semicolon. */

/* "2x128" or "2x128xi64", or nothing for a scalar. Returns where it ends, or NULL if it does not
 * suit the type, whose `?` sizes it fills in. */
static const char *read_shape(const char *text, tope_type *type) {
  text += strspn(text, " ");
  for (int axis = 0; axis < type->rank; axis++) {
    if (!isdigit((unsigned char)*text)) return NULL;
    char *end;
    int64_t size = strtoll(text, &end, 10);
    if (type->dims[axis] >= 0 && type->dims[axis] != size) return NULL;
    type->dims[axis] = size;
    text = end + (*end == 'x');
  }
  size_t length = strcspn(text, ",");
  tope_dtype dtype;
  if (length && (!tope_dtype_from_name(text, length, &dtype) || dtype != type->dtype)) return NULL;
  return text + length;
}

static bool has_unknown_size(const tope_type *type) {
  for (int axis = 0; axis < type->rank; axis++) {
    if (type->dims[axis] < 0) return true;
  }
  return false;
}

/* One shape for each input, or only for each that has a `?`. NULL if the text does not suit. */
static tope_type *read_shapes(tope_arena *arena, const char *text, const tope_signature *function) {
  int given = 1, count = function->inputs.count;
  for (const char *c = text; *c; c++) given += *c == ',';
  tope_type *types = tope_copy(arena, function->inputs.at, (size_t)count * sizeof *types);
  int used = 0;
  for (int i = 0; i < count; i++) {
    if (given != count && !has_unknown_size(&types[i])) continue;
    if (++used > given || !(text = read_shape(text, &types[i]))) return NULL;
    text += *text == ',';
  }
  return used == given ? types : NULL;
}

static tope_status refuse(const tope_compilation *c, const char *text, tope_signatures functions,
                          tope_error *err) {
  tope_text expected = {.arena = c->arena};
  for (const tope_signature *f = functions.at; f != functions.at + functions.count; f++) {
    for (int i = 0; f->is_polymorphic && i < f->inputs.count; i++) {
      const char *separator = i ? "," : expected.length ? " or " : "";
      tope_append(&expected, "%s%s", separator, TOPE_TYPE_TEXT(&f->inputs.at[i]));
    }
  }
  return tope_fail(err, TOPE_INVALID, "%s: expected shapes that fit %s, found '%s'", c->name,
                   expected.data, text);
}

/* Adds a graph for each function that the text suits. */
static tope_status import_shapes(tope_compilation *c, const char *text, tope_import_state *state,
                                 tope_error *err) {
  tope_signatures functions = tope_program_functions(c->polymorphic);
  for (int f = 0; f < functions.count; f++) {
    const tope_signature *function = &functions.at[f];
    tope_type *types = function->is_polymorphic ? read_shapes(c->arena, text, function) : NULL;
    if (!types) continue;
    for (int i = 0; i < function->inputs.count; i++)
      TOPE_TRY(tope_check_type(&types[i], function->loc, err));
    const tope_graph *graph;
    TOPE_TRY(tope_import_function(c->arena, c->polymorphic, f, types, state, &graph, err));
    TOPE_TRY(tope_prune(c->arena, graph, &graph, err));
    TOPE_PUSH(c->arena, c->graphs, graph);
    c->listed_count++;
  }
  return TOPE_OK;
}

/* Some may suit no function, if one was chosen from among several. */
static tope_status import_saved_shapes(tope_compilation *c, tope_import_state *state,
                                       tope_error *err) {
  const char *rest = tope_module_metadata(c->module, SHAPES_KEY);
  for (const char *end; rest && (end = strchr(rest, ';')); rest = end + 1)
    TOPE_TRY(import_shapes(c, tope_copy_string(c->arena, rest, (size_t)(end - rest)), state, err));
  return TOPE_OK;
}

tope_status tope_import_listed_shapes(tope_compilation *c, tope_import_state *state,
                                      tope_error *err) {
  if (!c->options.shape_count)
    return c->polymorphic && !c->is_reference ? import_saved_shapes(c, state, err) : TOPE_OK;
  if (!c->polymorphic)
    return tope_fail(err, TOPE_INVALID, "%s: shapes were listed, but no function has a ? size",
                     c->name);
  tope_text all = {.arena = c->arena};
  for (size_t listed = 0; listed < c->options.shape_count; listed++) {
    const char *text = c->options.shapes[listed];
    int before = c->listed_count;
    TOPE_TRY(import_shapes(c, text, state, err));
    if (c->listed_count == before)
      return refuse(c, text, tope_program_functions(c->polymorphic), err);
    tope_append(&all, "%s;", text);
  }
  return tope_module_set_metadata(c->module, SHAPES_KEY, all.data, err);
}
