/* A tank entry or a URL as a command's MODEL. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/tank.h"

static tope_tank *the_tank;

/* A terminal gets one line that changes; a log gets a line every few seconds. */
static bool show_progress(void *user, const tope_tank_progress *p) {
  enum { SECONDS_BETWEEN_LINES = 5, SMALL_BYTES = 1 << 16 };
  static double last_line;
  (void)user;
  bool is_terminal = isatty(STDERR_FILENO);
  if (p->total_bytes < SMALL_BYTES && p->bytes < SMALL_BYTES) return true;
  if (!is_terminal && !p->finished && seconds_now() - last_line < SECONDS_BETWEEN_LINES)
    return true;
  last_line = seconds_now();
  fprintf(stderr, "%s%s: %s", is_terminal ? "\r\033[K" : "", printable(p->name),
          format_bytes((double)p->bytes));
  if (p->total_bytes >= 0) fprintf(stderr, " of %s", format_bytes((double)p->total_bytes));
  fprintf(stderr, ", %s/s", format_bytes(p->bytes_per_second));
  if (!p->finished && p->total_bytes >= 0 && p->bytes_per_second > 0)
    fprintf(stderr, ", %.0f s left", (double)(p->total_bytes - p->bytes) / p->bytes_per_second);
  if (!is_terminal || p->finished) fputc('\n', stderr);
  return true;
}

tope_status open_tank(const flags *f, tope_tank **tank, tope_error *err) {
  tope_tank_options options = TOPE_TANK_OPTIONS_INIT;
  options.offline = f->tank.offline;
  options.attempts = (int)f->tank.attempts;
  options.stall_seconds = (int)f->tank.stall_seconds;
  options.on_progress = show_progress;
  options.on_warning = options_of(f, NULL).on_warning;
  tope_status status = the_tank ? TOPE_OK : tope_tank_create(&options, &the_tank, err);
  *tank = the_tank;
  return status;
}

void close_tank(void) {
  tope_tank_free(the_tank);
  the_tank = NULL;
}

tope_status find_model(flags *f, case_folder *c, tope_error *err) {
  if (!tope_tank_takes(f->operands.at[0])) return read_case(f, f->operands.at[0], c, err);
  tope_tank *tank;
  TRY(open_tank(f, &tank, err));
  TRY(tope_tank_get(tank, f->operands.at[0], &f->tank.entry, err));
  const tope_tank_entry *entry = f->tank.entry;
  *c = (case_folder){entry->folder, .function = entry->function, .rtol = entry->rtol,
                     .atol = entry->atol, .golden_stride = entry->golden_stride};
  prefer_flags(f, c);
  if (!f->train.optimizer) f->train.optimizer = entry->optimizer;
  if (f->train.rate < 0 && entry->learning_rate > 0) f->train.rate = entry->learning_rate;
  append_string(&c->encodings, entry->program);
  f->operands.at[0] = entry->folder;
  strings parameters = {0}; /* The user's come last, and so win. */
  for (size_t i = 0; i < entry->parameter_count; i++)
    append_string(&parameters, entry->parameters[i]);
  for (size_t i = 0; i < f->parameters.count; i++) append_string(&parameters, f->parameters.at[i]);
  free(f->parameters.at);
  f->parameters = parameters;
  return TOPE_OK;
}

tope_status run_on_model(const flags *given, const char *name, model_work *work, json_t *report,
                         tope_error *err) {
  flags f = *given;
  const char *operand = name;
  f.operands = (strings){&operand, 1};
  f.parameters = (strings){0};
  for (size_t i = 0; i < given->parameters.count; i++)
    append_string(&f.parameters, given->parameters.at[i]);
  invocation one = {&f, .report = report};
  tope_status status = find_model(&f, &one.source, err);
  if (status == TOPE_OK) status = work(&one, name, err);
  close_model(&one.model);
  free(one.source.encodings.at);
  free(f.parameters.at);
  return status;
}

tope_status open_entry(const tope_tank_entry *entry, tope_options options, model *m,
                       tope_error *err) {
  if (entry->parameter_count)
    options.parameters += entry->parameter_count; /* The tank adds these. */
  options.parameter_count -= entry->parameter_count;
  return tope_tank_open_module(the_tank, entry, &options, &m->module, err);
}
