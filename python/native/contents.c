/* The extension's table of contents. */
#include "native.h"

static PyMethodDef functions[] = {
    {"open_model", open_model, METH_VARARGS, NULL},
    {"open_trainer", open_trainer, METH_VARARGS, NULL},
    {"join_ranks", join_ranks, METH_NOARGS, NULL},
    {"read_arrays", read_arrays, METH_VARARGS, NULL},
    {"compare", compare_arrays, METH_VARARGS, NULL},
    {"name_type", name_type, METH_VARARGS, NULL},
    {0},
};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "tope._native", NULL, -1, functions};

static bool add_type(PyObject *native, PyType_Spec *spec, PyTypeObject **type) {
  *type = (PyTypeObject *)PyType_FromSpec(spec);
  return *type && PyModule_AddType(native, *type) == 0;
}

TOPE_API PyObject *PyInit__native(void) {
  PyObject *native = PyModule_Create(&definition);
  if (!native) return NULL;
  if (!add_type(native, &context_spec, &context_type) ||
      !add_type(native, &trainer_spec, &trainer_type) ||
      PyModule_AddFunctions(native, tank_functions) < 0 ||
      PyModule_AddStringConstant(native, "version", tope_version()) < 0)
    Py_CLEAR(native);
  return native;
}
