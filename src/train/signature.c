/* Shares a function's arguments out among the state, the key and the batch. */
#include <inttypes.h>

#include "formats/formats.h"
#include "train/trainer.h"

int64_t tope_role_of_argument(const tope_trainer *t, int argument) {
  int64_t key = t->options.key_argument;
  return argument == key ? -1 : argument - (key >= 0 && argument > key);
}

static void fill_sizes(tope_type *declared, const tope_type *found) {
  for (int axis = 0; axis < declared->rank && declared->rank == found->rank; axis++) {
    if (declared->dims[axis] < 0) declared->dims[axis] = found->dims[axis];
  }
}

static tope_status check_counts(const tope_train_options *o, const tope_signature *function,
                                tope_error *err) {
  int count = function->inputs.count;
  if (o->key_argument >= count)
    return tope_fail_at(err, TOPE_INVALID, function->loc,
                        "there is no argument %" PRId64 " for the key; it takes %d",
                        o->key_argument, count);
  size_t needed = (size_t)count - (o->key_argument >= 0) + (o->loss != NULL);
  bool is_known = o->data_count || o->loss;
  if (o->state_count + (o->loss != NULL) <= needed &&
      (!is_known || o->state_count + o->data_count == needed))
    return TOPE_OK;
  return tope_fail_at(err, TOPE_INVALID, function->loc,
                      "expected %zu arrays for its arguments%s; found %zu of state and %zu of data",
                      needed, o->loss ? " and the targets" : "", o->state_count, o->data_count);
}

/* The array of the state that has this name; -1 if there is none. */
static int find_state(const tope_train_options *o, const char *name) {
  for (size_t i = 0; name && o->state_names && i < o->state_count; i++) {
    if (o->state_names[i] && tope_equal(o->state_names[i], name)) return (int)i;
  }
  return -1;
}

/* A saved module may name its inputs. Where the state has an array of the right name for each of
 * its arguments, the names count and not the order. */
static void order_state_by_name(tope_trainer *t, tope_module *module,
                                const tope_signature *function) {
  tope_train_options *o = &t->options;
  const tope_function named = {.module = module, .name = function->name};
  tope_tensor *state = TOPE_NEW(module->arena, tope_tensor, o->state_count);
  const char **names = TOPE_NEW(module->arena, const char *, o->state_count);
  bool *is_taken = TOPE_NEW(module->arena, bool, o->state_count);
  for (int i = 0; i < function->inputs.count; i++) {
    int64_t role = tope_role_of_argument(t, i);
    if (role < 0 || (size_t)role >= o->state_count) continue;
    int found = find_state(o, tope_function_input_name(&named, (size_t)i));
    if (found < 0 || is_taken[found]) return;
    is_taken[found] = true;
    state[role] = o->state[found];
    names[role] = o->state_names[found];
  }
  o->state = state;
  o->state_names = names;
}

tope_status tope_settle_training_inputs(void *trainer, tope_compilation *c,
                                        const tope_signature *function, tope_type *inputs,
                                        tope_error *err) {
  const tope_train_options *o = &((tope_trainer *)trainer)->options;
  TOPE_TRY(check_counts(o, function, err));
  order_state_by_name(trainer, c->module, function);
  for (size_t i = 0; i < o->data_count; i++) TOPE_TRY(tope_check_type(&o->data[i], NULL, err));
  for (int i = 0; i < function->inputs.count; i++) {
    int64_t role = tope_role_of_argument(trainer, i);
    tope_type *type = &inputs[i];
    if (role < 0) {
      if (type->dtype == TOPE_U32 && type->rank == 1 && (type->dims[0] == 2 || type->dims[0] == 4))
        continue;
      return tope_fail_at(err, TOPE_INVALID, function->loc,
                          "argument %d: expected a JAX key, 2xui32 or 4xui32; found %s", i,
                          TOPE_TYPE_TEXT(type));
    }
    if ((size_t)role < o->state_count) {
      const tope_tensor *given = &o->state[role];
      TOPE_TRY(tope_check_tensor(given, err));
      fill_sizes(type, &given->type);
      if (tope_type_equal(type, &given->type)) continue;
      return tope_fail_at(err, TOPE_INVALID, function->loc,
                          "array %" PRId64 " of the state: expected %s, found %s", role,
                          TOPE_TYPE_TEXT(type), TOPE_TYPE_TEXT(&given->type));
    }
    if (type->rank && type->dims[0] < 0 && o->batch_size) type->dims[0] = o->batch_size;
    if ((size_t)role == o->state_count && type->rank && o->batch_size &&
        type->dims[0] != o->batch_size)
      return tope_fail_at(err, TOPE_INVALID, function->loc,
                          "it takes %s, so the batch size cannot be %" PRId64, TOPE_TYPE_TEXT(type),
                          o->batch_size);
    if (o->data_count) fill_sizes(type, &o->data[(size_t)role - o->state_count]);
  }
  return TOPE_OK;
}
