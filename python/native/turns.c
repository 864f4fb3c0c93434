/* A ticket lock. With a plain one, a thread that calls in a loop would starve all the others. */
#include "native.h"

static void reset_turns(shared_object *s) {
  pthread_mutex_init(&s->mutex, NULL);
  pthread_cond_init(&s->changed, NULL);
  s->next_ticket = s->holder = 0;
  atomic_store(&s->serving, 0);
}

PyObject *new_shared(PyTypeObject *type, const char *noun) {
  shared_object *s = (shared_object *)PyType_GenericAlloc(type, 0);
  if (!s) return NULL;
  reset_turns(s);
  s->noun = noun;
  s->is_open = true;
  return (PyObject *)s;
}

void free_shared(PyObject *object) {
  PyTypeObject *type = Py_TYPE(object);
  PyObject_Free(object);
  Py_DECREF(type);
}

static bool has_turn(const shared_object *s) { return s->holder == PyThread_get_thread_ident(); }

static void take_turn(shared_object *s) {
  unsigned long ticket = s->next_ticket++;
  if (atomic_load(&s->serving) != ticket) {
    PyThreadState *thread = PyEval_SaveThread();
    pthread_mutex_lock(&s->mutex);
    while (atomic_load(&s->serving) != ticket) pthread_cond_wait(&s->changed, &s->mutex);
    pthread_mutex_unlock(&s->mutex);
    PyEval_RestoreThread(thread);
  }
  s->holder = PyThread_get_thread_ident();
}

void end_turn(PyObject *object) {
  shared_object *s = (shared_object *)object;
  s->holder = 0;
  pthread_mutex_lock(&s->mutex);
  atomic_fetch_add(&s->serving, 1);
  pthread_cond_broadcast(&s->changed);
  pthread_mutex_unlock(&s->mutex);
}

static bool refuse(const shared_object *s, const char *reason) {
  char message[128];
  snprintf(message, sizeof message, "the %s %s", s->noun, reason);
  raise_status(TOPE_INVALID, message);
  return false;
}

/* Python code can run in the middle of a turn: a signal handler, a finalizer, a warning's filter.
 */
static bool await_turn(shared_object *s) {
  if (has_turn(s)) return refuse(s, "cannot be used from inside one of its own calls");
  take_turn(s);
  return true;
}

bool start_turn(PyObject *object) {
  shared_object *s = (shared_object *)object;
  if (!await_turn(s)) return false;
  if (s->is_open) return true;
  end_turn(object);
  return refuse(s, "is closed");
}

PyObject *close_shared(PyObject *object, void (*release)(PyObject *object)) {
  shared_object *s = (shared_object *)object;
  if (!await_turn(s)) return NULL;
  if (s->is_open) release(object);
  s->is_open = false;
  end_turn(object);
  Py_RETURN_NONE;
}

PyObject *pause_turns(PyObject *object, PyObject *unused) {
  (void)unused;
  shared_object *s = (shared_object *)object;
  if (!has_turn(s)) {
    take_turn(s);
    s->is_paused = true;
  }
  Py_RETURN_NONE;
}

PyObject *resume_turns(PyObject *object, PyObject *in_child) {
  shared_object *s = (shared_object *)object;
  if (!has_turn(s)) Py_RETURN_NONE;
  if (in_child == Py_True) { /* The threads that were waiting are gone. */
    reset_turns(s);
    take_turn(s);
  }
  if (s->is_paused) end_turn(object);
  s->is_paused = false;
  Py_RETURN_NONE;
}
