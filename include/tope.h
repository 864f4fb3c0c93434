/* Tope: compile a machine-learning model to native code and run it.
 *
 * A module is a compiled model. Any number of threads may share it. A context holds the memory and
 * threads that calls need, and serves one call at a time.
 *
 * Functions that can fail return a status and describe the cause in `err`, which may be NULL; an
 * object that they were to make is then NULL. The library never prints, exits or aborts. Every
 * `*_free` accepts NULL. Unless a comment says otherwise, no other pointer may be NULL, and none is
 * kept after the call.
 *
 * A program built with these headers works with every later library. A record that starts with its
 * `size`, or that the library owns, may gain fields at its end; the other records never change.
 * Enums keep their values, and may gain more. */
#ifndef TOPE_H
#define TOPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TOPE_API __attribute__((visibility("default")))
#define TOPE_VERSION "0.1.0"

/* The version of the library in use, which may be newer than TOPE_VERSION. */
TOPE_API const char *tope_version(void);

/* ---- Errors ---- */

typedef enum tope_status {
  TOPE_OK = 0,
  TOPE_MISMATCH = 1,    /* A comparison, or a check inside a test program, failed. */
  TOPE_INVALID = 2,     /* A model, file or argument is wrong, or past a limit. */
  TOPE_ENVIRONMENT = 3, /* The disk, the device or the C compiler failed. */
  TOPE_UNSUPPORTED = 4, /* The input may be right, but Tope cannot run it. */
  TOPE_NO_MEMORY = 5,
  TOPE_ASSERTION = 6,  /* An assert in the model rejected this call's inputs. */
  TOPE_INTERRUPTED = 7 /* The application asked for the call to stop. */
} tope_status;

typedef struct tope_error {
  tope_status status;
  char message[1024]; /* One line, with no control characters. */
} tope_error;

/* ---- Tensors ---- */

#define TOPE_MAX_RANK 16

typedef enum tope_dtype {
  TOPE_BOOL = 0, /* One byte; anything but 0 is true. */
  TOPE_I8 = 1,
  TOPE_I16 = 2,
  TOPE_I32 = 3,
  TOPE_I64 = 4,
  TOPE_U8 = 5,
  TOPE_U16 = 6,
  TOPE_U32 = 7,
  TOPE_U64 = 8,
  TOPE_F16 = 9,
  TOPE_BF16 = 10,
  TOPE_F32 = 11,
  TOPE_F64 = 12,
  TOPE_C64 = 13, /* Two f32: the real part, then the imaginary. */
  TOPE_C128 = 14,
  /* The rest take a byte each, and use its low bits, as numpy's ml_dtypes stores them. */
  TOPE_I2 = 15,
  TOPE_I4 = 16,
  TOPE_U2 = 17,
  TOPE_U4 = 18,
  TOPE_F8E5M2 = 19,
  TOPE_F8E4M3 = 20,
  TOPE_F8E4M3FN = 21,
  TOPE_F8E5M2FNUZ = 22,
  TOPE_F8E4M3FNUZ = 23,
  TOPE_F8E4M3B11FNUZ = 24,
  TOPE_F8E3M4 = 25,
  TOPE_F8E8M0FNU = 26,
  TOPE_F6E2M3FN = 27,
  TOPE_F6E3M2FN = 28,
  TOPE_F4E2M1FN = 29
} tope_dtype;

/* In a function's signature, a size that is known only at the call. */
#define TOPE_DYNAMIC (-1)

typedef struct tope_type {
  tope_dtype dtype;
  int32_t rank;
  int64_t dims[TOPE_MAX_RANK];
} tope_type;

/* Dense row-major elements, aligned to their own size. A tensor does not own its data. */
typedef struct tope_tensor {
  tope_type type;
  void *data;
  int32_t device; /* Where `data` lives. 0 is the host's memory. */
} tope_tensor;

/* A type as text, such as "1x128xi64". */
typedef struct tope_type_name {
  char text[TOPE_MAX_RANK * 21 + 16];
} tope_type_name;

/* These two are for types with no TOPE_DYNAMIC size. */
TOPE_API int64_t tope_type_count(const tope_type *type);
TOPE_API size_t tope_type_bytes(const tope_type *type);
TOPE_API bool tope_type_equal(const tope_type *a, const tope_type *b);
TOPE_API tope_type_name tope_name_type(const tope_type *type);

/* ---- Modules ---- */

typedef struct tope_module tope_module;
typedef struct tope_function tope_function; /* Lives as long as its module. */

/* A function of the application's, for `stablehlo.custom_call @name`. It fills the outputs, or
 * returns a failure with its message in `err`. `config` is the call's backend_config: a string as
 * it is, a dictionary as a JSON object, or else "". Several contexts may run it at once. */
typedef struct tope_custom_call {
  const char *name;
  tope_status (*run)(void *user, const char *config, const tope_tensor *inputs, size_t input_count,
                     const tope_tensor *outputs, size_t output_count, tope_error *err);
  void *user;
} tope_custom_call;

/* Start from TOPE_OPTIONS_INIT. Zero or NULL selects each default. */
typedef struct tope_options {
  size_t size;          /* sizeof(tope_options), so that fields can be added. */
  const char *device;   /* "cpu" (default), "reference", "cuda[:N]", "opencl[:N]" or "gpu". */
  const char *function; /* The only one that is needed; default: every public one. */
  const char *const *parameters; /* Paths of safetensors or npz files; later ones win. */
  size_t parameter_count;
  const char *dump_directory; /* Receives the IR after each pass and the generated source. */
  /* Also called when the module is saved or specialised, on the thread that does so. It must not
   * use the module, and `user` must outlive that. */
  void (*on_warning)(void *user, const char *message);
  void *user;
  bool no_fuse;           /* One kernel for each op. */
  bool require_native;    /* Fail, rather than run slowly, where there is no C compiler. */
  bool trust_native_code; /* Load a saved module's machine code, whatever the file's name. */
  const tope_custom_call *custom_calls; /* Copied; each `user` must outlive the module. */
  size_t custom_call_count;
  const char *deny_ops; /* Ops that get a kernel each, as in "stablehlo.exp,add,dropout". */
  const char *targets;  /* The CPUs that tope_module_save stores code for, as in "avx2,avx512". */
  /* Sizes to compile ahead where a function has `?`. Each is a call's, as in "4x128,4x128". A saved
   * module keeps its own unless these replace them. */
  const char *const *shapes;
  size_t shape_count;
  bool tf32; /* On CUDA, cuBLASLt may round the operands of f32 matmuls to 11 significant bits. */
  /* The CUDA GPU to compile for, as in "sm_90". Where there is no such GPU, the module can be saved
   * and inspected, but not run. */
  const char *architecture;
  /* "bf16" or "int8" stores large f32 matrices so, and tells on_warning their error. */
  const char *weights;
} tope_options;

#define TOPE_OPTIONS_INIT                                                                      \
  {                                                                                            \
    sizeof(tope_options), NULL, NULL, NULL, 0, NULL, NULL, NULL, false, false, false, NULL, 0, \
        NULL, NULL, NULL, 0, false, NULL, NULL                                                 \
  }

/* Compiles a model or loads a saved module, told apart by content. "-" is standard input.
 * Machine code is taken only from a file named *.tope; any other saved module is rebuilt from the
 * program inside it. `options` may be NULL. */
TOPE_API tope_status tope_module_open(const char *path, const tope_options *options,
                                      tope_module **module, tope_error *err);
/* The same from memory, which is not needed after the call. Messages call the model `name`. */
TOPE_API tope_status tope_module_open_memory(const void *data, size_t size, const char *name,
                                             const tope_options *options, tope_module **module,
                                             tope_error *err);

/* A file; or, if `data` is not NULL, memory that messages call `name`. */
typedef struct tope_model_source {
  const char *name;
  const void *data;
  size_t size;
} tope_model_source;

/* Opens several small models with one run of the C compiler. Where modules[i] is NULL, errors[i]
 * says why. `options` and `errors` may be NULL. */
TOPE_API void tope_module_open_many(const tope_model_source *sources, size_t count,
                                    const tope_options *options, tope_module **modules,
                                    tope_error *errors);
/* Writes the file whole or not at all. Other threads may go on calling the module meanwhile. */
TOPE_API tope_status tope_module_save(const tope_module *module, const char *path, tope_error *err);
/* The same, and then tope_module_free, even after a failure. The weights are released as they are
 * written, so a large model is not in memory beside the system's copy of its file. */
TOPE_API tope_status tope_module_save_and_free(tope_module *module, const char *path,
                                               tope_error *err);
/* Free the module's contexts first. */
TOPE_API void tope_module_free(tope_module *module);

TOPE_API size_t tope_module_function_count(const tope_module *module);
TOPE_API const tope_function *tope_module_function(const tope_module *module, size_t index);
/* A NULL name finds the only function, else "main", else "forward". */
TOPE_API tope_status tope_module_find(const tope_module *module, const char *name,
                                      const tope_function **function, tope_error *err);

/* Queries by index return NULL past the end. */
TOPE_API const char *tope_function_name(const tope_function *function);
TOPE_API size_t tope_function_input_count(const tope_function *function);
TOPE_API size_t tope_function_output_count(const tope_function *function);
TOPE_API const tope_type *tope_function_input(const tope_function *function, size_t index);
TOPE_API const tope_type *tope_function_output(const tope_function *function, size_t index);
/* The function at each of the sizes that were compiled ahead, by the option `shapes`. */
TOPE_API const tope_function *tope_function_specialization(const tope_function *function,
                                                           size_t index);

/* ---- Metadata: text that is saved with a module. Set it before threads share the module. ---- */

/* Copies both. Keys that start with "tope." are Tope's own. */
TOPE_API tope_status tope_module_set_metadata(tope_module *module, const char *key,
                                              const char *value, tope_error *err);
/* NULL if there is no such key. Keys, values and names live as long as the module. */
TOPE_API const char *tope_module_metadata(const tope_module *module, const char *key);
TOPE_API const char *tope_module_metadata_key(const tope_module *module, size_t index);
/* Each list has a name for every input, or every output. A list or a name may be NULL. */
TOPE_API tope_status tope_module_set_names(tope_module *module, const tope_function *function,
                                           const char *const *inputs, const char *const *outputs,
                                           tope_error *err);
/* Such as "params.dense.w", for a leaf of a Python function's arguments. NULL if it has none. */
TOPE_API const char *tope_function_input_name(const tope_function *function, size_t index);
TOPE_API const char *tope_function_output_name(const tope_function *function, size_t index);

/* ---- Calls ---- */

typedef struct tope_context tope_context;

/* 0 threads means the physical cores that the process may use. Results do not depend on it. */
TOPE_API tope_status tope_context_create(const tope_module *module, int threads,
                                         tope_context **context, tope_error *err);
TOPE_API int tope_context_threads(const tope_context *context);
TOPE_API void tope_context_free(tope_context *context);

/* A context keeps the model's globals from call to call. This restores their first values. */
TOPE_API void tope_context_reset(tope_context *context);

/* For a function with TOPE_DYNAMIC sizes, the function that a call on inputs of these types runs:
 * its outputs have known sizes. It lasts until the context specialises again, here or in a call.
 * A TFLite function may take other sizes than it shows, likewise. Any other function is its own
 * specialisation. Only the inputs' types are read. */
TOPE_API tope_status tope_specialize(tope_context *context, const tope_function *function,
                                     const tope_tensor *inputs, size_t input_count,
                                     const tope_function **special, tope_error *err);

/* The caller owns every buffer. Outputs must have the function's types, and must not overlap each
 * other. One may be the very buffer of an input, which is then donated: the results are the same,
 * and the input is lost. After a failure the outputs are unspecified, the globals are as they were,
 * and the context is usable. */
TOPE_API tope_status tope_call(tope_context *context, const tope_function *function,
                               const tope_tensor *inputs, size_t input_count,
                               const tope_tensor *outputs, size_t output_count, tope_error *err);
/* Whether the output is an input with some elements replaced, as a key/value cache is. Donating
 * that input to it then saves copying the rest. Ask a specialisation, if the function has `?`
 * sizes. */
TOPE_API bool tope_function_donor(const tope_function *function, size_t output, size_t *input);
/* During later calls, `should_stop` is asked about every 50 ms, between kernels and on the calling
 * thread; if it says yes, the call fails with TOPE_INTERRUPTED. A function with globals always runs
 * to its end, and a loop over small tensors is one kernel. NULL turns it off. */
TOPE_API void tope_context_set_interrupt(tope_context *context, bool (*should_stop)(void *user),
                                         void *user);
/* Later calls store each kernel's time in seconds[kernel], summed over a loop's rounds, up to
 * `count`. The context keeps the pointer; NULL turns it off. */
TOPE_API void tope_context_profile(tope_context *context, double *seconds, size_t count);

/* ---- Looking inside. The module owns these records, and later versions may extend them. ---- */

typedef struct tope_module_info {
  const char *device;
  const char *isa;
  bool compiled; /* False where ops run on the evaluator for want of a C compiler. */
  size_t weight_count;
  size_t code_bytes;
  bool has_elided_weights; /* The exporter left them out, so results mean nothing. */
} tope_module_info;

typedef struct tope_weight_info {
  const char *name;
  tope_type type;
  bool bound; /* False until a parameter file supplies it. */
} tope_weight_info;

typedef struct tope_function_info {
  size_t kernel_count;
  size_t check_count; /* The `check.*` ops of a self-checking test. */
  size_t arena_bytes;
  double flops;
} tope_function_info;

typedef struct tope_kernel_info {
  const char *name;
  const char *location; /* file:line:column of the op that it came from. */
  double flops;
  double bytes;    /* Read and written, each once. */
  bool falls_back; /* The GPU has no kernel for it, so it runs on the CPU. */
} tope_kernel_info;

TOPE_API const tope_module_info *tope_describe_module(const tope_module *module);
TOPE_API const tope_weight_info *tope_describe_weight(const tope_module *module, size_t index);
TOPE_API const tope_function_info *tope_describe_function(const tope_function *function);
TOPE_API const tope_kernel_info *tope_describe_kernel(const tope_function *function, size_t index);

/* ---- Arrays: a growing list of named tensors that owns their data ---- */

typedef struct tope_arrays tope_arrays; /* Threads may share it while none changes it. */

TOPE_API tope_status tope_arrays_create(tope_arrays **arrays, tope_error *err);
TOPE_API void tope_arrays_free(tope_arrays *arrays);
TOPE_API size_t tope_arrays_count(const tope_arrays *arrays);
/* All the tensors, ready for tope_call. The list moves when it grows; the data does not. */
TOPE_API const tope_tensor *tope_arrays_tensors(const tope_arrays *arrays);
TOPE_API const char *tope_arrays_name(const tope_arrays *arrays, size_t index);

/* Each of these appends, and leaves the list as it was if it fails. */
TOPE_API tope_status tope_arrays_add_zeros(tope_arrays *arrays, const tope_type *type,
                                           tope_error *err);
/* Every array of an npy, npz or safetensors file, in the file's order. */
TOPE_API tope_status tope_arrays_read(tope_arrays *arrays, const char *path, tope_error *err);
/* "@file", "2x2xf32=1 2 3 4", "2x2xf32=@raw.bin", "1x128xi64" (zeros) or "3.14". A bare number
 * takes the element type of `hint`, which may be NULL. */
TOPE_API tope_status tope_arrays_parse(tope_arrays *arrays, const char *spec, const tope_type *hint,
                                       tope_error *err);

/* numpy's files do not name the one-byte types of ml_dtypes, whose arrays are read as ui8. If array
 * `index` is such a one, and `hint` has such a type, it takes that type. `hint` may be NULL. */
TOPE_API void tope_arrays_hint(tope_arrays *arrays, size_t index, const tope_type *hint);

/* Reads an npy file that holds one string, such as a case folder's function_name.npy. */
TOPE_API tope_status tope_read_npy_string(const char *path, char *text, size_t capacity,
                                          tope_error *err);
/* Writes tensors[i] to paths[i]: every file or none. */
TOPE_API tope_status tope_write_npy(const char *const *paths, const tope_tensor *tensors,
                                    size_t count, tope_error *err);
/* Writes one archive of arr_0, arr_1, ..., whole or not at all. */
TOPE_API tope_status tope_write_npz(const char *path, const tope_tensor *tensors, size_t count,
                                    tope_error *err);

/* One element as the shortest text that reads back to the same value; "" past the end. */
typedef struct tope_element_text {
  char text[64];
} tope_element_text;
TOPE_API tope_element_text tope_format_element(const tope_tensor *tensor, int64_t index);

typedef struct tope_difference {
  double largest_error; /* Absolute; infinite where a NaN or an infinity is not matched. */
  int64_t mismatch_count;
} tope_difference;

/* TOPE_MISMATCH unless the types agree and |actual - expected| <= atol + rtol * |expected|
 * everywhere. NaN matches NaN. Integers may differ by the whole part of atol. `difference` may be
 * NULL. */
TOPE_API tope_status tope_compare(const tope_tensor *actual, const tope_tensor *expected,
                                  double rtol, double atol, tope_difference *difference,
                                  tope_error *err);

/* Runs the model compiled and on the reference evaluator. If they differ, as tope_compare judges
 * it, the TOPE_MISMATCH names the op at which they part. The source is read many times. */
TOPE_API tope_status tope_locate_difference(const tope_model_source *source,
                                            const tope_options *options, const tope_tensor *inputs,
                                            size_t input_count, double rtol, double atol,
                                            tope_error *err);

#ifdef __cplusplus
}
#endif

#include "tope_train.h"

#endif
