/* What test programs share. A helper that cannot do its job fails the test. Whatever a helper
 * returns or changes (text, files, modules, variables) lasts until the end of the test. */
#ifndef TOPE_TESTS_SUPPORT_H
#define TOPE_TESTS_SUPPORT_H

#include <glob.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tope.h"

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))
/* A list of strings that ends in NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* ---- lifetime.c ---- */

/* TEST(name) { ... } defines a test and adds it to the program, whose `main` is in main.c. */
#define TEST(name)                                                                     \
  static void name(void **state);                                                      \
  __attribute__((constructor)) static void add_##name(void) { add_test(#name, name); } \
  static void name(__attribute__((unused)) void **state)

void add_test(const char *name, CMUnitTestFunction test);
/* Calls release(resource) when the test ends, latest first. */
void at_test_end(void (*release)(void *resource), void *resource);
void end_test(void);
/* Unlike cmocka's fail_msg, this is known not to return. */
_Noreturn void fail_test(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
/* Zeroed memory. */
void *test_memory(size_t count, size_t size);
char *format_text(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
struct tope_arena *test_arena(void);
/* Sets an environment variable; NULL unsets it. */
void set_variable(const char *name, const char *value);

/* Whether TOPE_TEST_WHOLE asks for all of each large suite, as CI does. */
bool is_whole_run(void);

#define assert_contains(text, part) assert_contains_at(text, part, __FILE__, __LINE__)
void assert_contains_at(const char *text, const char *part, const char *file, int line);

/* ---- files.c ---- */

typedef struct {
  char *data; /* Followed by a NUL. */
  size_t size;
} file_content;

/* A path in a folder that is this test's own, and empty at first. */
const char *temp_path(const char *name);
const char *temp_folder(const char *name);
/* Each returns temp_path(name). Arrays are as parse_arrays takes them, and make an npz file. */
const char *write_temp(const char *name, const char *text);
const char *write_temp_bytes(const char *name, const void *data, size_t size);
const char *write_gzipped(const char *name, file_content content);
const char *write_arrays(const char *name, const char *const *specs);
file_content read_whole(const char *path);
bool file_exists(const char *path);
/* Counts hidden entries too. */
int count_entries(const char *folder);
/* At least one path must match the pattern, which may hold {a,b}. */
const glob_t *find_paths(const char *pattern);
/* A path from the root of the repository. */
const char *source_path(const char *relative);
/* $TOPE_CORPUS, else ../shared; NULL if it is absent. */
const char *corpus_root(void);
/* A path in the corpus. Skips the test if it is absent. */
const char *corpus_path(const char *relative);
/* Tests share one kernel cache in the build folder, unless they call this. Returns the folder. */
const char *use_empty_cache(void);

/* From here on, any attempt to build kernels fails. */
void forbid_compiling(void);
/* From here on, the machine seems to have no compiler, nor any other program on the PATH. */
void hide_compilers(void);

/* ---- command.c: no shell is involved ---- */

typedef struct {
  int status; /* 128 + N if signal N ended it. */
  const char *out, *err;
} outcome;

const char *tope_command(void);
/* A file of the build folder. */
const char *built_path(const char *name);
/* words[0] is looked up on the PATH. Standard input is the file `input`, or empty if NULL. */
outcome run_program(const char *const *words, const char *input);
#define run_tope(...) run_program(WORDS(tope_command(), __VA_ARGS__), NULL)
/* Runs `tope`, and fails the test unless it exits with this status. */
#define expect_exit(status, ...) expect_exit_of(status, WORDS(tope_command(), __VA_ARGS__))
outcome expect_exit_of(int status, const char *const *words);
/* The path of a program on the PATH, or NULL. */
const char *find_on_path(const char *name);

/* ---- models.c ---- */

/* Fails the test with the error's message unless the call, which may use `&err`, succeeds. */
#define MUST(call)                                                                  \
  do {                                                                              \
    tope_error err = {TOPE_OK, ""};                                                 \
    if ((call) != TOPE_OK) fail_test("%s:%d: %s", __FILE__, __LINE__, err.message); \
  } while (0)

typedef struct {
  tope_module *module;
  const tope_function *function;
  tope_context *context;
} test_model;

tope_options on_device(const char *device);
/* Both choose the default function. Messages call the text "test.mlir". */
test_model compile_text(const char *mlir, tope_options options);
test_model open_model_file(const char *path, tope_options options);
/* Takes over a module that is already open. `function` may be NULL. */
test_model adopt_module(tope_module *module, const char *function);
/* The same model with a context of its own. */
test_model with_threads(test_model model, int threads);

/* How many of the function's kernels have this in their name. */
int count_kernels(test_model model, const char *part);

tope_arrays *new_arrays(void);
tope_arrays *read_arrays(const char *path);
/* As --input takes them: parse_arrays(WORDS("2xf32=1 2", "@x.npy")). NULL gives no arrays. */
tope_arrays *parse_arrays(const char *const *specs);
/* Floats in [-2, 2) and integers in [-8, 8), or [0, 16) if unsigned. */
tope_arrays *random_inputs(const tope_function *function, uint64_t seed);
/* The next of a repeatable series in [0, 1). */
double next_random(uint64_t *seed);
void *array_data(const tope_arrays *arrays, size_t index);

/* The outputs lie between guard bytes, which are checked, and start out as garbage. */
const tope_tensor *call_model(test_model model, const tope_arrays *inputs);
/* The same, after checking that 1, 2 and 5 threads give the same bits. */
const tope_tensor *call_on_any_threads(test_model model, const tope_arrays *inputs);
/* The inputs give exactly these results. Both are as parse_arrays takes them. */
void assert_call_gives(test_model model, const char *const *inputs, const char *const *results);
/* The call must fail. */
tope_error call_error(test_model model, const tope_arrays *inputs);
/* `what` starts the message of a failure. */
void assert_tensors_close(const char *what, const tope_tensor *actual, const tope_tensor *expected,
                          size_t count, double rtol, double atol);

/* The file holds just these arrays, as parse_arrays takes them. */
void assert_file_holds(const char *path, const char *const *specs, double rtol);
/* In units in the last place. Infinite if they differ in sign, or in being NaN or infinite. */
double ulps_between(float actual, double exact);

/* On `cpu` and on `reference`, the inputs give these results, within `tolerance` both relative and
 * absolute: assert_results(mlir, WORDS("2xf32=1 2"), WORDS("f32=3"), 0). */
void assert_results(const char *mlir, const char *const *inputs, const char *const *results,
                    double tolerance);
/* On random inputs `cpu`, fused and not, agrees with `reference`. */
void assert_matches_reference(const char *mlir, double tolerance);
/* Compiling fails with this status, and a message that holds each of the parts. */
void assert_refused(const char *mlir, tope_status status, const char *const *parts);
/* The names for TOPE_ISA that this machine can run, ending in NULL. */
const char *const *host_isas(void);

#endif
