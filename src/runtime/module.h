/* A compiled module, as the runtime sees it: for each function a list of steps over buffers.
 * Nothing here knows of MLIR, the IR or C compilers, and a step names buffers, never addresses. */
#ifndef TOPE_RUNTIME_MODULE_H
#define TOPE_RUNTIME_MODULE_H

#include "base/file.h"
#include "kernels/tuned.h"
#include "runtime/driver.h"

typedef enum {
  TOPE_IN_ARENA,
  TOPE_IN_ARGUMENT,
  TOPE_IN_RESULT,
  TOPE_IN_CONSTANT,
  TOPE_IN_GLOBAL, /* Kept by the context between calls. */
  TOPE_IN_SIZES   /* The step's own table. */
} tope_space;

typedef struct {
  tope_space space;
  int index;      /* Which argument, result, constant or global. */
  int64_t offset; /* In bytes. */
} tope_buffer;

/* A step lists the buffers that it writes first, except where its kind says otherwise. */
typedef enum {
  TOPE_STEP_GENERATED,
  TOPE_STEP_TUNED,
  TOPE_STEP_COPY,
  TOPE_STEP_ASSERT, /* Reads one boolean. */
  TOPE_STEP_JUMP,
  TOPE_STEP_EVALUATE, /* The results of a program in the IR, then its arguments. */
  /* On a GPU, in place of the first two. These are never saved. */
  TOPE_STEP_LAUNCH,
  TOPE_STEP_MATMUL /* By the driver's library. */
} tope_step_kind;

typedef struct {
  int64_t rows, columns, column_step;
  double cost; /* Roughly the cycles of the whole step. */
} tope_grid;

/* Goes on at another step, if what it reads says so. */
typedef struct {
  enum {
    TOPE_ALWAYS,
    TOPE_IF_TRUE,
    TOPE_IF_FALSE,
    TOPE_UNLESS_EQUAL, /* An i32, to `value`. */
    TOPE_FOR_ROUNDS    /* On a GPU: back, until `value` rounds have run. It reads nothing. */
  } when;
  int value, target;
} tope_jump;

static inline bool tope_jump_is_taken(const tope_jump *jump, const void *read) {
  if (jump->when == TOPE_ALWAYS) return true;
  if (jump->when == TOPE_UNLESS_EQUAL) return *(const int32_t *)read != jump->value;
  return (*(const uint8_t *)read != 0) == (jump->when == TOPE_IF_TRUE);
}

typedef struct {
  const void *data;
  size_t bytes;
} tope_blob;

typedef struct {
  tope_step_kind kind;
  tope_kernel_info info;
  TOPE_LIST(tope_buffer) buffers;
  const char *symbol; /* Of the generated kernel or epilogue; may be NULL. */
  const char *text;   /* An assert's message, or the program to evaluate. */
  union {
    tope_grid grid;
    tope_tuned tuned;
    int64_t copied_bytes;
    tope_status failure;
    tope_jump jump;
    struct {
      tope_launch launch;
      tope_device_kernel *kernel;
    };
    tope_device_matmul matmul;
    char parameters[sizeof(tope_tuned)]; /* The largest, to be saved as bytes. */
  };
  const int64_t *sizes; /* What a generic kernel reads in place of numbers. */
  int size_count;
  /* Found when the module is linked. */
  tope_generated *generated;
  const void *program;
} tope_step;

struct tope_function {
  const tope_module *module;
  const char *name;
  const char *place; /* "file:line:column: func.func @name", to start messages with. */
  TOPE_LIST(tope_type) inputs, outputs;
  /* With `?` sizes, if it can be specialised for other inputs. */
  TOPE_LIST(tope_type) other_inputs;
  TOPE_LIST(const char *) globals; /* Each starts as the weight of that name. */
  TOPE_LIST(tope_step) steps;
  tope_function_info info;
  bool is_polymorphic; /* It has `?` sizes and no steps, and is specialised at each call. */
  const tope_function *general; /* What a specialisation was made from. */
};

/* A prepared weight that a specialisation may ask for. The key says how it was made. */
typedef struct {
  tope_blob key, value;
} tope_keyed_constant;

/* A context's part on a GPU; see device/session.h. */
typedef struct tope_session tope_session;
typedef struct {
  tope_status (*get_ready)(tope_context *context, const tope_function *function, tope_error *err);
  tope_status (*call)(tope_context *context, const tope_function *function,
                      const tope_tensor *inputs, const tope_tensor *outputs, tope_error *err);
  tope_status (*fetch_globals)(tope_session *session, const void *host, tope_error *err);
  void (*note_written)(tope_session *session, const void *host);
} tope_device_services;

/* What the full library lends to the runtime. */
typedef struct {
  tope_status (*evaluate)(const tope_module *module, const void *program, void *const *buffers,
                          tope_error *err);
  /* The function for inputs of these types, which lasts until it is released. */
  tope_status (*specialize)(const tope_function *function, const tope_tensor *inputs,
                            const tope_function **special, tope_error *err);
  void (*release)(const tope_function *special);

  const tope_device_services *devices;
} tope_services;

typedef struct {
  const char *key, *value;
} tope_metadata;

struct tope_module {
  tope_arena *arena; /* Owns everything, the module included. */
  tope_module_info info;
  const char *program; /* The portable text that the rest was compiled from. */
  tope_weights *weights;
  TOPE_LIST(tope_function *) functions; /* Specialisations to listed shapes come last. */
  const tope_function *chosen; /* By the options, from among several that were loaded; or NULL. */
  TOPE_LIST(tope_metadata) metadata;
  const tope_custom_call *custom_calls;
  size_t custom_call_count;
  const tope_services *services; /* NULL in the run-only library, as are the next two. */
  const tope_options *options;
  struct tope_family *family; /* Its specialisations, if any function is polymorphic. */

  const tope_device *device; /* NULL on the CPU. */
  tope_device_memory **device_constants;
  tope_map sent_constants; /* Its own, and its specialisations'. */

  /* What depends on the CPU. */
  tope_isa isa;
  tope_blob code;                   /* A shared library, or a GPU's kernels; may be empty. */
  tope_blob generic_code, patterns; /* For the polymorphic functions. */
  TOPE_LIST(void *) libraries;
  TOPE_LIST(tope_blob) constants;
  TOPE_LIST(tope_keyed_constant) shared_constants;
};

/* An empty module in a new family of arenas, or NULL. */
tope_module *tope_new_module(void);

/* Fills in what module->info says of the weights and the code. */
void tope_complete_info(tope_module *module);

/* Makes a function of a loaded module its default. `name` may be NULL. */
tope_status tope_choose_function(tope_module *module, const char *name, tope_error *err);

/* Whether the tensors, as many as the function takes, have its very types. */
bool tope_takes_exactly(const tope_function *function, const tope_tensor *inputs);

/* ---- options.c ---- */

/* `options` may be NULL, or from an earlier version. */
tope_status tope_copy_options(const tope_options *options, tope_options *copy, tope_error *err);
/* NULL does. */
bool tope_names_the_cpu(const char *device);
/* Whether machine code may be taken from there. */
bool tope_trusts(const tope_options *options, const tope_model_source *source);

/* ---- link.c ---- */

/* Adds a shared library to the module's. */
tope_status tope_load_library(tope_module *module, tope_blob code, tope_error *err);
/* NULL if none of its libraries has the symbol. */
tope_generated *tope_find_kernel(const tope_module *module, const char *symbol);
/* Finds the kernel of each of the module's steps among the libraries of `owner`. */
tope_status tope_link_steps(tope_module *module, const tope_module *owner, tope_error *err);

#endif
