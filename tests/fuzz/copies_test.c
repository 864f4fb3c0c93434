/* Cut and changed copies of real models. Each is opened, through optimising and planning, and then
 * called, in a process of its own with 2 GB of memory. TOPE_TEST_COPIES sets their number. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/hash.h"
#include "fuzz.h"
#include "support/support.h"

enum { USUAL_COPIES = 100, LARGEST_MODEL = 4 << 20, ROOM_TO_GROW = 4 << 10 };
enum { SECONDS_TO_OPEN = 20, MICROSECONDS_TO_CALL = 30000, COMPILED_ONE_IN = 25 };
/* A copy's exit status. A sanitizer's is 1. */
enum { REFUSED = 10, OUT_OF_MEMORY, OPENED };

/* Patterns, from the repository's root and from the corpus's. */
typedef struct {
  const char *own, *corpus;
} originals;

static void end_call(int signal) {
  (void)signal;
  _exit(OPENED);
}

/* A changed loop may rightly never end, so a call is given only a moment. */
static void call_briefly(const tope_module *module) {
  const tope_function *function = tope_module_function(module, 0), *special;
  signal(SIGPROF, end_call);
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_usec = MICROSECONDS_TO_CALL}, NULL);
  tope_context *context;
  tope_arrays *inputs = new_arrays(), *outputs = new_arrays();
  if (!function || tope_context_create(module, 1, &context, NULL)) return;
  size_t count = tope_function_input_count(function);
  for (size_t i = 0; i < count; i++) {
    tope_type type = *tope_function_input(function, i);
    for (int axis = 0; axis < type.rank; axis++) {
      if (type.dims[axis] == TOPE_DYNAMIC) type.dims[axis] = 2;
    }
    if (tope_arrays_add_zeros(inputs, &type, NULL)) return;
  }
  if (tope_specialize(context, function, tope_arrays_tensors(inputs), count, &special, NULL))
    return;
  for (size_t i = 0; i < tope_function_output_count(special); i++) {
    if (tope_arrays_add_zeros(outputs, tope_function_output(special, i), NULL)) return;
  }
  tope_call(context, function, tope_arrays_tensors(inputs), count, tope_arrays_tensors(outputs),
            tope_arrays_count(outputs), NULL);
}

static int try_copy(tope_bytes copy, bool compiles) {
  for (const int *fault = (const int[]){SIGSEGV, SIGBUS, SIGFPE, SIGILL, 0}; *fault; fault++)
    signal(*fault, SIG_DFL); /* cmocka would go on with the next test. */
  limit_memory(2000000000);
  setrlimit(RLIMIT_CPU, &(struct rlimit){SECONDS_TO_OPEN, SECONDS_TO_OPEN});
  if (!compiles) setenv("PATH", "/nonexistent", 1), unsetenv("TOPE_CC");
  tope_module *module;
  tope_error err;
  tope_status status = tope_module_open_memory(copy.data, copy.size, "copy", NULL, &module, &err);
  if (status == TOPE_NO_MEMORY) return OUT_OF_MEMORY;
  if (status == TOPE_INVALID || status == TOPE_UNSUPPORTED) return REFUSED;
  if (status != TOPE_OK) return fprintf(stderr, "%s\n", err.message), 1;
  call_briefly(module);
  return OPENED;
}

static int status_of(tope_bytes copy, bool compiles) {
  fflush(NULL);
  pid_t child = fork();
  if (!child) _exit(try_copy(copy, compiles));
  int status;
  assert_int_equal(waitpid(child, &status, 0), child);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static tope_status try_copies(tope_arena *arena, void *state, tope_error *err) {
  const originals *paths = state;
  const char *wanted = getenv("TOPE_TEST_COPIES");
  int copies = wanted ? (int)strtol(wanted, NULL, 10) : USUAL_COPIES;
  int outcomes[OPENED + 1] = {0}, findings = 0;
  fuzz_seeds models = {0};
  TOPE_TRY(read_seeds(arena, source_path("."), paths->own, LARGEST_MODEL, &models, err));
  TOPE_TRY(read_seeds(arena, corpus_root(), paths->corpus, LARGEST_MODEL, &models, err));
  if (!models.count) return tope_fail(err, TOPE_INVALID, "found no model");
  char *data = test_memory(LARGEST_MODEL + ROOM_TO_GROW, 1);
  for (int i = 0; i < copies; i++) {
    tope_bytes model = models.at[tope_mix(2, (uint64_t)i) % (uint64_t)models.count];
    bool is_text = !memchr(memcpy(data, model.data, model.size), '\0', model.size);
    size_t size = model.size;
    for (uint64_t change = 0; size == model.size && memcmp(data, model.data, size) == 0; change++)
      size = mutate(data, size, size + ROOM_TO_GROW, is_text, tope_mix((uint64_t)i, change));
    int status = status_of((tope_bytes){data, size, false}, (i + 1) % COMPILED_ONE_IN == 0);
    if (status >= REFUSED && status <= OPENED) {
      outcomes[status]++;
      continue;
    }
    const char *path = built_path(format_text("copy-%d-of-%d", i, models.count));
    TOPE_TRY(tope_write_file(arena, path, data, size, err));
    printf("%s ended with status %d\n", path, status);
    findings++;
  }
  printf("%d copies of %d models: %d opened, %d refused, %d out of memory, %d findings\n", copies,
         models.count, outcomes[OPENED], outcomes[REFUSED], outcomes[OUT_OF_MEMORY], findings);
  if (!findings && outcomes[OPENED] && outcomes[REFUSED]) return TOPE_OK;
  return tope_fail(err, TOPE_MISMATCH, "expected some to open, some refusals, and no finding");
}

TEST(no_damaged_model_crashes_or_hangs) {
  originals models = {
      "{tank/*,examples/*,examples/*/*,tests/programs/*/*,tests/*/data}/*.{mlir,tflite,tope}",
      "{torch-exports/*,jax-programs/*,models-2022/*,workloads/*,training/*,conformance/exports,"
      "conformance/tflite/*}/*.{mlir,mlirbc,bc,tflite,jaxexport}"};
  MUST(tope_with_arena(try_copies, &models, &err));
}

/* These have the ops that real models lack. */
TEST(no_damaged_test_of_an_op_crashes_or_hangs) {
  originals tests = {
      "tests/{programs/*,programs/*/*,kernels/models}/*.{mlir,tflite}",
      "conformance/{iree/*,stablehlo/interpret*,tflite-int16-ops/*}/*.{mlir,tflite}"};
  MUST(tope_with_arena(try_copies, &tests, &err));
}
