/* What programs that were built against a release rely on: the functions, the values and the layout
 * of the records, on 64-bit Linux. Lines are added here, and never changed. */
#include <string.h>

#include "support/support.h"
#include "tope_devices.h"
#include "tope_ranks.h"
#include "tope_tank.h"

enum { FULL, BOTH }; /* Whether the run-only library has it too. */

#define FUNCTION(libraries, name, ...) \
  { #name, libraries, __builtin_types_compatible_p(__typeof__(name), __VA_ARGS__) }

static const struct {
  const char *name;
  int libraries;
  bool has_its_type;
} functions[] = {
    FUNCTION(BOTH, tope_version, const char *(void)),
    FUNCTION(BOTH, tope_type_count, int64_t(const tope_type *)),
    FUNCTION(BOTH, tope_type_bytes, size_t(const tope_type *)),
    FUNCTION(BOTH, tope_type_equal, bool(const tope_type *, const tope_type *)),
    FUNCTION(BOTH, tope_name_type, tope_type_name(const tope_type *)),
    FUNCTION(BOTH, tope_module_open,
             tope_status(const char *, const tope_options *, tope_module **, tope_error *)),
    FUNCTION(BOTH, tope_module_open_memory,
             tope_status(const void *, size_t, const char *, const tope_options *, tope_module **,
                         tope_error *)),
    FUNCTION(FULL, tope_module_open_many,
             void(const tope_model_source *, size_t, const tope_options *, tope_module **,
                  tope_error *)),
    FUNCTION(FULL, tope_module_save, tope_status(const tope_module *, const char *, tope_error *)),
    FUNCTION(FULL, tope_module_save_and_free,
             tope_status(tope_module *, const char *, tope_error *)),
    FUNCTION(BOTH, tope_module_free, void(tope_module *)),
    FUNCTION(BOTH, tope_module_function_count, size_t(const tope_module *)),
    FUNCTION(BOTH, tope_module_function, const tope_function *(const tope_module *, size_t)),
    FUNCTION(BOTH, tope_module_find,
             tope_status(const tope_module *, const char *, const tope_function **, tope_error *)),
    FUNCTION(BOTH, tope_function_name, const char *(const tope_function *)),
    FUNCTION(BOTH, tope_function_input_count, size_t(const tope_function *)),
    FUNCTION(BOTH, tope_function_output_count, size_t(const tope_function *)),
    FUNCTION(BOTH, tope_function_input, const tope_type *(const tope_function *, size_t)),
    FUNCTION(BOTH, tope_function_output, const tope_type *(const tope_function *, size_t)),
    FUNCTION(BOTH, tope_function_specialization,
             const tope_function *(const tope_function *, size_t)),
    FUNCTION(BOTH, tope_module_set_metadata,
             tope_status(tope_module *, const char *, const char *, tope_error *)),
    FUNCTION(BOTH, tope_module_metadata, const char *(const tope_module *, const char *)),
    FUNCTION(BOTH, tope_module_metadata_key, const char *(const tope_module *, size_t)),
    FUNCTION(BOTH, tope_module_set_names,
             tope_status(tope_module *, const tope_function *, const char *const *,
                         const char *const *, tope_error *)),
    FUNCTION(BOTH, tope_function_input_name, const char *(const tope_function *, size_t)),
    FUNCTION(BOTH, tope_function_output_name, const char *(const tope_function *, size_t)),
    FUNCTION(BOTH, tope_context_create,
             tope_status(const tope_module *, int, tope_context **, tope_error *)),
    FUNCTION(BOTH, tope_context_threads, int(const tope_context *)),
    FUNCTION(BOTH, tope_context_free, void(tope_context *)),
    FUNCTION(BOTH, tope_context_reset, void(tope_context *)),
    FUNCTION(BOTH, tope_specialize,
             tope_status(tope_context *, const tope_function *, const tope_tensor *, size_t,
                         const tope_function **, tope_error *)),
    FUNCTION(BOTH, tope_call,
             tope_status(tope_context *, const tope_function *, const tope_tensor *, size_t,
                         const tope_tensor *, size_t, tope_error *)),
    FUNCTION(BOTH, tope_function_donor, bool(const tope_function *, size_t, size_t *)),
    FUNCTION(BOTH, tope_context_set_interrupt, void(tope_context *, bool (*)(void *), void *)),
    FUNCTION(BOTH, tope_context_profile, void(tope_context *, double *, size_t)),
    FUNCTION(BOTH, tope_describe_module, const tope_module_info *(const tope_module *)),
    FUNCTION(BOTH, tope_describe_weight, const tope_weight_info *(const tope_module *, size_t)),
    FUNCTION(BOTH, tope_describe_function, const tope_function_info *(const tope_function *)),
    FUNCTION(BOTH, tope_describe_kernel, const tope_kernel_info *(const tope_function *, size_t)),
    FUNCTION(FULL, tope_arrays_create, tope_status(tope_arrays **, tope_error *)),
    FUNCTION(FULL, tope_arrays_free, void(tope_arrays *)),
    FUNCTION(FULL, tope_arrays_count, size_t(const tope_arrays *)),
    FUNCTION(FULL, tope_arrays_tensors, const tope_tensor *(const tope_arrays *)),
    FUNCTION(FULL, tope_arrays_name, const char *(const tope_arrays *, size_t)),
    FUNCTION(FULL, tope_arrays_add_zeros,
             tope_status(tope_arrays *, const tope_type *, tope_error *)),
    FUNCTION(FULL, tope_arrays_read, tope_status(tope_arrays *, const char *, tope_error *)),
    FUNCTION(FULL, tope_arrays_parse,
             tope_status(tope_arrays *, const char *, const tope_type *, tope_error *)),
    FUNCTION(FULL, tope_arrays_hint, void(tope_arrays *, size_t, const tope_type *)),
    FUNCTION(FULL, tope_read_npy_string, tope_status(const char *, char *, size_t, tope_error *)),
    FUNCTION(FULL, tope_write_npy,
             tope_status(const char *const *, const tope_tensor *, size_t, tope_error *)),
    FUNCTION(FULL, tope_write_npz,
             tope_status(const char *, const tope_tensor *, size_t, tope_error *)),
    FUNCTION(FULL, tope_format_element, tope_element_text(const tope_tensor *, int64_t)),
    FUNCTION(FULL, tope_compare,
             tope_status(const tope_tensor *, const tope_tensor *, double, double,
                         tope_difference *, tope_error *)),
    FUNCTION(FULL, tope_locate_difference,
             tope_status(const tope_model_source *, const tope_options *, const tope_tensor *,
                         size_t, double, double, tope_error *)),
    FUNCTION(FULL, tope_module_open_gradient,
             tope_status(const tope_model_source *, const tope_options *, const size_t *, size_t,
                         tope_module **, tope_error *)),
    FUNCTION(FULL, tope_trainer_open,
             tope_status(const tope_model_source *, const tope_options *,
                         const tope_train_options *, tope_trainer **, tope_error *)),
    FUNCTION(FULL, tope_trainer_free, void(tope_trainer *)),
    FUNCTION(FULL, tope_trainer_step,
             tope_status(tope_trainer *, const tope_tensor *, size_t, double *, tope_error *)),
    FUNCTION(FULL, tope_describe_trainer, const tope_trainer_info *(const tope_trainer *)),
    FUNCTION(FULL, tope_trainer_fetch_state, tope_status(const tope_trainer *, tope_error *)),
    FUNCTION(FULL, tope_trainer_save,
             tope_status(const tope_trainer *, const char *, tope_error *)),
    FUNCTION(FULL, tope_trainer_write_log,
             tope_status(const tope_trainer *, const char *, tope_error *)),
    FUNCTION(FULL, tope_trainer_write_plot,
             tope_status(const tope_trainer *, const char *, tope_error *)),
    FUNCTION(FULL, tope_trainer_checkpoint,
             tope_status(const tope_trainer *, const char *, tope_error *)),
    FUNCTION(FULL, tope_trainer_resume, tope_status(tope_trainer *, const char *, tope_error *)),
    FUNCTION(FULL, tope_dataset_open, tope_status(const char *, tope_dataset **, tope_error *)),
    FUNCTION(FULL, tope_dataset_free, void(tope_dataset *)),
    FUNCTION(FULL, tope_dataset_types, const tope_type *(const tope_dataset *, size_t *)),
    FUNCTION(FULL, tope_dataset_checksum, uint64_t(const tope_dataset *)),
    FUNCTION(FULL, tope_dataset_cut,
             tope_status(tope_dataset *, const tope_type *, size_t, int64_t *, tope_error *)),
    FUNCTION(FULL, tope_dataset_shuffle, void(tope_dataset *, uint64_t)),
    FUNCTION(FULL, tope_dataset_batch, const tope_tensor *(tope_dataset *, uint64_t)),
    FUNCTION(FULL, tope_devices_list, tope_status(tope_devices **, tope_error *)),
    FUNCTION(FULL, tope_describe_device, const tope_device_info *(const tope_devices *, size_t)),
    FUNCTION(FULL, tope_devices_free, void(tope_devices *)),
    FUNCTION(FULL, tope_describe_ranks, const tope_ranks_info *(void)),
    FUNCTION(FULL, tope_ranks_join, tope_status(tope_error *)),
    FUNCTION(FULL, tope_ranks_agree, tope_status(tope_status, tope_error *)),
    FUNCTION(FULL, tope_ranks_compare, tope_status(const char *, const char *, tope_error *)),
    FUNCTION(FULL, tope_ranks_compare_tensors,
             tope_status(const char *, const tope_tensor *, size_t, tope_error *)),
    FUNCTION(FULL, tope_tank_create,
             tope_status(const tope_tank_options *, tope_tank **, tope_error *)),
    FUNCTION(FULL, tope_tank_free, void(tope_tank *)),
    FUNCTION(FULL, tope_tank_list,
             tope_status(tope_tank *, const tope_tank_entry *const **, size_t *, tope_error *)),
    FUNCTION(FULL, tope_tank_get,
             tope_status(tope_tank *, const char *, const tope_tank_entry **, tope_error *)),
    FUNCTION(FULL, tope_tank_open_module,
             tope_status(tope_tank *, const tope_tank_entry *, const tope_options *, tope_module **,
                         tope_error *)),
    FUNCTION(FULL, tope_tank_verify, tope_status(tope_tank *, const char *, tope_error *)),
    FUNCTION(FULL, tope_tank_remove, tope_status(tope_tank *, const char *, tope_error *)),
    FUNCTION(FULL, tope_tank_takes, bool(const char *)),
    FUNCTION(FULL, tope_tank_is_url, bool(const char *)),
    FUNCTION(FULL, tope_tank_is_entry, bool(const char *)),
    FUNCTION(FULL, tope_tank_get_golden,
             tope_status(tope_tank *, const tope_tank_entry *, int, const char **, tope_error *)),
    FUNCTION(FULL, tope_tank_sample,
             tope_status(tope_arrays *, const tope_tensor *, size_t, int64_t, tope_error *)),
    FUNCTION(FULL, tope_tank_stack_golden,
             tope_status(const tope_function *, tope_arrays **, tope_error *)),
    FUNCTION(FULL, tope_tank_get_file,
             tope_status(tope_tank *, const char *, const char *, const char **, tope_error *)),
    FUNCTION(FULL, tope_tank_add,
             tope_status(tope_tank *, const char *, const tope_tank_draft *, const char **,
                         tope_error *)),
};

TEST(functions_keep_their_types) {
  for (size_t i = 0; i < LENGTH(functions); i++) {
    if (!functions[i].has_its_type) fail_test("the type of %s has changed", functions[i].name);
  }
}

static void assert_exports(const char *library, int libraries) {
  const char *symbols =
      expect_exit_of(0, WORDS("nm", "-D", "--defined-only", built_path(library))).out;
  int unlisted = 0;
  for (const char *at = symbols; (at = strstr(at, " tope_")); at++) unlisted++;
  for (size_t i = 0; i < LENGTH(functions); i++) {
    if (functions[i].libraries < libraries) continue;
    assert_contains(symbols, format_text(" %s@@TOPE_0\n", functions[i].name));
    unlisted--;
  }
  if (unlisted) fail_test("%s has %d functions that this test must list", library, unlisted);
}

TEST(each_library_exports_its_functions) {
  assert_exports("libtope.so", FULL);
  assert_exports("libtope_run.so", BOTH);
}

TEST(constants_keep_their_values) {
  assert_int_equal(TOPE_OK, 0);
  assert_int_equal(TOPE_MISMATCH, 1);
  assert_int_equal(TOPE_INVALID, 2);
  assert_int_equal(TOPE_ENVIRONMENT, 3);
  assert_int_equal(TOPE_UNSUPPORTED, 4);
  assert_int_equal(TOPE_NO_MEMORY, 5);
  assert_int_equal(TOPE_ASSERTION, 6);
  assert_int_equal(TOPE_INTERRUPTED, 7);
  assert_int_equal(TOPE_BOOL, 0);
  assert_int_equal(TOPE_I8, 1);
  assert_int_equal(TOPE_I16, 2);
  assert_int_equal(TOPE_I32, 3);
  assert_int_equal(TOPE_I64, 4);
  assert_int_equal(TOPE_U8, 5);
  assert_int_equal(TOPE_U16, 6);
  assert_int_equal(TOPE_U32, 7);
  assert_int_equal(TOPE_U64, 8);
  assert_int_equal(TOPE_F16, 9);
  assert_int_equal(TOPE_BF16, 10);
  assert_int_equal(TOPE_F32, 11);
  assert_int_equal(TOPE_F64, 12);
  assert_int_equal(TOPE_C64, 13);
  assert_int_equal(TOPE_C128, 14);
  assert_int_equal(TOPE_I2, 15);
  assert_int_equal(TOPE_I4, 16);
  assert_int_equal(TOPE_U2, 17);
  assert_int_equal(TOPE_U4, 18);
  assert_int_equal(TOPE_F8E5M2, 19);
  assert_int_equal(TOPE_F8E4M3, 20);
  assert_int_equal(TOPE_F8E4M3FN, 21);
  assert_int_equal(TOPE_F8E5M2FNUZ, 22);
  assert_int_equal(TOPE_F8E4M3FNUZ, 23);
  assert_int_equal(TOPE_F8E4M3B11FNUZ, 24);
  assert_int_equal(TOPE_F8E3M4, 25);
  assert_int_equal(TOPE_F8E8M0FNU, 26);
  assert_int_equal(TOPE_F6E2M3FN, 27);
  assert_int_equal(TOPE_F6E3M2FN, 28);
  assert_int_equal(TOPE_F4E2M1FN, 29);
  assert_int_equal(TOPE_MAX_RANK, 16);
  assert_int_equal(TOPE_DYNAMIC, -1);
}

static void assert_bytes(const char *what, size_t found, size_t expected) {
  if (found != expected) fail_test("%s: expected %zu bytes, found %zu", what, expected, found);
}

#define FIELD_SIZE(record, field) sizeof(__typeof__(((record *)0)->field))
#define SIZE(record, bytes) assert_bytes(#record, sizeof(record), bytes)
#define FIELD(record, field, offset, bytes)                                    \
  assert_bytes("before " #record "." #field, offsetof(record, field), offset), \
      assert_bytes(#record "." #field, FIELD_SIZE(record, field), bytes)

TEST(records_that_callers_hold_never_change) {
  SIZE(tope_error, 1028);
  FIELD(tope_error, status, 0, 4);
  FIELD(tope_error, message, 4, 1024);

  SIZE(tope_type, 136);
  FIELD(tope_type, dtype, 0, 4);
  FIELD(tope_type, rank, 4, 4);
  FIELD(tope_type, dims, 8, 128);

  SIZE(tope_tensor, 152);
  FIELD(tope_tensor, type, 0, 136);
  FIELD(tope_tensor, data, 136, 8);
  FIELD(tope_tensor, device, 144, 4);

  SIZE(tope_type_name, 352);
  FIELD(tope_type_name, text, 0, 352);

  SIZE(tope_custom_call, 24);
  FIELD(tope_custom_call, name, 0, 8);
  FIELD(tope_custom_call, run, 8, 8);
  FIELD(tope_custom_call, user, 16, 8);

  SIZE(tope_model_source, 24);
  FIELD(tope_model_source, name, 0, 8);
  FIELD(tope_model_source, data, 8, 8);
  FIELD(tope_model_source, size, 16, 8);

  SIZE(tope_element_text, 64);
  FIELD(tope_element_text, text, 0, 64);

  SIZE(tope_difference, 16);
  FIELD(tope_difference, largest_error, 0, 8);
  FIELD(tope_difference, mismatch_count, 8, 8);
}

/* With padding at its end, the size could not tell a record from the next version's. This is the
 * one kind of line that changes, when a field is added. */
#define ENDS_WITH(record, field) SIZE(record, offsetof(record, field) + FIELD_SIZE(record, field))

TEST(options_grow_only_at_their_end) {
  FIELD(tope_options, size, 0, 8);
  FIELD(tope_options, device, 8, 8);
  FIELD(tope_options, function, 16, 8);
  FIELD(tope_options, parameters, 24, 8);
  FIELD(tope_options, parameter_count, 32, 8);
  FIELD(tope_options, dump_directory, 40, 8);
  FIELD(tope_options, on_warning, 48, 8);
  FIELD(tope_options, user, 56, 8);
  FIELD(tope_options, no_fuse, 64, 1);
  FIELD(tope_options, require_native, 65, 1);
  FIELD(tope_options, trust_native_code, 66, 1);
  FIELD(tope_options, custom_calls, 72, 8);
  FIELD(tope_options, custom_call_count, 80, 8);
  FIELD(tope_options, deny_ops, 88, 8);
  FIELD(tope_options, targets, 96, 8);
  FIELD(tope_options, shapes, 104, 8);
  FIELD(tope_options, shape_count, 112, 8);
  FIELD(tope_options, tf32, 120, 1);
  FIELD(tope_options, architecture, 128, 8);
  FIELD(tope_options, weights, 136, 8);
  ENDS_WITH(tope_options, weights);

  FIELD(tope_train_options, size, 0, 8);
  FIELD(tope_train_options, optimizer, 8, 8);
  FIELD(tope_train_options, learning_rate, 16, 8);
  FIELD(tope_train_options, momentum, 24, 8);
  FIELD(tope_train_options, beta1, 32, 8);
  FIELD(tope_train_options, beta2, 40, 8);
  FIELD(tope_train_options, eps, 48, 8);
  FIELD(tope_train_options, weight_decay, 56, 8);
  FIELD(tope_train_options, clip_norm, 64, 8);
  FIELD(tope_train_options, warmup_steps, 72, 8);
  FIELD(tope_train_options, decay, 80, 8);
  FIELD(tope_train_options, decay_steps, 88, 8);
  FIELD(tope_train_options, loss, 96, 8);
  FIELD(tope_train_options, trainable, 104, 8);
  FIELD(tope_train_options, trainable_count, 112, 8);
  FIELD(tope_train_options, state, 120, 8);
  FIELD(tope_train_options, state_names, 128, 8);
  FIELD(tope_train_options, state_count, 136, 8);
  FIELD(tope_train_options, data, 144, 8);
  FIELD(tope_train_options, data_count, 152, 8);
  FIELD(tope_train_options, batch_size, 160, 8);
  FIELD(tope_train_options, key_argument, 168, 8);
  FIELD(tope_train_options, seed, 176, 8);
  FIELD(tope_train_options, threads, 184, 4);
  FIELD(tope_train_options, returns_gradients, 188, 1);
  FIELD(tope_train_options, accumulate, 192, 8);
  ENDS_WITH(tope_train_options, accumulate);

  FIELD(tope_tank_options, size, 0, 8);
  FIELD(tope_tank_options, cache, 8, 8);
  FIELD(tope_tank_options, roots, 16, 8);
  FIELD(tope_tank_options, offline, 24, 1);
  FIELD(tope_tank_options, attempts, 28, 4);
  FIELD(tope_tank_options, stall_seconds, 32, 4);
  FIELD(tope_tank_options, on_progress, 40, 8);
  FIELD(tope_tank_options, on_warning, 48, 8);
  FIELD(tope_tank_options, user, 56, 8);
  ENDS_WITH(tope_tank_options, user);

  FIELD(tope_tank_draft, size, 0, 8);
  FIELD(tope_tank_draft, name, 8, 8);
  FIELD(tope_tank_draft, program, 16, 8);
  FIELD(tope_tank_draft, parameters, 24, 8);
  FIELD(tope_tank_draft, parameter_count, 32, 8);
  FIELD(tope_tank_draft, data, 40, 8);
  FIELD(tope_tank_draft, data_count, 48, 8);
  FIELD(tope_tank_draft, function, 56, 8);
  FIELD(tope_tank_draft, description, 64, 8);
  FIELD(tope_tank_draft, signature, 72, 8);
  FIELD(tope_tank_draft, licence, 80, 8);
  FIELD(tope_tank_draft, source, 88, 8);
  FIELD(tope_tank_draft, rtol, 96, 8);
  FIELD(tope_tank_draft, atol, 104, 8);
  FIELD(tope_tank_draft, golden_stride, 112, 8);
  ENDS_WITH(tope_tank_draft, golden_stride);
}

TEST(the_librarys_own_records_grow_only_at_their_end) {
  FIELD(tope_module_info, device, 0, 8);
  FIELD(tope_module_info, isa, 8, 8);
  FIELD(tope_module_info, compiled, 16, 1);
  FIELD(tope_module_info, weight_count, 24, 8);
  FIELD(tope_module_info, code_bytes, 32, 8);
  FIELD(tope_module_info, has_elided_weights, 40, 1);

  FIELD(tope_weight_info, name, 0, 8);
  FIELD(tope_weight_info, type, 8, 136);
  FIELD(tope_weight_info, bound, 144, 1);

  FIELD(tope_function_info, kernel_count, 0, 8);
  FIELD(tope_function_info, check_count, 8, 8);
  FIELD(tope_function_info, arena_bytes, 16, 8);
  FIELD(tope_function_info, flops, 24, 8);

  FIELD(tope_kernel_info, name, 0, 8);
  FIELD(tope_kernel_info, location, 8, 8);
  FIELD(tope_kernel_info, flops, 16, 8);
  FIELD(tope_kernel_info, bytes, 24, 8);
  FIELD(tope_kernel_info, falls_back, 32, 1);

  FIELD(tope_trainer_info, step, 0, 8);
  FIELD(tope_trainer_info, batch, 8, 8);
  FIELD(tope_trainer_info, batch_count, 16, 8);
  FIELD(tope_trainer_info, state, 24, 8);
  FIELD(tope_trainer_info, state_names, 32, 8);
  FIELD(tope_trainer_info, state_count, 40, 8);
  FIELD(tope_trainer_info, trained_count, 48, 8);
  FIELD(tope_trainer_info, trained_elements, 56, 8);
  FIELD(tope_trainer_info, function, 64, 8);
  FIELD(tope_trainer_info, context, 72, 8);
  FIELD(tope_trainer_info, accumulated, 80, 8);
  FIELD(tope_trainer_info, batches_per_step, 88, 8);
  FIELD(tope_trainer_info, position, 96, 8);
  FIELD(tope_trainer_info, gradient_bytes, 104, 8);

  FIELD(tope_device_info, name, 0, 8);
  FIELD(tope_device_info, problem, 8, 8);
  FIELD(tope_device_info, model, 16, 8);
  FIELD(tope_device_info, architecture, 24, 8);
  FIELD(tope_device_info, memory_bytes, 32, 8);
  FIELD(tope_device_info, note, 40, 8);

  FIELD(tope_ranks_info, rank, 0, 4);
  FIELD(tope_ranks_info, count, 4, 4);
  FIELD(tope_ranks_info, is_cut_off, 8, 1);

  FIELD(tope_tank_progress, name, 0, 8);
  FIELD(tope_tank_progress, bytes, 8, 8);
  FIELD(tope_tank_progress, total_bytes, 16, 8);
  FIELD(tope_tank_progress, bytes_per_second, 24, 8);
  FIELD(tope_tank_progress, finished, 32, 1);

  FIELD(tope_tank_entry, name, 0, 8);
  FIELD(tope_tank_entry, description, 8, 8);
  FIELD(tope_tank_entry, signature, 16, 8);
  FIELD(tope_tank_entry, licence, 24, 8);
  FIELD(tope_tank_entry, source, 32, 8);
  FIELD(tope_tank_entry, function, 40, 8);
  FIELD(tope_tank_entry, rtol, 48, 8);
  FIELD(tope_tank_entry, atol, 56, 8);
  FIELD(tope_tank_entry, bytes, 64, 8);
  FIELD(tope_tank_entry, is_cached, 72, 1);
  FIELD(tope_tank_entry, folder, 80, 8);
  FIELD(tope_tank_entry, program, 88, 8);
  FIELD(tope_tank_entry, parameters, 96, 8);
  FIELD(tope_tank_entry, parameter_count, 104, 8);
  FIELD(tope_tank_entry, golden_stride, 112, 8);
  FIELD(tope_tank_entry, optimizer, 120, 8);
  FIELD(tope_tank_entry, learning_rate, 128, 8);
}
