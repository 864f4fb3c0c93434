/* Opening a model: from a file, memory or the tank; as it is, or as its gradient. */
#include "native.h"

#define OPTION(name) offsetof(tope_options, name)
static const field option_fields[] = {
    {"device", TEXT, OPTION(device)},
    {"function", TEXT, OPTION(function)},
    {"parameters", TEXTS, OPTION(parameters), OPTION(parameter_count)},
    {"dump", TEXT, OPTION(dump_directory)},
    {"no_fuse", SWITCH, OPTION(no_fuse)},
    {"deny_ops", TEXT, OPTION(deny_ops)},
    {"target", TEXT, OPTION(targets)},
    {"shapes", TEXTS, OPTION(shapes), OPTION(shape_count)},
    {"weights", TEXT, OPTION(weights)},
    {"tf32", SWITCH, OPTION(tf32)},
    {"arch", TEXT, OPTION(architecture)},
    {"require_native", SWITCH, OPTION(require_native)},
    {"trust_native_code", SWITCH, OPTION(trust_native_code)},
    {0},
};

bool read_model(PyObject *request, tope_model_source *source, tope_options *options,
                PyObject *kept) {
  static const field source_fields[] = {{"model", TEXT, offsetof(tope_model_source, name)}, {0}};
  *source = (tope_model_source){.name = ""};
  *options = (tope_options)TOPE_OPTIONS_INIT;
  options->on_warning = keep_warning;
  PyObject *content = PyDict_GetItemString(request, "data");
  char *data = NULL;
  Py_ssize_t size = 0;
  if (content && content != Py_None && PyBytes_AsStringAndSize(content, &data, &size) < 0)
    return false;
  source->data = data;
  source->size = (size_t)size;
  return read_fields(request, source_fields, source, kept) &&
         read_fields(request, option_fields, options, kept);
}

typedef struct {
  tope_model_source source;
  tope_options options;
  tope_tank *tank; /* If not NULL, the source names one of its entries. */
  size_t *by;      /* If not NULL, the inputs to differentiate by. */
  size_t by_count;
  int threads;
  const char **metadata, **input_names, **output_names; /* Metadata is a key, a value, a key... */
  size_t metadata_count, input_count, output_count;
} opening;

#define OPENING(name) offsetof(opening, name)
static const field opening_fields[] = {
    {"threads", INT, OPENING(threads)},
    {"metadata", TEXTS, OPENING(metadata), OPENING(metadata_count)},
    {"input_names", TEXTS, OPENING(input_names), OPENING(input_count)},
    {"output_names", TEXTS, OPENING(output_names), OPENING(output_count)},
    {0},
};

static bool read_inputs(PyObject *tuple, opening *o, PyObject *kept) {
  Py_ssize_t count = PyTuple_Size(tuple);
  o->by = count < 0 ? NULL : keep_memory(kept, (size_t)count, sizeof *o->by);
  for (; o->by && (Py_ssize_t)o->by_count < count && !PyErr_Occurred(); o->by_count++)
    o->by[o->by_count] = PyLong_AsSize_t(PyTuple_GetItem(tuple, (Py_ssize_t)o->by_count));
  return !PyErr_Occurred();
}

static tope_status open_source(const opening *o, tope_module **module, tope_error *err) {
  const tope_model_source *source = &o->source;
  if (o->by) return tope_module_open_gradient(source, &o->options, o->by, o->by_count, module, err);
  if (source->data)
    return tope_module_open_memory(source->data, source->size, source->name, &o->options, module,
                                   err);
  if (!o->tank) return tope_module_open(source->name, &o->options, module, err);
  const tope_tank_entry *entry;
  tope_status status = tope_tank_get(o->tank, source->name, &entry, err);
  return status == TOPE_OK ? tope_tank_open_module(o->tank, entry, &o->options, module, err)
                           : status;
}

/* Names come from Python's functions, which make modules of one function. */
static tope_status annotate(const opening *o, tope_module *module, tope_error *err) {
  tope_status status = TOPE_OK;
  for (size_t i = 0; i + 1 < o->metadata_count && status == TOPE_OK; i += 2)
    status = tope_module_set_metadata(module, o->metadata[i], o->metadata[i + 1], err);
  const tope_function *f = tope_module_function(module, 0);
  if (status != TOPE_OK || !f) return status;
  return tope_module_set_names(
      module, f, o->input_count == tope_function_input_count(f) ? o->input_names : NULL,
      o->output_count == tope_function_output_count(f) ? o->output_names : NULL, err);
}

static void free_module(PyObject *capsule) {
  tope_module_free(PyCapsule_GetPointer(capsule, NULL));
}

static PyObject *open_context(const opening *o) {
  tope_module *module = NULL;
  tope_error err;
  PyThreadState *thread = PyEval_SaveThread();
  tope_status status = open_source(o, &module, &err);
  if (status == TOPE_OK) status = annotate(o, module, &err);
  PyEval_RestoreThread(thread);
  PyObject *owner = conclude(status, &err) ? PyCapsule_New(module, NULL, free_module) : NULL;
  if (!owner) tope_module_free(module);
  PyObject *context = owner ? new_context(owner, o->threads) : NULL;
  Py_XDECREF(owner);
  return context;
}

PyObject *open_model(PyObject *unused, PyObject *args) {
  (void)unused;
  PyObject *request, *settings, *by;
  if (!PyArg_ParseTuple(args, "O!OO", &PyDict_Type, &request, &settings, &by)) return NULL;
  opening o = {0};
  PyObject *kept = PyList_New(0);
  bool is_read = kept && read_model(request, &o.source, &o.options, kept) &&
                 read_fields(request, opening_fields, &o, kept) &&
                 (by == Py_None || read_inputs(by, &o, kept));
  if (is_read && settings != Py_None) is_read = (o.tank = create_tank(settings, kept)) != NULL;
  PyObject *context = is_read ? open_context(&o) : NULL;
  tope_tank_free(o.tank);
  Py_XDECREF(kept);
  return context;
}
