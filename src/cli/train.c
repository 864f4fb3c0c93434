/* tope train: the loop of steps, what it prints, and what it saves when it ends or is stopped. */
#include "cli/train.h"

#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SECONDS_BETWEEN_REPORTS 2.0

static volatile sig_atomic_t stop_signal;

static void ask_to_stop(int number) { stop_signal = number; }

/* Files are written whole or not at all, so a second signal may end the process at once. */
static void catch_signals(void) {
  struct sigaction action = {.sa_handler = ask_to_stop,
                             .sa_flags = (int)(SA_RESETHAND | SA_RESTART)};
  sigaction(SIGINT, &action, NULL);
  sigaction(SIGTERM, &action, NULL);
}

typedef struct {
  const flags *flags;
  session session;
  json_t *losses;
  int64_t first_step, saved_step;
  double seconds; /* In steps. */
  double next_report;
  bool shows_bar;
  double *kernel_seconds; /* With --profile: the latest step's, then the least of any. */
} training;

static void clear_bar(const training *t) {
  if (t->shows_bar) fputs("\r\033[K", stderr);
}

static void show_step(const training *t, double loss, double seconds) {
  enum { BAR_WIDTH = 30 };
  int64_t step = t->session.info->step, steps = t->session.steps;
  clear_bar(t);
  if (!t->flags->json) {
    printf("step %" PRId64 "  loss %.8g  %.2f ms\n", step, loss, 1e3 * seconds);
    fflush(stdout);
  }
  if (!t->shows_bar) return;
  char bar[BAR_WIDTH + 1] = "";
  for (int i = 0; i < BAR_WIDTH; i++) bar[i] = i * steps < step * BAR_WIDTH ? '#' : '.';
  long left = lround(t->seconds / (double)(step - t->first_step) * (double)(steps - step));
  fprintf(stderr, "[%s] %" PRId64 "/%" PRId64 ", %ld:%02ld left", bar, step, steps, left / 60,
          left % 60);
}

/* The files hold every step, so as they grow they are written less often. */
static tope_status write_reports(training *t, tope_error *err) {
  const train_flags *f = &t->flags->train;
  double start = seconds_now();
  if (f->log) TRY(tope_trainer_write_log(t->session.trainer, f->log, err));
  if (f->plot) TRY(tope_trainer_write_plot(t->session.trainer, f->plot, err));
  t->next_report = seconds_now() + fmax(SECONDS_BETWEEN_REPORTS, 100 * (seconds_now() - start));
  return TOPE_OK;
}

static tope_status write_checkpoint(training *t, tope_error *err) {
  const char *folder = t->flags->train.checkpoint;
  if (!folder || t->saved_step == t->session.info->step) return TOPE_OK;
  TRY(tope_trainer_checkpoint(t->session.trainer, folder, err));
  t->saved_step = t->session.info->step;
  return TOPE_OK;
}

/* A long run must not find out only at its end that it has nowhere to save. */
static tope_status check_destination(const char *path, tope_error *err) {
  if (!path || !is_first_rank()) return TOPE_OK;
  if (is_folder(path)) return fail(err, TOPE_INVALID, "cannot write %s: it is a folder", path);
  bool is_special = access(path, F_OK) == 0 && !is_regular_file(path);
  if (is_special || access(dirname((char *)format("%s", path)), W_OK) == 0) return TOPE_OK;
  return fail(err, TOPE_INVALID, "cannot write %s: %s", path, strerror(errno));
}

static tope_status start(training *t, tope_error *err) {
  const train_flags *f = &t->flags->train;
  if (f->checkpoint) TRY(tope_trainer_resume(t->session.trainer, f->checkpoint, err));
  t->first_step = t->session.info->step;
  t->saved_step = t->first_step ? t->first_step : -1;
  if (t->first_step && is_first_rank())
    fprintf(stderr, "tope: resuming after step %" PRId64 "\n", t->first_step);
  TRY(write_checkpoint(t, err));
  TRY(check_destination(f->save, err));
  return write_reports(t, err);
}

static void start_profile(training *t) {
  size_t count = tope_describe_function(t->session.info->function)->kernel_count;
  t->kernel_seconds = allocate(2 * count, sizeof(double));
  for (size_t i = 0; i < count; i++) t->kernel_seconds[count + i] = INFINITY;
  tope_context_profile(t->session.info->context, t->kernel_seconds, count);
}

static tope_status step_once(training *t, tope_error *err) {
  double loss, begin = seconds_now();
  TRY(take_step(&t->session, &loss, err));
  double seconds = seconds_now() - begin;
  t->seconds += seconds;
  if (t->flags->json) json_array_append_new(t->losses, json_number(loss));
  show_step(t, loss, seconds);
  size_t count =
      t->kernel_seconds ? tope_describe_function(t->session.info->function)->kernel_count : 0;
  for (size_t i = 0; i < count; i++)
    t->kernel_seconds[count + i] = fmin(t->kernel_seconds[count + i], t->kernel_seconds[i]);
  long every = t->flags->train.checkpoint_every;
  if (every && t->session.info->step % every == 0) TRY(write_checkpoint(t, err));
  return seconds_now() < t->next_report ? TOPE_OK : write_reports(t, err);
}

/* One file that cannot be written does not cost the others, and a step that fails does not cost
 * those before it: the trainer itself refuses to checkpoint spoiled state. The first failure is
 * kept. */
static tope_status finish(training *t, tope_status status, tope_error *err) {
  const char *path = t->flags->train.save;
  bool is_sound = status == TOPE_OK;
  tope_error cause;
  if (write_checkpoint(t, &cause) != TOPE_OK && status == TOPE_OK) status = (*err = cause).status;
  if (is_sound && status != TOPE_ASSERTION && path &&
      tope_trainer_save(t->session.trainer, path, &cause) != TOPE_OK && status == TOPE_OK)
    status = (*err = cause).status;
  if (write_reports(t, &cause) != TOPE_OK && status == TOPE_OK) status = (*err = cause).status;
  return status;
}

static void summarize(invocation *it, const training *t) {
  const tope_trainer_info *info = t->session.info;
  int64_t taken = info->step - t->first_step;
  double ms = taken ? 1e3 * t->seconds / (double)taken : 0;
  json_object_set_new(it->report, "ms_per_step", json_real(ms));
  json_object_set_new(it->report, "resumed_after", json_integer(t->first_step));
  json_object_set_new(it->report, "steps", json_integer(info->step));
  json_object_set_new(it->report, "ranks", json_integer(tope_describe_ranks()->count));
  json_object_set_new(it->report, "threads", json_integer(tope_context_threads(info->context)));
  json_object_set_new(it->report, "gradient_bytes", json_integer((json_int_t)info->gradient_bytes));
  if (t->kernel_seconds && taken)
    report_kernels(it, info->function,
                   t->kernel_seconds + tope_describe_function(info->function)->kernel_count);
  if (!it->flags->json && taken && is_first_rank())
    fprintf(stderr, "tope: %" PRId64 " step%s in %.3g s, %.3g ms a step\n", taken,
            taken == 1 ? "" : "s", t->seconds, ms);
}

static tope_status train(invocation *it, training *t, tope_error *err) {
  TRY(open_session(it->flags, &it->source, &t->session, err));
  catch_signals();
  TRY(tope_ranks_agree(start(t, err), err));
  if (it->flags->profile) start_profile(t);
  json_object_set_new(it->report, "losses", t->losses = json_array());
  tope_status status = TOPE_OK;
  while (status == TOPE_OK && t->session.info->step < t->session.steps &&
         all_ranks_go_on(!stop_signal))
    status = tope_ranks_agree(step_once(t, err), err);
  clear_bar(t);
  status = tope_ranks_agree(finish(t, status, err), err);
  summarize(it, t);
  if (status != TOPE_OK || t->session.info->step >= t->session.steps) return status;
  const train_flags *f = &it->flags->train;
  it->signal =
      all_ranks_go_on(stop_signal != SIGINT) ? SIGTERM : SIGINT; /* Whichever rank got it. */
  return fail(err, TOPE_ENVIRONMENT, "stopped after step %" PRId64 "; %s", t->session.info->step,
              f->checkpoint ? "the same command goes on from its checkpoint"
              : f->save     ? "the state is saved"
                            : "nothing is saved without --checkpoint or --save");
}

tope_status train_command(invocation *it, tope_error *err) {
  TRY(tope_ranks_join(err));
  TRY(leave_printing_to_first_rank(err));
  it->shares_outcome = true;
  if (it->flags->train.check_fusion) return check_fusion(it, err);
  if (it->flags->rtol >= 0) return fail(err, TOPE_INVALID, "--rtol needs --check-fusion");
  training t = {it->flags, .shows_bar = isatty(STDERR_FILENO) && is_first_rank()};
  tope_status status = train(it, &t, err);
  close_session(&t.session);
  free(t.kernel_seconds);
  return status;
}
