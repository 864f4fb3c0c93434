/* tope bench. Times are of whole calls, on the wall clock. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "cli/cli.h"

#define WARM_UP_SECONDS 0.2
enum { FEWEST_CALLS = 5, MOST_CALLS = 1000000 };

typedef struct {
  size_t calls;
  double median, minimum, p90, cpu; /* Seconds a call. */
} timing;

static int by_value(const void *a, const void *b) {
  double x = *(const double *)a, y = *(const double *)b;
  return (x > y) - (x < y);
}

static double quantile(const double *sorted, size_t count, double share) {
  double place = share * (double)(count - 1), low = sorted[(size_t)floor(place)];
  return low + (place - floor(place)) * (sorted[(size_t)ceil(place)] - low);
}

static tope_status time_calls(const flags *f, const model *m, timing *t, tope_error *err) {
  double start = seconds_now();
  do TRY(call_model(m, err));
  while (all_ranks_go_on(seconds_now() - start < WARM_UP_SECONDS));
  TRY(leave_printing_to_first_rank(err));
  size_t most = f->iterations ? (size_t)f->iterations : MOST_CALLS, calls = 0;
  double *seconds = allocate(most, sizeof *seconds), deadline = seconds_now() + f->seconds;
  tope_status status = TOPE_OK;
  clock_t cpu_start = clock();
  for (bool more = true; more;) {
    start = seconds_now();
    status = call_model(m, err);
    seconds[calls++] = seconds_now() - start;
    more = status == TOPE_OK &&
           all_ranks_go_on(calls < most &&
                           (f->iterations || calls < FEWEST_CALLS || start < deadline));
  }
  double cpu = (double)(clock() - cpu_start) / CLOCKS_PER_SEC / (double)calls;
  qsort(seconds, calls, sizeof *seconds, by_value);
  *t = (timing){calls, quantile(seconds, calls, 0.5), seconds[0], quantile(seconds, calls, 0.9),
                cpu};
  free(seconds);
  return status;
}

/* Each kernel's median over further calls, so that the timed ones read no clock. */
static tope_status profile(invocation *it, const timing *t, tope_error *err) {
  enum { MOST_PROFILED_CALLS = 101 };
  const model *m = &it->model;
  size_t count = tope_describe_function(m->special)->kernel_count,
         calls = t->calls < MOST_PROFILED_CALLS ? t->calls : MOST_PROFILED_CALLS;
  double *seconds = allocate(count * calls, sizeof *seconds), samples[MOST_PROFILED_CALLS];
  tope_status status = TOPE_OK;
  for (size_t call = 0; call < calls && status == TOPE_OK; call++) {
    tope_context_profile(m->context, seconds + call * count, count);
    status = call_model(m, err);
  }
  tope_context_profile(m->context, NULL, 0);
  double *medians = allocate(count, sizeof *medians);
  for (size_t k = 0; k < count; k++) {
    for (size_t call = 0; call < calls; call++) samples[call] = seconds[call * count + k];
    qsort(samples, calls, sizeof *samples, by_value);
    medians[k] = quantile(samples, calls, 0.5);
  }
  if (status == TOPE_OK) report_kernels(it, m->special, medians);
  free(medians);
  free(seconds);
  return status;
}

/* Milliseconds as a plain decimal, with three digits that count. */
static const char *milliseconds(double seconds) {
  double ms = 1e3 * seconds;
  return format("%.*f", ms > 0 ? (int)fmax(2 - floor(log10(ms)), 0) : 0, ms);
}

static void report_timing(const invocation *it, const timing *t) {
  const model *m = &it->model;
  const char *name = tope_function_name(m->function), *isa = tope_describe_module(m->module)->isa;
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  double gflops = t->median > 0 ? tope_describe_function(m->special)->flops / t->median * 1e-9 : 0;
  int threads = tope_context_threads(m->context);
  json_object_update_new(
      it->report,
      json_pack("{s:o, s:s, s:i, s:I, s:f, s:f, s:f, s:f, s:f, s:I}", "function", json_text(name),
                "isa", isa, "threads", threads, "iterations", (json_int_t)t->calls, "median_ms",
                1e3 * t->median, "min_ms", 1e3 * t->minimum, "p90_ms", 1e3 * t->p90, "cpu_ms",
                1e3 * t->cpu, "gflops", gflops, "peak_memory_bytes",
                (json_int_t)usage.ru_maxrss * 1024));
  if (it->flags->json) return;
  printf("median %s ms, minimum %s ms, 90th percentile %s ms\n", milliseconds(t->median),
         milliseconds(t->minimum), milliseconds(t->p90));
  const char *device = tope_describe_module(m->module)->device;
  bool is_on_host = strcmp(device, "cpu") == 0 || strcmp(device, "reference") == 0;
  printf("%.1f GFLOP/s on %s (%s), peak %smemory %s\n", gflops,
         is_on_host ? format("%d thread%s", threads, threads == 1 ? "" : "s") : device, isa,
         is_on_host ? "" : "host ", format_bytes(1024.0 * (double)usage.ru_maxrss));
  char *word = (char *)printable(name); /* Scripts split the line at spaces. */
  for (char *c = word; *c; c++) *c = (char)(*c == ' ' ? '_' : *c);
  printf("BM_%s/process_time/real_time   %s ms   %s ms   %zu\n", word, milliseconds(t->median),
         milliseconds(t->cpu), t->calls);
}

static tope_status donate_inputs(model *m, tope_error *err) {
  size_t count = tope_arrays_count(m->outputs), donated = 0, input;
  m->results = allocate(count, sizeof *m->results);
  for (size_t i = 0; i < count; i++) {
    bool has_donor = tope_function_donor(m->special, i, &input);
    m->results[i] =
        has_donor ? tope_arrays_tensors(m->inputs)[input] : tope_arrays_tensors(m->outputs)[i];
    donated += has_donor;
  }
  return donated ? TOPE_OK
                 : fail(err, TOPE_INVALID, "--donate: no output is an input updated in place");
}

tope_status bench_command(invocation *it, tope_error *err) {
  flags f = *it->flags;
  f.require_native = f.zeros_by_default = true;
  model *m = &it->model;
  TRY(open_model(&f, &it->source, it->source.encodings.at[0], m, err));
  TRY(load_inputs(&f, is_folder(f.operands.at[0]) ? case_file(&it->source, "inputs", 1) : NULL, m,
                  err));
  if (f.expected_outputs.count) {
    TRY(call_model(m, err));
    TRY(check_expected(&f, &it->source, m, &(double){0}, err));
  }
  if (f.donate) TRY(donate_inputs(m, err));
  timing t;
  TRY(time_calls(&f, m, &t, err));
  if (f.profile) TRY(profile(it, &t, err));
  report_timing(it, &t);
  return TOPE_OK;
}
