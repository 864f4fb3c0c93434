/* The type Trainer: a tope_trainer at which threads take turns. */
#include "native.h"

typedef struct {
  shared_object shared;
  tope_trainer *trainer;
} trainer_object;

PyTypeObject *trainer_type;

static tope_trainer *trainer_of(PyObject *object) { return ((trainer_object *)object)->trainer; }

typedef struct {
  tope_train_options options;
  size_t name_count;
} training;

#define OPTION(name) offsetof(training, options.name)
static const field training_fields[] = {
    {"optimizer", TEXT, OPTION(optimizer)},
    {"lr", REAL, OPTION(learning_rate)},
    {"momentum", REAL, OPTION(momentum)},
    {"beta1", REAL, OPTION(beta1)},
    {"beta2", REAL, OPTION(beta2)},
    {"eps", REAL, OPTION(eps)},
    {"weight_decay", REAL, OPTION(weight_decay)},
    {"clip_norm", REAL, OPTION(clip_norm)},
    {"warmup", INT64, OPTION(warmup_steps)},
    {"decay", TEXT, OPTION(decay)},
    {"decay_steps", INT64, OPTION(decay_steps)},
    {"loss", TEXT, OPTION(loss)},
    {"trainable", TEXTS, OPTION(trainable), OPTION(trainable_count)},
    {"state_names", TEXTS, OPTION(state_names), offsetof(training, name_count)},
    {"key", INT64, OPTION(key_argument)},
    {"seed", INT64, OPTION(seed)},
    {"accumulate", INT64, OPTION(accumulate)},
    {"threads", INT, OPTION(threads)},
    {"returns_gradients", SWITCH, OPTION(returns_gradients)},
    {0},
};

/* The first tensors are the state, one for each name, and the rest show what a batch is like. */
static PyObject *open_with(PyObject *request, const tope_tensor *tensors, size_t count,
                           PyObject *kept) {
  tope_model_source source;
  tope_options options;
  training t = {TOPE_TRAIN_OPTIONS_INIT};
  if (!read_model(request, &source, &options, kept) ||
      !read_fields(request, training_fields, &t, kept))
    return NULL;
  if (t.name_count > count) return raise_status(TOPE_INVALID, "expected an array for each name");
  t.options.state = tensors;
  t.options.state_count = t.name_count;
  t.options.data_count = count - t.name_count;
  tope_type *data = keep_memory(kept, t.options.data_count, sizeof *data);
  trainer_object *self = data ? (trainer_object *)new_shared(trainer_type, "trainer") : NULL;
  if (!self) return NULL;
  for (size_t i = t.name_count; i < count; i++) data[i - t.name_count] = tensors[i].type;
  t.options.data = data;

  tope_error err;
  PyThreadState *thread = PyEval_SaveThread();
  tope_status status = tope_trainer_open(&source, &options, &t.options, &self->trainer, &err);
  PyEval_RestoreThread(thread);
  if (!conclude(status, &err)) Py_CLEAR(self);
  return (PyObject *)self;
}

PyObject *open_trainer(PyObject *unused, PyObject *args) {
  (void)unused;
  PyObject *request, *arrays, *dtypes;
  if (!PyArg_ParseTuple(args, "O!O!O!", &PyDict_Type, &request, &PyTuple_Type, &arrays,
                        &PyTuple_Type, &dtypes))
    return NULL;
  tope_tensor *tensors = view_arrays(arrays, dtypes);
  PyObject *kept = tensors ? PyList_New(0) : NULL;
  PyObject *made = kept ? open_with(request, tensors, (size_t)PyTuple_Size(arrays), kept) : NULL;
  Py_XDECREF(kept);
  PyMem_Free(tensors);
  return made;
}

PyObject *join_ranks(PyObject *unused, PyObject *no_arguments) {
  (void)unused;
  (void)no_arguments;
  tope_error err;
  PyThreadState *thread = PyEval_SaveThread();
  tope_status status = tope_ranks_join(&err);
  PyEval_RestoreThread(thread);
  const tope_ranks_info *ranks = tope_describe_ranks();
  return conclude(status, &err) ? Py_BuildValue("ii", ranks->rank, ranks->count) : NULL;
}

static void release(PyObject *object) {
  tope_trainer_free(trainer_of(object));
  ((trainer_object *)object)->trainer = NULL;
}

static void deallocate(PyObject *object) {
  release(object);
  free_shared(object);
}

static PyObject *close_trainer(PyObject *object, PyObject *unused) {
  (void)unused;
  return close_shared(object, release);
}

static PyObject *step(PyObject *object, PyObject *args) {
  PyObject *arrays, *dtypes;
  if (!PyArg_ParseTuple(args, "O!O!", &PyTuple_Type, &arrays, &PyTuple_Type, &dtypes)) return NULL;
  tope_tensor *batch = view_arrays(arrays, dtypes);
  PyObject *result = NULL;
  if (batch && start_turn(object)) {
    size_t count = (size_t)PyTuple_Size(arrays);
    double loss = 0;
    tope_error err;
    PyThreadState *thread = PyEval_SaveThread();
    tope_status status = tope_trainer_step(trainer_of(object), batch, count, &loss, &err);
    PyEval_RestoreThread(thread);
    end_turn(object);
    if (conclude(status, &err)) result = PyFloat_FromDouble(loss);
  }
  PyMem_Free(batch);
  return result;
}

static PyObject *describe(PyObject *object, PyObject *unused) {
  (void)unused;
  if (!start_turn(object)) return NULL;
  const tope_trainer_info *info = tope_describe_trainer(trainer_of(object));
  PyObject *batch = PyList_New(0);
  for (size_t i = 0; batch && i < info->batch_count; i++)
    batch = append(batch, describe_type(&info->batch[i]));
  PyObject *description =
      Py_BuildValue("LNLKL", (long long)info->step, batch, (long long)info->batches_per_step,
                    (unsigned long long)info->position, (long long)info->accumulated);
  end_turn(object);
  return description;
}

static PyObject *copy_state(PyObject *object, PyObject *allocate) {
  if (!start_turn(object)) return NULL;
  const tope_trainer_info *info = tope_describe_trainer(trainer_of(object));
  tope_error err;
  PyThreadState *thread = PyEval_SaveThread();
  tope_status status = tope_trainer_fetch_state(trainer_of(object), &err);
  PyEval_RestoreThread(thread);
  PyObject *state = conclude(status, &err) ? PyList_New(0) : NULL;
  for (size_t i = 0; state && i < info->state_count; i++)
    state = append_copy(state, info->state_names[i], &info->state[i], allocate);
  end_turn(object);
  return state;
}

static tope_status apply_to_path(tope_trainer *trainer, const char *action, const char *path,
                                 tope_error *err) {
  if (strcmp(action, "resume") == 0) return tope_trainer_resume(trainer, path, err);
  if (strcmp(action, "checkpoint") == 0) return tope_trainer_checkpoint(trainer, path, err);
  if (strcmp(action, "log") == 0) return tope_trainer_write_log(trainer, path, err);
  if (strcmp(action, "plot") == 0) return tope_trainer_write_plot(trainer, path, err);
  return tope_trainer_save(trainer, path, err);
}

static PyObject *use_file(PyObject *object, PyObject *args) {
  const char *action, *path;
  if (!PyArg_ParseTuple(args, "sy", &action, &path) || !start_turn(object)) return NULL;
  tope_error err;
  PyThreadState *thread = PyEval_SaveThread();
  tope_status status = apply_to_path(trainer_of(object), action, path, &err);
  PyEval_RestoreThread(thread);
  end_turn(object);
  return conclude(status, &err) ? Py_NewRef(Py_None) : NULL;
}

static PyMethodDef methods[] = {
    {"close", close_trainer, METH_NOARGS, NULL}, {"copy_state", copy_state, METH_O, NULL},
    {"describe", describe, METH_NOARGS, NULL},   {"pause", pause_turns, METH_NOARGS, NULL},
    {"resume", resume_turns, METH_O, NULL},      {"step", step, METH_VARARGS, NULL},
    {"use_file", use_file, METH_VARARGS, NULL},  {0},
};
static PyType_Slot slots[] = {{Py_tp_methods, methods}, {Py_tp_dealloc, deallocate}, {0}};
PyType_Spec trainer_spec = {
    "tope._native.Trainer", sizeof(trainer_object), 0,
    Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION | Py_TPFLAGS_IMMUTABLETYPE, slots};
