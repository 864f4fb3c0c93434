/* The type Context: a tope_context with a share in its module. Threads take turns at it. */
#include "native.h"

PyTypeObject *context_type;

PyObject *new_context(PyObject *owner, int threads) {
  context_object *self = (context_object *)new_shared(context_type, "module");
  if (!self) return NULL;
  self->owner = Py_NewRef(owner);
  self->module = PyCapsule_GetPointer(owner, NULL);
  tope_context *context = NULL;
  tope_error err;
  PyThreadState *thread = PyEval_SaveThread();
  tope_status status = tope_context_create(self->module, threads, &context, &err);
  PyEval_RestoreThread(thread);
  if (status == TOPE_OK) self->context = context;
  if (!conclude(status, &err)) Py_CLEAR(self);
  return (PyObject *)self;
}

static void release(PyObject *object) {
  context_object *self = (context_object *)object;
  tope_context_free(self->context);
  self->context = NULL;
  Py_CLEAR(self->owner);
}

static void deallocate(PyObject *object) {
  release(object);
  free_shared(object);
}

static PyObject *close_context(PyObject *object, PyObject *unused) {
  (void)unused;
  return close_shared(object, release);
}

static PyObject *reset(PyObject *object, PyObject *unused) {
  (void)unused;
  context_object *self = (context_object *)object;
  if (!start_turn(object)) return NULL;
  tope_context_reset(self->context);
  end_turn(object);
  Py_RETURN_NONE;
}

static PyObject *save(PyObject *object, PyObject *args) {
  context_object *self = (context_object *)object;
  const char *path;
  if (!PyArg_ParseTuple(args, "y", &path) || !start_turn(object)) return NULL;
  tope_error err;
  PyThreadState *thread = PyEval_SaveThread();
  tope_status status = tope_module_save(self->module, path, &err);
  PyEval_RestoreThread(thread);
  end_turn(object);
  return conclude(status, &err) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *clone_context(PyObject *object, PyObject *args) {
  context_object *self = (context_object *)object;
  int threads;
  if (!PyArg_ParseTuple(args, "i", &threads) || !start_turn(object)) return NULL;
  PyObject *made = new_context(self->owner, threads);
  end_turn(object);
  return made;
}

static PyObject *find(PyObject *object, PyObject *args) {
  context_object *self = (context_object *)object;
  const char *name;
  if (!PyArg_ParseTuple(args, "z", &name) || !start_turn(object)) return NULL;
  const tope_function *function = NULL;
  tope_error err;
  tope_status status = tope_module_find(self->module, name, &function, &err);
  size_t index = 0;
  while (status == TOPE_OK && tope_module_function(self->module, index) != function) index++;
  end_turn(object);
  return conclude(status, &err) ? PyLong_FromSize_t(index) : NULL;
}

static PyObject *list_tensors(const tope_function *function,
                              const tope_type *(*type_at)(const tope_function *, size_t),
                              const char *(*name_at)(const tope_function *, size_t)) {
  PyObject *tensors = PyList_New(0);
  for (size_t i = 0; tensors && type_at(function, i); i++) {
    tensors = append(tensors, Py_BuildValue("NN", describe_type(type_at(function, i)),
                                            decode_text(name_at(function, i))));
  }
  return tensors;
}

static PyObject *list_functions(const tope_module *module) {
  PyObject *functions = PyList_New(0);
  const tope_function *f;
  for (size_t i = 0; functions && (f = tope_module_function(module, i)); i++) {
    functions = append(
        functions, Py_BuildValue("NNN", decode_text(tope_function_name(f)),
                                 list_tensors(f, tope_function_input, tope_function_input_name),
                                 list_tensors(f, tope_function_output, tope_function_output_name)));
  }
  return functions;
}

static PyObject *list_metadata(const tope_module *module) {
  PyObject *entries = PyList_New(0);
  const char *key;
  for (size_t i = 0; entries && (key = tope_module_metadata_key(module, i)); i++) {
    entries = append(entries, Py_BuildValue("NN", decode_text(key),
                                            decode_text(tope_module_metadata(module, key))));
  }
  return entries;
}

static PyObject *describe(PyObject *object, PyObject *unused) {
  (void)unused;
  context_object *self = (context_object *)object;
  if (!start_turn(object)) return NULL;
  const tope_module_info *info = tope_describe_module(self->module);
  PyObject *description = Py_BuildValue(
      "NNsii", list_functions(self->module), list_metadata(self->module), info->device,
      tope_context_threads(self->context), (int)info->has_elided_weights);
  end_turn(object);
  return description;
}

static PyMethodDef methods[] = {
    {"call", call_function, METH_VARARGS, NULL}, {"clone", clone_context, METH_VARARGS, NULL},
    {"close", close_context, METH_NOARGS, NULL}, {"describe", describe, METH_NOARGS, NULL},
    {"find", find, METH_VARARGS, NULL},          {"pause", pause_turns, METH_NOARGS, NULL},
    {"reset", reset, METH_NOARGS, NULL},         {"resume", resume_turns, METH_O, NULL},
    {"save", save, METH_VARARGS, NULL},          {0},
};
static PyType_Slot slots[] = {{Py_tp_methods, methods}, {Py_tp_dealloc, deallocate}, {0}};
PyType_Spec context_spec = {
    "tope._native.Context", sizeof(context_object), 0,
    Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION | Py_TPFLAGS_IMMUTABLETYPE, slots};
