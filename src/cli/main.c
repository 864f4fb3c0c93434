/* Chooses the command, and turns its outcome into a message and an exit status. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

typedef struct {
  const char *name;
  int bit;
  command *run;
  const char *operands, *summary;
} command_info;

static const command_info commands[] = {
    {"run", RUN, run_command, "MODEL", "Call a function, and print or save its results."},
    {"compile", COMPILE, compile_command, "MODEL -o FILE.tope",
     "Save a module that loads without compiling."},
    {"check", CHECK, check_command, "MODEL",
     "Compare results with golden outputs or the reference."},
    {"bench", BENCH, bench_command, "MODEL", "Time calls after a warm-up."},
    {"train", TRAIN, train_command, "MODEL --data=D.npz",
     "Train a loss or a whole step, or fine-tune a model."},
    {"inspect", INSPECT, inspect_command, "MODEL", "Show functions, weights, kernels and memory."},
    {"test", TEST, test_command, "PATH...", "Run self-checking MLIR files and case folders."},
    {"tank", TANK, tank_command, "ACTION",
     "Keep models by name: list, get NAME|URL, add NAME MODEL, verify, remove NAME."},
    {"devices", DEVICES, devices_command, "", "List what can run here, and why the rest cannot."},
};

static void print_usage(FILE *to) {
  fputs("Usage: tope COMMAND [FLAGS]\n\n", to);
  for (size_t i = 0; i < COUNT(commands); i++) {
    fprintf(to, "  %-28s %s\n", format("%s %s", commands[i].name, commands[i].operands),
            commands[i].summary);
  }
  fputs(
      "  import ORG/NAME              Add a Hugging Face model to the tank (in the pip package).\n"
      "\nMODEL is a model file, a saved module, a case folder, a tank name, a URL,\n"
      "or - for standard input.\n"
      "`tope COMMAND --help` lists a command's flags.\n",
      to);
}

static int exit_status(tope_status status) {
  if (status == TOPE_OK || status == TOPE_MISMATCH) return status == TOPE_MISMATCH;
  return status == TOPE_ENVIRONMENT || status == TOPE_NO_MEMORY ? 3 : 2;
}

static tope_status invoke(const command_info *info, flags *f, invocation *it, tope_error *err) {
  const strings *operands = &it->flags->operands;
  if (it->flags->help) {
    printf("Usage: tope %s %s%s[FLAGS]\n%s\n\n", info->name, info->operands,
           *info->operands ? " " : "", info->summary);
    print_flags(f->command);
    return TOPE_OK;
  }
  TRY(name_own_files(f, err));
  if (info->bit == TANK || info->bit == DEVICES) return info->run(it, err);
  if (info->bit == BENCH && operands->count > (f->tank.csv ? 0 : 1))
    return bench_many_command(it, err);
  if (f->tank.all) return check_all_command(it, err);
  if (operands->count == 0 || (operands->count > 1 && info->bit != TEST)) {
    return fail(err, TOPE_INVALID, "expected `tope %s %s`, found %zu operands", info->name,
                info->operands, operands->count);
  }
  if (info->bit != TEST) TRY(find_model(f, &it->source, err));
  return info->run(it, err);
}

static void print_failure(const invocation *it, const char *message) {
  const tope_ranks_info *ranks = tope_describe_ranks();
  if (has_other_ranks() && (!it->shares_outcome || ranks->is_cut_off)) {
    fprintf(stderr, "tope: rank %d: %s\n", ranks->rank, message);
  } else if (is_first_rank()) {
    fprintf(stderr, "tope: %s\n", message);
  }
}

static int run(const command_info *info, int count, char **words) {
  flags f;
  tope_error err = {0};
  invocation it = {&f, .report = json_object()};
  tope_status status = parse_flags(info->bit, count, words, &f, &err);
  if (f.json) refuse_json();
  if (status == TOPE_OK) status = invoke(info, &f, &it, &err);
  if (f.json && !f.help) {
    json_object_set_new(it.report, "ok", json_boolean(status == TOPE_OK));
    if (status != TOPE_OK) json_object_set_new(it.report, "status", json_integer(status));
    if (status != TOPE_OK && *err.message)
      json_object_set_new(it.report, "error", json_text(err.message));
    json_dumpf(it.report, stdout, JSON_ENCODE_ANY);
    putchar('\n');
  }
  if (fflush(stdout) != 0 || ferror(stdout))
    status = fail(&err, TOPE_ENVIRONMENT, "cannot write the output: %s", strerror(errno));
  if (status != TOPE_OK && *err.message) print_failure(&it, err.message);
  close_model(&it.model);
  json_decref(it.report);
  free(it.source.encodings.at);
  free_flags(&f);
  close_tank();
  enum { SIGNALLED = 128 }; /* As a shell reports it. */
  return it.signal ? SIGNALLED + it.signal : exit_status(status);
}

static void *allocate_json(size_t bytes) { return allocate(1, bytes); }

int main(int argc, char **argv) {
  json_set_alloc_funcs(allocate_json, free);
  signal(SIGXFSZ, SIG_IGN); /* A file past its size limit is then an error, and is cleared away. */
  const char *name = argc > 1 ? argv[1] : "";
  for (size_t i = 0; i < COUNT(commands); i++) {
    if (strcmp(name, commands[i].name) == 0) return run(&commands[i], argc - 2, argv + 2);
    if (argc == 3 && strcmp(name, "help") == 0 && strcmp(argv[2], commands[i].name) == 0)
      return run(&commands[i], 1, (char *[]){"--help"});
  }
  if (strcmp(name, "--version") == 0 || strcmp(name, "version") == 0) {
    printf("tope %s\n", tope_version());
    return 0;
  }
  if (strcmp(name, "import") == 0) {
    fputs(
        "tope: import needs Python, so it is in the pip package: pip install "
        "'tope[transformers]'\n",
        stderr);
    return exit_status(TOPE_ENVIRONMENT);
  }
  bool asked = strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0;
  if (!asked && *name) fprintf(stderr, "tope: '%s' is not a command\n", printable(name));
  print_usage(asked ? stdout : stderr);
  return asked ? 0 : 2;
}
