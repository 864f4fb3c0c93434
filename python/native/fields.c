/* The C API's records of options, from Python's dicts. */
#include "native.h"

PyObject *append(PyObject *list, PyObject *item) {
  if (!item || PyList_Append(list, item) < 0) Py_CLEAR(list);
  Py_XDECREF(item);
  return list;
}

/* Takes over `object`, and returns it borrowed. */
static PyObject *keep(PyObject *kept, PyObject *object) {
  bool is_kept = object && PyList_Append(kept, object) == 0;
  Py_XDECREF(object);
  return is_kept ? object : NULL;
}

void *keep_memory(PyObject *kept, size_t count, size_t size) {
  size_t bytes = (count + 1) * size;
  PyObject *memory = keep(kept, PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)bytes));
  return memory ? memset(PyByteArray_AsString(memory), 0, bytes) : NULL;
}

static bool read_text(PyObject *value, const char **text, PyObject *kept) {
  PyObject *bytes = NULL;
  if (!PyUnicode_FSConverter(value, (void *)&bytes) || !keep(kept, bytes)) return false;
  *text = PyBytes_AsString(bytes);
  return true;
}

static bool read_texts(PyObject *value, const char ***texts, size_t *count, PyObject *kept) {
  bool is_one =
      PyUnicode_Check(value) || PyBytes_Check(value) || PyObject_HasAttrString(value, "__fspath__");
  PyObject *items = keep(kept, is_one ? PyTuple_Pack(1, value) : PySequence_Tuple(value));
  if (!items) return false;
  *count = (size_t)PyTuple_Size(items);
  *texts = (const char **)keep_memory(kept, *count, sizeof **texts);
  for (size_t i = 0; *texts && i < *count; i++) {
    if (!read_text(PyTuple_GetItem(items, (Py_ssize_t)i), *texts + i, kept)) return false;
  }
  return *texts != NULL;
}

static bool read_field(PyObject *value, const field *f, char *record, PyObject *kept) {
  void *place = record + f->offset;
  switch (f->kind) {
    case SWITCH: /* Not by its truth, for which "no" would mean yes. */
      *(bool *)place = PyObject_RichCompareBool(value, Py_True, Py_EQ) > 0;
      return *(bool *)place ||
             (!PyErr_Occurred() && PyObject_RichCompareBool(value, Py_False, Py_EQ) > 0);
    case INT: return PyArg_Parse(value, "i", place) && *(int *)place >= 0;
    case INT64: return (*(int64_t *)place = PyLong_AsLongLong(value)) >= 0;
    case REAL: return (*(double *)place = PyFloat_AsDouble(value)) >= 0;
    case TEXT: return read_text(value, (const char **)place, kept);
    case TEXTS:
      return read_texts(value, (const char ***)place, (size_t *)(record + f->count_offset), kept);
  }
  return false;
}

static void refuse_field(PyObject *value, const field *f) {
  static const char *const kinds[] = {
      "True or False",         "a whole number of 0 or more", "a whole number of 0 or more",
      "a number of 0 or more", "a string or a path",          "strings or paths"};
  if (PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_Exception)) return;
  PyErr_Clear();
  PyObject *message =
      PyUnicode_FromFormat("%s: expected %s, found %.80A", f->name, kinds[f->kind], value);
  const char *text = message ? PyUnicode_AsUTF8AndSize(message, NULL) : NULL;
  if (text) raise_status(TOPE_INVALID, text);
  Py_XDECREF(message);
}

bool read_fields(PyObject *dict, const field *table, void *record, PyObject *kept) {
  for (const field *f = table; f->name; f++) {
    PyObject *value = PyDict_GetItemString(dict, f->name);
    if (!value || value == Py_None || read_field(value, f, record, kept)) continue;
    refuse_field(value, f);
    return false;
  }
  return true;
}
