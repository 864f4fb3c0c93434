/* The tank. Each call makes one of its own, so threads share nothing. */
#include "native.h"

/* An exception in Python's function, such as Ctrl-C's, cancels the download. */
static bool report_progress(void *report, const tope_tank_progress *p) {
  PyGILState_STATE lock = PyGILState_Ensure();
  PyObject *result =
      PyErr_Occurred()
          ? NULL
          : PyObject_CallFunction(report, "NLLdi", decode_text(p->name), (long long)p->bytes,
                                  (long long)p->total_bytes, p->bytes_per_second, (int)p->finished);
  bool goes_on = result != NULL;
  Py_XDECREF(result);
  PyGILState_Release(lock);
  return goes_on;
}

#define OPTION(name) offsetof(tope_tank_options, name)
static const field setting_fields[] = {
    {"cache", TEXT, OPTION(cache)},
    {"roots", TEXT, OPTION(roots)},
    {"offline", SWITCH, OPTION(offline)},
    {"attempts", INT, OPTION(attempts)},
    {"stall_seconds", INT, OPTION(stall_seconds)},
    {0},
};

tope_tank *create_tank(PyObject *settings, PyObject *kept) {
  tope_tank_options options = TOPE_TANK_OPTIONS_INIT;
  if (!read_fields(settings, setting_fields, &options, kept)) return NULL;
  options.on_warning = keep_warning;
  options.user = PyDict_GetItemString(settings, "on_progress");
  if (options.user) options.on_progress = report_progress;
  tope_tank *tank;
  tope_error err;
  return conclude(tope_tank_create(&options, &tank, &err), &err) ? tank : NULL;
}

static PyObject *decode_path(const char *path) {
  return PyUnicode_DecodeFSDefault(path ? path : "");
}

static PyObject *describe_entry(const tope_tank_entry *e) {
  PyObject *parameters = PyList_New(0);
  for (size_t i = 0; parameters && i < e->parameter_count; i++)
    parameters = append(parameters, decode_path(e->parameters[i]));
  PyObject *rate = e->learning_rate > 0 ? PyFloat_FromDouble(e->learning_rate) : Py_NewRef(Py_None);
  return Py_BuildValue("(NNNNNNddLNNN)NNN", decode_text(e->name), decode_text(e->description),
                       decode_text(e->signature), decode_text(e->licence), decode_text(e->source),
                       decode_text(e->function), e->rtol, e->atol, (long long)e->bytes,
                       PyBool_FromLong(e->is_cached), decode_text(e->optimizer), rate,
                       decode_path(e->folder), decode_path(e->program), parameters);
}

typedef enum { LIST, GET, GET_FILE, GET_GOLDEN, VERIFY, REMOVE } action;

typedef struct {
  action action;
  const char *name, *digest;
  /* What it gave. */
  const tope_tank_entry *entry, *const *entries;
  size_t count;
  const char *path;
} errand;

static tope_status get_golden_path(tope_tank *tank, errand *e, tope_error *err) {
  const tope_tank_entry *entry;
  tope_status status = tope_tank_get(tank, e->name, &entry, err);
  return status == TOPE_OK ? tope_tank_get_golden(tank, entry, 1, &e->path, err) : status;
}

static tope_status run_errand(tope_tank *tank, errand *e, tope_error *err) {
  switch (e->action) {
    case LIST: return tope_tank_list(tank, &e->entries, &e->count, err);
    case GET: return tope_tank_get(tank, e->name, &e->entry, err);
    case GET_FILE: return tope_tank_get_file(tank, e->name, e->digest, &e->path, err);
    case GET_GOLDEN: return get_golden_path(tank, e, err);
    case VERIFY: return tope_tank_verify(tank, e->name, err);
    default: return tope_tank_remove(tank, e->name, err);
  }
}

static PyObject *describe_outcome(const errand *e) {
  if (e->entry) return describe_entry(e->entry);
  if (e->path) return decode_path(e->path);
  if (e->action != LIST) Py_RETURN_NONE;
  PyObject *entries = PyList_New(0);
  for (size_t i = 0; entries && i < e->count; i++)
    entries = append(entries, describe_entry(e->entries[i]));
  return entries;
}

static PyObject *ask_tank(action wanted, PyObject *args) {
  errand e = {wanted, ""};
  PyObject *settings, *digest = Py_None;
  if (!PyArg_ParseTuple(args, "O!|yO", &PyDict_Type, &settings, &e.name, &digest) ||
      (digest != Py_None && !PyArg_Parse(digest, "y", &e.digest)))
    return NULL;
  PyObject *kept = PyList_New(0), *outcome = NULL;
  tope_tank *tank = kept ? create_tank(settings, kept) : NULL;
  if (tank) {
    tope_error err;
    PyThreadState *thread = PyEval_SaveThread();
    tope_status status = run_errand(tank, &e, &err);
    PyEval_RestoreThread(thread);
    if (conclude(status, &err)) outcome = describe_outcome(&e);
  }
  tope_tank_free(tank);
  Py_XDECREF(kept);
  return outcome;
}

#define ASKING(name, wanted)                                \
  static PyObject *name(PyObject *unused, PyObject *args) { \
    (void)unused;                                           \
    return ask_tank(wanted, args);                          \
  }
ASKING(list_entries, LIST)
ASKING(get_entry, GET)
ASKING(get_file, GET_FILE)
ASKING(get_golden, GET_GOLDEN)
ASKING(verify_entry, VERIFY)
ASKING(remove_entry, REMOVE)

static PyObject *takes(PyObject *unused, PyObject *args) {
  (void)unused;
  const char *model;
  return PyArg_ParseTuple(args, "y", &model) ? PyBool_FromLong(tope_tank_takes(model)) : NULL;
}

PyMethodDef tank_functions[] = {
    {"tank_list", list_entries, METH_VARARGS, NULL},
    {"tank_get", get_entry, METH_VARARGS, NULL},
    {"tank_get_file", get_file, METH_VARARGS, NULL},
    {"tank_get_golden", get_golden, METH_VARARGS, NULL},
    {"tank_verify", verify_entry, METH_VARARGS, NULL},
    {"tank_remove", remove_entry, METH_VARARGS, NULL},
    {"tank_takes", takes, METH_VARARGS, NULL},
    {0},
};
