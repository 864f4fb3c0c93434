/* numpy arrays as tensors, through numpy's array interface. Unlike the buffer protocol it is open
 * to the stable ABI of 3.10 and to bfloat16, and unlike numpy's C API it needs no header. */
#include "native.h"

/* What the capsule `__array_struct__` points to. */
typedef struct {
  int two;
  int rank;
  char kind;
  int element_bytes;
  int flags;
  Py_intptr_t *shape, *strides;
  void *data;
} array_interface;
enum { ROW_MAJOR = 0x1, ALIGNED = 0x100, NATIVE_ORDER = 0x200, WRITABLE = 0x400 };

static bool read_dtype(PyObject *number, tope_dtype *dtype) {
  long code = PyLong_AsLong(number);
  if (code >= TOPE_BOOL && code <= TOPE_F4E2M1FN) {
    *dtype = (tope_dtype)code;
    return true;
  }
  if (!PyErr_Occurred()) raise_status(TOPE_INVALID, "expected the number of an element type");
  return false;
}

static const char *find_fault(const array_interface *array, tope_dtype dtype, bool writable) {
  int needed = ROW_MAJOR | ALIGNED | NATIVE_ORDER | (writable ? WRITABLE : 0);
  if (array->two != 2 || (array->flags & needed) != needed || array->kind == 'O')
    return "expected a dense, aligned array of numbers";
  if (array->rank > TOPE_MAX_RANK) return "expected an array of at most 16 axes";
  if ((size_t)array->element_bytes != tope_type_bytes(&(tope_type){.dtype = dtype}))
    return "expected an array whose elements have the size of their type";
  return NULL;
}

bool view_array(PyObject *array, PyObject *dtype, bool writable, tope_tensor *tensor) {
  *tensor = (tope_tensor){0};
  if (!read_dtype(dtype, &tensor->type.dtype)) return false;
  static PyObject *attribute; /* Only an interned name is found in Python's lookup cache. */
  if (!attribute) attribute = PyUnicode_InternFromString("__array_struct__");
  PyObject *capsule = attribute ? PyObject_GetAttr(array, attribute) : NULL;
  const array_interface *found = capsule ? PyCapsule_GetPointer(capsule, NULL) : NULL;
  const char *fault = found ? find_fault(found, tensor->type.dtype, writable) : NULL;
  if (fault) {
    raise_status(TOPE_INVALID, fault);
  } else if (found) {
    tensor->data = found->data;
    tensor->type.rank = found->rank;
    for (int axis = 0; axis < found->rank; axis++) tensor->type.dims[axis] = found->shape[axis];
  }
  Py_XDECREF(capsule);
  return found && !fault;
}

tope_tensor *view_arrays(PyObject *arrays, PyObject *dtypes) {
  Py_ssize_t count = PyTuple_Size(arrays);
  tope_tensor *tensors = PyMem_Calloc((size_t)count + 1, sizeof *tensors);
  if (!tensors) PyErr_NoMemory();
  for (Py_ssize_t i = 0; tensors && i < count; i++) {
    PyObject *dtype = PyTuple_GetItem(dtypes, i);
    if (dtype && view_array(PyTuple_GetItem(arrays, i), dtype, false, &tensors[i])) continue;
    PyMem_Free(tensors);
    return NULL;
  }
  return tensors;
}

PyObject *allocate_array(const tope_type *type, PyObject *allocate, tope_tensor *tensor) {
  PyObject *described = describe_type(type);
  PyObject *array = described ? PyObject_CallObject(allocate, described) : NULL;
  if (array && !view_array(array, PyTuple_GetItem(described, 0), true, tensor)) Py_CLEAR(array);
  Py_XDECREF(described);
  if (!array || tope_type_equal(type, &tensor->type)) return array;
  Py_DECREF(array);
  return raise_status(TOPE_INVALID, "expected a new array of the type that was asked for");
}

PyObject *append_copy(PyObject *list, const char *name, const tope_tensor *tensor,
                      PyObject *allocate) {
  tope_tensor copy;
  PyObject *array = allocate_array(&tensor->type, allocate, &copy);
  size_t bytes = tope_type_bytes(&tensor->type);
  if (array && bytes) memcpy(copy.data, tensor->data, bytes);
  return append(list, array ? Py_BuildValue("NN", decode_text(name), array) : NULL);
}

PyObject *read_arrays(PyObject *unused, PyObject *args) {
  (void)unused;
  const char *path;
  PyObject *allocate;
  if (!PyArg_ParseTuple(args, "yO", &path, &allocate)) return NULL;
  tope_arrays *arrays = NULL;
  tope_error err;
  PyThreadState *thread = PyEval_SaveThread();
  tope_status status = tope_arrays_create(&arrays, &err);
  if (status == TOPE_OK) status = tope_arrays_read(arrays, path, &err);
  PyEval_RestoreThread(thread);
  PyObject *list = conclude(status, &err) ? PyList_New(0) : NULL;
  for (size_t i = 0; list && i < tope_arrays_count(arrays); i++)
    list =
        append_copy(list, tope_arrays_name(arrays, i), tope_arrays_tensors(arrays) + i, allocate);
  tope_arrays_free(arrays);
  return list;
}

PyObject *describe_type(const tope_type *type) {
  PyObject *sizes = PyTuple_New(type->rank);
  for (int axis = 0; sizes && axis < type->rank; axis++) {
    int64_t size = type->dims[axis];
    PyObject *item = size == TOPE_DYNAMIC ? Py_NewRef(Py_None) : PyLong_FromLongLong(size);
    if (!item || PyTuple_SetItem(sizes, axis, item) < 0) Py_CLEAR(sizes);
  }
  return Py_BuildValue("iN", (int)type->dtype, sizes);
}

PyObject *name_type(PyObject *unused, PyObject *args) {
  (void)unused;
  PyObject *dtype, *sizes;
  tope_type type = {0};
  if (!PyArg_ParseTuple(args, "OO!", &dtype, &PyTuple_Type, &sizes) ||
      !read_dtype(dtype, &type.dtype))
    return NULL;
  if (PyTuple_Size(sizes) > TOPE_MAX_RANK)
    return raise_status(TOPE_INVALID, "expected a type of at most 16 axes");
  for (; type.rank < PyTuple_Size(sizes); type.rank++) {
    PyObject *size = PyTuple_GetItem(sizes, type.rank);
    type.dims[type.rank] = size == Py_None ? TOPE_DYNAMIC : PyLong_AsLongLong(size);
    if (PyErr_Occurred()) return NULL;
  }
  return decode_text(tope_name_type(&type).text);
}

PyObject *compare_arrays(PyObject *unused, PyObject *args) {
  (void)unused;
  PyObject *arrays[2], *dtypes[2];
  double rtol, atol;
  tope_tensor actual, expected;
  if (!PyArg_ParseTuple(args, "OOOOdd", &arrays[0], &dtypes[0], &arrays[1], &dtypes[1], &rtol,
                        &atol) ||
      !view_array(arrays[0], dtypes[0], false, &actual) ||
      !view_array(arrays[1], dtypes[1], false, &expected))
    return NULL;
  tope_difference difference;
  tope_error err;
  PyThreadState *thread = PyEval_SaveThread();
  tope_status status = tope_compare(&actual, &expected, rtol, atol, &difference, &err);
  PyEval_RestoreThread(thread);
  return conclude(status, &err) ? PyFloat_FromDouble(difference.largest_error) : NULL;
}
