/* The `tope` command. It uses nothing of the library but its public headers. */
#ifndef TOPE_CLI_CLI_H
#define TOPE_CLI_CLI_H

/* In a build without jansson it ends the command, and otherwise it does nothing. */
void refuse_json(void);
#define TOPE_ON_READING_JSON refuse_json
#include <jansson.h>

#include "tope.h"
#include "tope_ranks.h"
#include "tope_tank.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define TRY(call)                           \
  do {                                      \
    tope_status status_ = (call);           \
    if (status_ != TOPE_OK) return status_; \
  } while (0)

/* ---- support.c: the command, unlike the library, ends when memory runs out ---- */

typedef struct {
  const char **at;
  size_t count;
} strings;

void *allocate(size_t count, size_t size);
/* The text lives until the command ends. */
const char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
void append_string(strings *list, const char *text);
tope_status fail(tope_error *err, tope_status status, const char *pattern, ...)
    __attribute__((format(printf, 3, 4)));
/* With control characters replaced, for a terminal. */
const char *printable(const char *text);
/* Any bytes as a JSON string; a number, or its name if it is not finite. */
json_t *json_text(const char *text);
json_t *json_number(double value);
const char *format_bytes(double bytes);
/* As in "1 row" and "2 rows". */
const char *count_of(size_t count, const char *noun);
double seconds_now(void);

/* ---- flags.c ---- */

/* Bits, so that a flag can name the commands that take it. */
enum {
  RUN = 1,
  COMPILE = 2,
  CHECK = 4,
  BENCH = 8,
  INSPECT = 16,
  TEST = 32,
  TRAIN = 64,
  DEVICES = 128,
  TANK_LIST = 256,
  TANK_GET = 512,
  TANK_ADD = 1024,
  TANK_OTHER = 2048,
  TANK = TANK_LIST | TANK_GET | TANK_ADD | TANK_OTHER
};

typedef struct {
  const char *sha256, *md5, *to, *description, *licence, *source, *csv;
  long attempts, stall_seconds, golden_stride;
  bool offline, all, goldens;
  const tope_tank_entry *entry; /* Set by find_model, if MODEL came from the tank. */
} tank_flags;

typedef struct {
  const char *data, *state, *optimizer, *decay, *loss, *save, *checkpoint, *log, *plot;
  strings trainable;
  double rate, momentum, weight_decay, beta1, beta2, eps; /* Negative if not given. */
  double clip_norm;
  long steps, batch_size, warmup, decay_steps, checkpoint_every, seed, accumulate;
  long key; /* Negative if not given. */
  bool shuffle, check_fusion;
} train_flags;

typedef struct {
  int command; /* For the tank, only the bit of its action, once that is known. */
  strings operands, inputs, outputs, expected_outputs, parameters, shapes;
  const char *function, *device, *golden, *dump, *deny_ops, *grad, *targets, *architecture,
      *weights;
  double rtol, atol; /* Negative if not given. */
  double seconds;
  long threads, iterations;
  bool zeros_by_default; /* Set by the command. */
  bool no_fuse, tf32, require_native, profile, donate, locate, verbose, json, help;
  train_flags train;
  tank_flags tank;
} flags;

tope_status parse_flags(int command, int count, char **words, flags *f, tope_error *err);
void print_flags(int command);
void free_flags(flags *f);

/* ---- ranks.c ---- */

bool is_first_rank(void);
bool has_other_ranks(void);
tope_status leave_printing_to_first_rank(tope_error *err);
/* Puts this rank's number for each {rank} in the flags that name inputs and outputs. */
tope_status name_own_files(flags *f, tope_error *err);
/* Every rank calls these two. Results that they all have are printed and saved only once. */
tope_status choose_reporters(const flags *f, const tope_arrays *results, bool *reports,
                             tope_error *err);
bool all_ranks_go_on(bool wish);

/* ---- case_folder.c ---- */

typedef struct {
  const char *folder; /* NULL if the model has none. */
  strings encodings;  /* The paths of the model; the first is the one to run. */
  /* The flags', where those give them. */
  const char *function;
  double rtol, atol;

  int64_t golden_stride; /* As in a tank entry. */
} case_folder;

bool is_folder(const char *path);
bool is_regular_file(const char *path);
/* Of regular files only. */
bool is_same_file(const char *a, const char *b);
/* `ending` is such as ".npz". Case does not count. */
bool has_ending(const char *path, const char *ending);
/* The folder's entries in order, without the hidden ones. */
tope_status list_folder(const char *folder, strings *paths, tope_error *err);
/* `extension` is such as "mlir", and may be followed by .gz. */
bool has_extension(const char *path, const char *extension);
bool is_case_folder(const char *path);
/* `path` is a case folder, or a model whose inputs and goldens may lie beside it. */
tope_status read_case(const flags *f, const char *path, case_folder *c, tope_error *err);
void prefer_flags(const flags *f, case_folder *c);
/* False for standard input and for a pipe. */
bool can_read_again(const case_folder *c);
/* The path of "inputs" or "golden_out" for a call, counted from 1; NULL if there is none. */
const char *case_file(const case_folder *c, const char *stem, int call);
/* Refuses such a file whose number is past `calls`, since a gap would leave it unread. */
tope_status expect_no_later_file(const case_folder *c, const char *stem, int calls,
                                 tope_error *err);

/* ---- model.c ---- */

typedef struct {
  tope_module *module;
  const tope_function *function;
  const tope_function *special; /* The function at the inputs' sizes. */
  tope_context *context;
  tope_arrays *inputs, *outputs;
  tope_tensor *results; /* If not NULL, calls write these, of which some are inputs. */
} model;

/* Each leaves the model ready for close_model, even if it fails. A NULL function compiles all. */
tope_status open_module(const flags *f, const char *path, const char *function, model *m,
                        tope_error *err);
/* Also chooses the function, and makes a context. */
tope_status open_model(const flags *f, const case_folder *c, const char *path, model *m,
                       tope_error *err);
/* From --input; else from `file`, which may be NULL; else zeros, if the flags say so. Also makes
 * room for the outputs. */
tope_status load_inputs(const flags *f, const char *file, model *m, tope_error *err);
tope_options options_of(const flags *f, const char *function);
tope_status call_model(const model *m, tope_error *err);
/* Opens the model again as `twin`, with other flags, and calls it on the inputs of `m`. */
tope_status call_twin(const flags *f, const case_folder *c, const model *m, model *twin,
                      tope_error *err);
/* The flags for the same model on the reference evaluator. */
flags for_reference(const flags *f);
bool has_unknown_size(const tope_type *type);
/* Whether some input has one. */
bool is_dynamic(const tope_function *function);
void close_model(model *m);

/* ---- results.c ---- */

/* As IREE prints it, and as --input takes it: 2x2xf32=[1 2][3 4]. */
void print_tensor(const tope_tensor *tensor);
json_t *describe_tensor(const tope_tensor *tensor, bool with_values);
/* Whether --output suits so many results. */
tope_status check_destinations(strings paths, size_t results, tope_error *err);
tope_status save_results(strings paths, const tope_arrays *results, tope_error *err);

/* ---- test_parts.c ---- */

typedef struct {
  tope_model_source *at;
  size_t count, capacity;
  size_t bytes; /* Of text that was read for them. */
} programs;

/* Adds the file's programs: itself, or the parts between its lines of `// -----`. Each has `path`
 * itself as its name. The caller frees their data. */
void add_programs(programs *list, const char *path);

/* ---- check.c ---- */

/* Compares every output, and raises *largest_error to the largest seen. */
tope_status compare_outputs(const case_folder *c, const model *m, const tope_arrays *expected,
                            double *largest_error, tope_error *err);
/* Makes each of the case's calls that has a golden, and counts them. */
tope_status check_goldens(const flags *f, const case_folder *c, model *m, int *calls,
                          double *largest_error, tope_error *err);
/* Compares the outputs with --expected_output. */
tope_status check_expected(const flags *f, const case_folder *c, const model *m,
                           double *largest_error, tope_error *err);
/* The file's arrays, in the outputs' types where it does not name its own. The caller frees them,
 * even after a failure. */
tope_status read_golden(const model *m, const char *path, tope_arrays **golden, tope_error *err);

/* ---- tank_model.c ---- */

/* read_case for the first operand. A tank entry or a URL is fetched, and the flags then name its
 * folder and its weights. */
tope_status find_model(flags *f, case_folder *c, tope_error *err);
tope_status open_entry(const tope_tank_entry *entry, tope_options options, model *m,
                       tope_error *err);
void close_tank(void);

/* ---- tank_check.c ---- */

tope_status compare_with_sample(const case_folder *c, const model *m, const char *path,
                                double *largest_error, tope_error *err);
/* If the model is an entry with losses.npy, trains it against them, and adds that to *against. */
tope_status check_training(const flags *f, const case_folder *c, const char **against,
                           double *largest_error, tope_error *err);

/* ---- The commands. With --json they fill `report` and print nothing. ---- */

typedef struct {
  const flags *flags;
  case_folder source; /* Of the one model, for the commands that take one. */
  model model;        /* Closed after the command. */
  json_t *report;
  int signal;          /* The one that stopped the command, or 0. */
  bool shares_outcome; /* Every rank ends with the same message, which rank 0 prints. */
} invocation;

typedef tope_status command(invocation *it, tope_error *err);
command run_command, devices_command, compile_command, check_command, bench_command,
    inspect_command, test_command, train_command, tank_command, check_all_command,
    bench_many_command;

/* ---- profile.c ---- */

/* Reports each kernel's time. */
void report_kernels(invocation *it, const tope_function *function, const double *seconds);

#endif
