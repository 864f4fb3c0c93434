/* One target for each parser. Models go on through import and verification. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "formats/formats.h"
#include "fuzz.h"
#include "import/import.h"
#include "module/archive.h"
#include "tank/tank.h"

_Noreturn static void report(const char *finding, const char *message) {
  fprintf(stderr, "finding: %s: %s\n", finding, message);
  abort();
}

static const tope_type *inputs_for(tope_arena *arena, const tope_signature *signature) {
  if (signature->usual_inputs) return signature->usual_inputs;
  tope_type *types = TOPE_NEW(arena, tope_type, signature->inputs.count);
  for (int i = 0; i < signature->inputs.count; i++) {
    types[i] = signature->inputs.at[i];
    for (int axis = 0; axis < types[i].rank; axis++) {
      if (types[i].dims[axis] == TOPE_DYNAMIC) types[i].dims[axis] = 2;
    }
  }
  return types;
}

/* A saved module holds this text, so one that does not read back would never open. */
static void check_printed(tope_arena *arena, const tope_graph *graph, tope_weights *weights) {
  tope_text text = {.arena = arena};
  tope_print_graph(&text, graph);
  tope_error err;
  tope_bytes printed = {text.data, strlen(text.data), false};
  if (tope_import_mlir(arena, "printed", printed, NULL, weights, &(tope_graphs){0}, &err))
    report("the printed IR does not read back", err.message);
}

static tope_status read_model(tope_arena *arena, void *input, tope_error *err) {
  tope_bytes bytes = *(tope_bytes *)input;
  TOPE_TRY(tope_unwrap_gzip(arena, "input", &bytes, err));
  const char *stranger = tope_is_model_file(bytes) ? NULL : tope_name_other_content(bytes);
  if (stranger) return tope_fail(err, TOPE_UNSUPPORTED, "%s", stranger);
  const tope_program *program;
  TOPE_TRY(tope_read_program(arena, "input", bytes, NULL, &program, err));
  tope_import_state state = {.weights = tope_weights_create(arena), .decoded = {.arena = arena}};
  tope_signatures signatures = tope_program_functions(program);
  for (int i = 0; i < signatures.count; i++) {
    const tope_graph *graph;
    if (signatures.at[i].is_polymorphic)
      TOPE_TRY(tope_print_without_weights(arena, program, &state, &(tope_text){arena}, err));
    TOPE_TRY(tope_import_function(arena, program, i, inputs_for(arena, &signatures.at[i]), &state,
                                  &graph, err));
    check_printed(arena, graph, state.weights);
  }
  return TOPE_OK;
}

/* Without this, nearly every change would end at a checksum. */
static void reseal(char *file, size_t size) {
  tope_module_header header;
  if (size < sizeof header) return;
  memcpy(&header, file, sizeof header);
  header.file_bytes = size;
  size_t at = sizeof header;
  tope_section_header *sections[] = {&header.portable, &header.native};
  for (int i = 0; i < TOPE_COUNT(sections) && sections[i]->bytes <= size - at; i++) {
    sections[i]->checksum = tope_checksum(file + at, sections[i]->bytes);
    at += sections[i]->bytes;
  }
  header.checksum = tope_checksum(&header, offsetof(tope_module_header, checksum));
  memcpy(file, &header, sizeof header);
}

/* As a module that is not trusted: its machine code could do anything. */
static tope_status read_module(tope_arena *arena, void *input, tope_error *err) {
  const tope_bytes *bytes = input;
  size_t size = (size_t)tope_round_up((int64_t)bytes->size, TOPE_BLOB_ALIGNMENT);
  char *file = memcpy(tope_alloc(arena, size, 1), bytes->data, bytes->size);
  reseal(file, size);
  tope_options options = TOPE_OPTIONS_INIT;
  options.device = "reference";
  tope_module *module;
  TOPE_TRY(tope_module_open_memory(file, size, "input", &options, &module, err));
  for (size_t i = 0; i < tope_module_function_count(module); i++)
    tope_function_input_name(tope_module_function(module, i), 0);
  tope_module_free(module);
  return TOPE_OK;
}

static tope_status read_arrays(tope_arena *arena, void *input, tope_error *err) {
  tope_array_file file = {arena, "input", *(tope_bytes *)input, .skips_checksums = true};
  TOPE_TRY(tope_unwrap_gzip(arena, file.path, &file.bytes, err));
  TOPE_TRY(tope_parse_array_file(&file, err));
  for (int i = 0; i < file.arrays.count; i++) {
    const tope_array *array = &file.arrays.at[i];
    if (!array->problem) tope_copy(arena, array->data, tope_type_bytes(&array->type));
  }
  return TOPE_OK;
}

static tope_status read_npy(tope_arena *arena, void *input, tope_error *err) {
  const tope_bytes *bytes = input;
  int fd = memfd_create("input", 0);
  if (fd < 0 || !tope_write_all(fd, bytes->data, bytes->size)) report("no file in memory", "npy");
  char text[32];
  tope_read_npy_string(tope_format(arena, "/proc/self/fd/%d", fd), text, sizeof text, NULL);
  close(fd);
  return read_arrays(arena, input, err);
}

static tope_status read_manifest(tope_arena *arena, void *input, tope_error *err) {
  tope_manifest *manifest;
  TOPE_TRY(tope_parse_manifest(arena, "input", *(tope_bytes *)input, &manifest, err));
  for (int i = 0; manifest && i < manifest->files.count; i++) {
    const tope_manifest_file *file = &manifest->files.at[i];
    if (strchr(file->name, '/') || *file->name == '.') report("a name is a path", file->name);
    if (!file->url) continue;
    tope_shown_url(arena, tope_request_url(arena, file->url));
    tope_url_leaf(arena, file->url);
    tope_hub_cache_path(arena, file->url);
  }
  return TOPE_OK;
}

static void free_arrays(void *arrays) { tope_arrays_free(arrays); }

static tope_status read_literal(tope_arena *arena, void *input, tope_error *err) {
  const tope_bytes *bytes = input;
  char *spec = tope_copy_string(arena, bytes->data, bytes->size);
  spec[strcspn(spec, "@")] = '\0'; /* It would name some file of this machine. */
  tope_arrays *arrays;
  TOPE_TRY(tope_arrays_create(&arrays, err));
  tope_arena_defer(arena, free_arrays, arrays);
  tope_type hint = {.dtype = (tope_dtype)(bytes->size % TOPE_DTYPE_COUNT)};
  TOPE_TRY(tope_arrays_parse(arrays, spec, bytes->size % 7 ? &hint : NULL, err));
  const tope_tensor *tensor = tope_arrays_tensors(arrays);
  if (!tope_type_count(&tensor->type)) return TOPE_OK;
  const char *printed = tope_format(arena, "%s=%s", tope_dtype_name(tensor->type.dtype),
                                    tope_format_element(tensor, 0).text);
  if (tope_arrays_parse(arrays, printed, NULL, err))
    report("a printed element does not read back", err->message);
  return TOPE_OK;
}

#define ANYWHERE(name) "{*,*/*,*/*/*,*/*/*/*,*/*/*/*/*}/" name

const fuzz_target fuzz_targets[] = {
    {"text", read_model, true, true, "tests/{*/*,*/*/*}/*.mlir", ANYWHERE("*.mlir")},
    {"bytecode", read_model, false, true, "tests/mlir/data/*.mlirbc", ANYWHERE("*.{mlirbc,bc}")},
    {"tflite", read_model, false, true, "tests/programs/tflite/*/*.tflite", ANYWHERE("*.tflite")},
    {"jax", read_model, false, true, "tests/mlir/data/*.jaxexport", ANYWHERE("*.jaxexport")},
    {"tope", read_module, false, true, "tests/module/data/*.tope"},
    {"npy", read_npy, true, false, "tests/arrays/data/*.npy", ANYWHERE("*.npy")},
    {"npz", read_arrays, false, false, "tests/arrays/data/*.npz", "workloads/*/*.npz"},
    {"safetensors", read_arrays, true, false, "tests/*/data/*.safetensors"},
    {"manifest", read_manifest, true, false, "tank/*/manifest.json"},
    {"input", read_literal, true, true, "tests/fuzz/data/input.lines"},
    {0}};

tope_status run_target(const fuzz_target *target, const void *data, size_t size) {
  /* A block of exactly the input's size lets a sanitizer see any read past it. */
  char *copy = malloc(size ? size : 1);
  if (!copy) report("no memory for the input", target->name);
  tope_error err = {0};
  tope_status status =
      tope_with_arena(target->read, &(tope_bytes){memcpy(copy, data, size), size, false}, &err);
  free(copy);
  if (status == TOPE_OK) return status;
  if (status != TOPE_INVALID && status != TOPE_UNSUPPORTED &&
      (status != TOPE_NO_MEMORY || !target->may_need_memory))
    report("a refusal has the wrong status", err.message);
  if (!*err.message) report("a refusal has no message", target->name);
  for (const char *c = err.message; *c; c++) {
    if ((unsigned char)*c < ' ') report("a message has a control character", target->name);
  }
  return status;
}
