/* tope._native: the C API for Python, on the stable ABI of 3.10. tope/_native.pyi describes it.
 *
 * It checks whatever could corrupt memory, and leaves convenience to the Python files. Functions
 * that return NULL or false have raised an exception. */
#ifndef TOPE_PYTHON_NATIVE_H
#define TOPE_PYTHON_NATIVE_H

#define Py_LIMITED_API 0x030A0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>
#include <tope.h>
#include <tope_ranks.h>
#include <tope_tank.h>

/* ---- errors.c ---- */

PyObject *raise_status(tope_status status, const char *message);
/* The library's text may be cut inside a character, or quote a file name that is not UTF-8.
 * NULL is None. */
PyObject *decode_text(const char *text);
/* The library warns while it holds locks and Python does not, so warnings wait for `conclude`. */
void keep_warning(void *user, const char *message);
/* Issues this thread's warnings, then raises the error if there is one. An exception from a
 * callback comes first. */
bool conclude(tope_status status, const tope_error *err);

/* ---- fields.c ---- */

typedef enum {
  SWITCH,
  INT,
  INT64,
  REAL,
  TEXT, /* A str, bytes or path. */
  TEXTS /* One of those, or several. */
} field_kind;

typedef struct {
  const char *name;
  field_kind kind;
  size_t offset, count_offset;
} field;

/* Fills a record from a dict, by a table that ends in {0}. A key that is absent or None leaves its
 * field alone. The list `kept` receives what the record points into. */
bool read_fields(PyObject *dict, const field *table, void *record, PyObject *kept);
/* Zeroed memory that lasts as long as `kept`. */
void *keep_memory(PyObject *kept, size_t count, size_t size);
/* Takes over `item`. Returns the list, or NULL after a failure of either. */
PyObject *append(PyObject *list, PyObject *item);

/* ---- tensors.c ---- */

/* Points `tensor` at a dense numpy array's elements, which the caller keeps alive. */
bool view_array(PyObject *array, PyObject *dtype, bool writable, tope_tensor *tensor);
/* The same for two tuples. The list is for PyMem_Free. */
tope_tensor *view_arrays(PyObject *arrays, PyObject *dtypes);
/* A new array from the Python function `allocate`, with `tensor` viewing it. */
PyObject *allocate_array(const tope_type *type, PyObject *allocate, tope_tensor *tensor);
/* As `append`, of the pair (name, new array). */
PyObject *append_copy(PyObject *list, const char *name, const tope_tensor *tensor,
                      PyObject *allocate);
PyObject *read_arrays(PyObject *unused, PyObject *args);
/* (dtype, sizes), where a size is None if only the call tells it. */
PyObject *describe_type(const tope_type *type);
PyObject *compare_arrays(PyObject *unused, PyObject *args);
PyObject *name_type(PyObject *unused, PyObject *args);

/* ---- turns.c: threads get an object in the order of asking. All of it needs the GIL. ---- */

/* What a context and a trainer start with. */
typedef struct {
  PyObject ob_base;
  const char *noun; /* For messages. */
  bool is_open, is_paused;
  pthread_mutex_t mutex;
  pthread_cond_t changed;
  unsigned long next_ticket;
  atomic_ulong serving;
  unsigned long holder; /* A thread's identity, or 0. */
} shared_object;

PyObject *new_shared(PyTypeObject *type, const char *noun);
void free_shared(PyObject *object);
/* Waits with the GIL released, and fails if the object is closed. `end_turn` follows success. */
bool start_turn(PyObject *object);
void end_turn(PyObject *object);
/* Waits for a turn, and calls `release` in it unless the object is closed already. */
PyObject *close_shared(PyObject *object, void (*release)(PyObject *object));
PyObject *pause_turns(PyObject *object, PyObject *unused);
PyObject *resume_turns(PyObject *object, PyObject *in_child);

/* ---- context.c ---- */

typedef struct {
  shared_object shared;
  PyObject *owner; /* A capsule that frees the module after its last context. */
  const tope_module *module;
  tope_context *context;
} context_object;

extern PyType_Spec context_spec;
extern PyTypeObject *context_type;
/* `owner` is a capsule of a tope_module. */
PyObject *new_context(PyObject *owner, int threads);

/* ---- open.c ---- */

/* A model and its options. They point into the dict, and into `kept`. */
bool read_model(PyObject *request, tope_model_source *source, tope_options *options,
                PyObject *kept);
PyObject *open_model(PyObject *unused, PyObject *args);

/* ---- trainer.c ---- */

extern PyType_Spec trainer_spec;
extern PyTypeObject *trainer_type;
PyObject *open_trainer(PyObject *unused, PyObject *args);
PyObject *join_ranks(PyObject *unused, PyObject *no_arguments);

/* ---- tank.c ---- */

/* The tank points into the dict of its settings. */
tope_tank *create_tank(PyObject *settings, PyObject *kept);
extern PyMethodDef tank_functions[];

/* ---- call.c ---- */

PyObject *call_function(PyObject *object, PyObject *args);

#endif
