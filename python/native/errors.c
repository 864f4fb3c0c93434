/* The library's errors and warnings, as the classes of tope/_errors.py. */
#include "native.h"

enum { MOST_WARNINGS = 8 };
static _Thread_local struct {
  int count;
  tope_error at[MOST_WARNINGS];
} pending;

PyObject *decode_text(const char *text) {
  if (!text) Py_RETURN_NONE;
  return PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "backslashreplace");
}

static bool report(const char *reporter, tope_status status, const char *message) {
  PyObject *text = decode_text(message);
  PyObject *errors = text ? PyImport_ImportModule("tope._errors") : NULL;
  PyObject *result = errors ? PyObject_CallMethod(errors, reporter, "iO", (int)status, text) : NULL;
  bool returned = result != NULL;
  Py_XDECREF(result);
  Py_XDECREF(errors);
  Py_XDECREF(text);
  return returned;
}

PyObject *raise_status(tope_status status, const char *message) {
  report("raise_status", status, message);
  return NULL;
}

void keep_warning(void *user, const char *message) {
  (void)user;
  if (pending.count == MOST_WARNINGS) return;
  snprintf(pending.at[pending.count++].message, sizeof pending.at->message, "%s", message);
}

bool conclude(tope_status status, const tope_error *err) {
  int count = pending.count;
  pending.count = 0;
  if (PyErr_Occurred()) return false;
  for (int i = 0; i < count; i++) {
    if (!report("warn", TOPE_OK, pending.at[i].message)) return false;
  }
  if (status != TOPE_OK) raise_status(status, err->message);
  return status == TOPE_OK;
}
