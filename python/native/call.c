/* Context.call: view the inputs, learn the results' sizes, have Python allocate them, and run. */
#include "native.h"

/* A tuple of new arrays for the function's results, with `outputs` viewing them. */
static PyObject *allocate_results(const tope_function *function, PyObject *allocate,
                                  tope_tensor *outputs) {
  Py_ssize_t count = (Py_ssize_t)tope_function_output_count(function);
  PyObject *results = PyTuple_New(count);
  for (Py_ssize_t i = 0; results && i < count; i++) {
    const tope_type *type = tope_function_output(function, (size_t)i);
    PyObject *array = allocate_array(type, allocate, &outputs[i]);
    if (!array || PyTuple_SetItem(results, i, array) < 0) Py_CLEAR(results);
  }
  return results;
}

static bool has_declared_types(const tope_function *function, const tope_tensor *inputs,
                               size_t count) {
  bool same = count == tope_function_input_count(function);
  for (size_t i = 0; same && i < count; i++)
    same = tope_type_equal(tope_function_input(function, i), &inputs[i].type);
  return same;
}

/* Runs Python's signal handlers, and stops the call if one raises, as Ctrl-C's does. */
static bool is_interrupted(void *thread) {
  PyEval_RestoreThread(thread);
  bool raised = PyErr_Occurred() || PyErr_CheckSignals() < 0;
  PyEval_SaveThread();
  return raised;
}

static PyObject *run(tope_context *context, const tope_function *function,
                     const tope_tensor *inputs, size_t input_count, PyObject *allocate) {
  const tope_function *special = NULL;
  tope_error err;
  /* Other types than the declared ones may need compiling. */
  PyThreadState *thread =
      has_declared_types(function, inputs, input_count) ? NULL : PyEval_SaveThread();
  tope_status status = tope_specialize(context, function, inputs, input_count, &special, &err);
  if (thread) PyEval_RestoreThread(thread);
  if (!conclude(status, &err)) return NULL;

  size_t output_count = tope_function_output_count(special);
  tope_tensor *outputs = PyMem_Calloc(output_count + 1, sizeof *outputs);
  PyObject *results = outputs ? allocate_results(special, allocate, outputs) : PyErr_NoMemory();
  if (results) {
    thread = PyEval_SaveThread();
    tope_context_set_interrupt(context, is_interrupted, thread);
    status = tope_call(context, function, inputs, input_count, outputs, output_count, &err);
    PyEval_RestoreThread(thread);
    if (!conclude(status, &err)) Py_CLEAR(results);
  }
  PyMem_Free(outputs);
  return results;
}

PyObject *call_function(PyObject *object, PyObject *args) {
  context_object *self = (context_object *)object;
  Py_ssize_t index;
  PyObject *arrays, *dtypes, *allocate;
  if (!PyArg_ParseTuple(args, "nO!O!O", &index, &PyTuple_Type, &arrays, &PyTuple_Type, &dtypes,
                        &allocate) ||
      !start_turn(object))
    return NULL;
  const tope_function *function = tope_module_function(self->module, (size_t)index);
  if (!function) raise_status(TOPE_INVALID, "expected the index of a function");
  size_t count = (size_t)PyTuple_Size(arrays);
  tope_tensor *inputs = function ? view_arrays(arrays, dtypes) : NULL;
  PyObject *results = inputs ? run(self->context, function, inputs, count, allocate) : NULL;
  PyMem_Free(inputs);
  end_turn(object);
  return results;
}
