/* The flags, as one table that drives both parsing and help. */
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"

enum {
  CALLS = RUN | CHECK | BENCH,
  ALL = CALLS | COMPILE | INSPECT | TEST | TRAIN,
  FETCHES = (ALL & ~TEST) | TANK
};

typedef enum {
  SWITCH,
  TEXT,
  COMMAS, /* A text that gathers its values, with commas between. */
  PATH,   /* A text, which may start with an @ as --input's files do. */
  LIST,
  PATHS,
  WHOLE,
  POSITIVE,
  REAL
} flag_kind;

typedef struct {
  const char *name;
  flag_kind kind;
  int commands;
  size_t field;
  const char *value, *help; /* No help makes it an alias. */
} flag;

#define AT(field) offsetof(flags, field)
static const flag table[] = {
    {"function", TEXT, ALL, AT(function), "NAME", "the function to use"},
    {"input", LIST, CALLS, AT(inputs), "SPEC",
     "@in.npz, @x.npy, 2x2xf32=1 2 3 4, 2x2xf32=@raw.bin, 1x128xi64 or 3.14"},
    {"output", PATHS, RUN, AT(outputs), "DEST",
     "@out.npz, or one @y.npy for each result (default: print)"},
    {"output", PATHS, COMPILE, AT(outputs), "FILE", "the module to write; also -o FILE"},
    {"target", COMMAS, COMPILE, AT(targets), "A,B",
     "store code for these CPUs, as in avx2,avx512 (default: this one)"},
    {"weights", TEXT, CALLS | COMPILE | INSPECT, AT(weights), "TYPE",
     "store large matrices as bf16 or int8, and report the error"},
    {"shapes", LIST, CALLS | COMPILE | INSPECT, AT(shapes), "A,B",
     "compile ahead for ? inputs of these sizes, as in 4x128,4x128"},
    {"expected-output", LIST, CALLS, AT(expected_outputs), "SPEC",
     "as --input; a mismatch exits 1"},
    {"golden", PATH, CHECK, AT(golden), "FILE",
     "the right outputs (default: beside the model, else the reference's)"},
    {"rtol", REAL, CALLS | TEST, AT(rtol), "X",
     "relative tolerance (default: tolerance.txt, else 1e-3)"},
    {"atol", REAL, CALLS | TEST, AT(atol), "X",
     "absolute tolerance (default: tolerance.txt, else 1e-4)"},
    {"locate", SWITCH, CHECK, AT(locate), NULL,
     "name the op at which compiled and reference results part"},
    {"grad", COMMAS, CALLS | COMPILE | INSPECT, AT(grad), "N,M-K",
     "also return the loss's gradients for these inputs"},
    {"data", PATH, TRAIN, AT(train.data), "FILE", "arrays that are cut into batches"},
    {"state", PATH, TRAIN, AT(train.state), "FILE", "the function's leading arguments"},
    {"steps", POSITIVE, TRAIN, AT(train.steps), "N", "default: one pass over the data"},
    {"batch-size", POSITIVE, TRAIN, AT(train.batch_size), "N",
     "for a first size of ? (default: all the data)"},
    {"accumulate", POSITIVE, TRAIN, AT(train.accumulate), "K",
     "take K batches in each step, and their mean gradient"},
    {"shuffle", SWITCH, TRAIN, AT(train.shuffle), NULL,
     "take the batches in a new order in each pass"},
    {"seed", WHOLE, TRAIN, AT(train.seed), "N", "of --shuffle, --key and random ops (default: 0)"},
    {"key", WHOLE, TRAIN, AT(train.key), "N", "give argument N a new JAX random key at each step"},
    {"optimizer", TEXT, TRAIN, AT(train.optimizer), "NAME",
     "sgd, adam or adamw; none for a whole step"},
    {"lr", REAL, TRAIN, AT(train.rate), "X", "the learning rate (default: 1e-3)"},
    {"momentum", REAL, TRAIN, AT(train.momentum), "X", "for sgd (default: 0)"},
    {"weight-decay", REAL, TRAIN, AT(train.weight_decay), "X", "default: 0.01 for adamw, else 0"},
    {"beta1", REAL, TRAIN, AT(train.beta1), "X", "default: 0.9"},
    {"beta2", REAL, TRAIN, AT(train.beta2), "X", "default: 0.999"},
    {"eps", REAL, TRAIN, AT(train.eps), "X", "default: 1e-8"},
    {"clip-norm", REAL, TRAIN, AT(train.clip_norm), "X",
     "the largest norm of all gradients together"},
    {"warmup", WHOLE, TRAIN, AT(train.warmup), "N", "raise the rate over the first N steps"},
    {"decay", TEXT, TRAIN, AT(train.decay), "NAME", "then lower it to 0: linear or cosine"},
    {"decay-steps", POSITIVE, TRAIN, AT(train.decay_steps), "N",
     "where the decay ends (default: --steps)"},
    {"loss", TEXT, TRAIN, AT(train.loss), "NAME",
     "cross-entropy or mse, against the data's last array"},
    {"trainable", LIST, TRAIN, AT(train.trainable), "PATTERN",
     "train only weights with such names, as in 'head.*'"},
    {"save", PATH, TRAIN, AT(train.save), "FILE", "write the final state, as npz or *.safetensors"},
    {"checkpoint", TEXT, TRAIN, AT(train.checkpoint), "DIR", "save there, and resume from there"},
    {"checkpoint-every", POSITIVE, TRAIN, AT(train.checkpoint_every), "N",
     "default: only when the run ends or is stopped"},
    {"log", PATH, TRAIN, AT(train.log), "FILE", "write each step's loss and time as CSV"},
    {"plot", PATH, TRAIN, AT(train.plot), "FILE", "draw the loss curve as SVG"},
    {"check-fusion", SWITCH, TRAIN, AT(train.check_fusion), NULL,
     "train fused and unfused, and compare the losses"},
    {"rtol", REAL, TRAIN, AT(rtol), "X", "for --check-fusion (default: 1e-5)"},
    {"parameters", PATHS, ALL, AT(parameters), "FILE",
     "weights kept outside the program: safetensors or npz"},
    {"device", TEXT, ALL, AT(device), "NAME",
     "cpu (default), reference, cuda[:N], opencl[:N] or gpu"},
    {"arch", TEXT, COMPILE | INSPECT, AT(architecture), "sm_NN",
     "for cuda: compile for this GPU, which need not be here"},
    {"tf32", SWITCH, ALL, AT(tf32), NULL,
     "for cuda: allow TF32, faster and less exact, in f32 matmuls"},
    {"threads", POSITIVE, ALL, AT(threads), "N",
     "default: the physical cores that the process may use"},
    {"no-fuse", SWITCH, ALL, AT(no_fuse), NULL, "one kernel for each op"},
    {"deny-ops", COMMAS, ALL, AT(deny_ops), "A,B",
     "one kernel for each of these ops, or for dropout"},
    {"require-native", SWITCH, ALL, AT(require_native), NULL,
     "fail, rather than run slowly, without a C compiler"},
    {"dump", TEXT, ALL, AT(dump), "DIR", "write the IR after each pass, and the generated source"},
    {"profile", SWITCH, BENCH | TRAIN, AT(profile), NULL, "time each kernel"},
    {"donate", SWITCH, BENCH, AT(donate), NULL,
     "update inputs in place, as a decoder does its cache"},
    {"iterations", POSITIVE, BENCH, AT(iterations), "N", "time this many calls"},
    {"seconds", REAL, BENCH, AT(seconds), "X", "time calls for this long (default: 3)"},
    {"verbose", SWITCH, INSPECT | TEST, AT(verbose), NULL, "list everything"},
    {"all", SWITCH, CHECK, AT(tank.all), NULL, "check every entry of the tank"},
    {"csv", PATH, BENCH, AT(tank.csv), "FILE", "append a row for each MODEL, in SHARK's columns"},
    {"offline", SWITCH, FETCHES, AT(tank.offline), NULL, "use no network"},
    {"attempts", POSITIVE, FETCHES, AT(tank.attempts), "N", "for each download (default: 5)"},
    {"stall-seconds", POSITIVE, FETCHES, AT(tank.stall_seconds), "N",
     "end an attempt that receives nothing for this long (default: 30)"},
    {"sha256", TEXT, TANK_GET, AT(tank.sha256), "HEX",
     "get: the URL is one file, with this digest"},
    {"md5", TEXT, TANK_GET, AT(tank.md5), "HEX", "get: likewise"},
    {"goldens", SWITCH, TANK_GET, AT(tank.goldens), NULL,
     "get: also rebuild sampled goldens whole"},
    {"verbose", SWITCH, TANK_LIST, AT(verbose), NULL,
     "list: show signatures, licences and sources"},
    {"to", TEXT, TANK_ADD, AT(tank.to), "DIR",
     "add: the root (default: the first folder of TOPE_TANK, else the local tank)"},
    {"function", TEXT, TANK_ADD, AT(function), "NAME", "add: the function to use"},
    {"parameters", PATHS, TANK_ADD, AT(parameters), "FILE",
     "add: weights kept outside the program"},
    {"input", LIST, TANK_ADD, AT(inputs), "SPEC",
     "add: the sample inputs (default: beside the model)"},
    {"golden", PATH, TANK_ADD, AT(golden), "FILE",
     "add: the right outputs (default: beside the model, else the reference's)"},
    {"golden-stride", POSITIVE, TANK_ADD, AT(tank.golden_stride), "N",
     "add: keep every Nth element of each golden"},
    {"rtol", REAL, TANK_ADD, AT(rtol), "X", "add: relative tolerance"},
    {"atol", REAL, TANK_ADD, AT(atol), "X", "add: absolute tolerance"},
    {"description", TEXT, TANK_ADD, AT(tank.description), "TEXT", "add: what the model is"},
    {"licence", TEXT, TANK_ADD, AT(tank.licence), "TEXT", "add: its licence"},
    {"source", TEXT, TANK_ADD, AT(tank.source), "TEXT", "add: where it came from"},
    {"json", SWITCH, ALL | TANK | DEVICES, AT(json), NULL,
     "print one JSON object, and nothing else"},
    {"help", SWITCH, ALL | TANK | DEVICES, AT(help), NULL, "show this"},
    {"o", PATHS, RUN | COMPILE, AT(outputs), NULL, NULL},
    {"license", TEXT, TANK_ADD, AT(tank.licence), NULL, NULL},
    {"h", SWITCH, ALL | TANK | DEVICES, AT(help), NULL, NULL},
    {"module", LIST, ALL, AT(operands), NULL, NULL},
    {"module-file", LIST, ALL, AT(operands), NULL, NULL},
    {"entry-function", TEXT, ALL, AT(function), NULL, NULL},
    {"function-input", LIST, CALLS, AT(inputs), NULL, NULL},
    {"driver", TEXT, ALL, AT(device), NULL, NULL},
};

static const flag *find_flag(int command, const char *word, size_t length) {
  for (const flag *row = table; row < table + COUNT(table); row++) {
    size_t same = 0;
    while (same < length && (word[same] == '_' ? '-' : word[same]) == row->name[same]) same++;
    if (same == length && !row->name[same] && row->commands & command) return row;
  }
  return NULL;
}

static tope_status set_flag(const flag *row, const char *value, flags *f, tope_error *err) {
  void *field = (char *)f + row->field;
  const char **text = field, *path = value + (*value == '@');
  char *end;
  switch (row->kind) {
    case SWITCH:
      *(bool *)field = strcmp(value, "true") == 0;
      if (*(bool *)field || strcmp(value, "false") == 0) break;
      return fail(err, TOPE_INVALID, "--%s: expected true or false, found '%s'", row->name, value);
    case TEXT: *text = value; break;
    case COMMAS: *text = *text ? format("%s,%s", *text, value) : value; break;
    case PATH: *text = path; break;
    case LIST: append_string(field, value); break;
    case PATHS: append_string(field, path); break;
    case WHOLE:
      errno = 0;
      *(long *)field = strtol(value, &end, 10);
      if (!*end && !errno && *(long *)field >= 0) break;
      return fail(err, TOPE_INVALID, "--%s: expected a whole number, found '%s'", row->name, value);
    case POSITIVE:
      *(long *)field = strtol(value, &end, 10);
      if (!*end && *(long *)field > 0 && *(long *)field <= INT32_MAX) break;
      return fail(err, TOPE_INVALID, "--%s: expected a whole number from 1 to %d, found '%s'",
                  row->name, INT32_MAX, value);
    case REAL:
      *(double *)field = strtod(value, &end);
      if (!*end && *(double *)field >= 0 && isfinite(*(double *)field)) break;
      return fail(err, TOPE_INVALID, "--%s: expected a number of 0 or more, found '%s'", row->name,
                  value);
  }
  return TOPE_OK;
}

static tope_status read_words(int command, int count, char **words, flags *f, tope_error *err) {
  *f = (flags){command, .rtol = -1, .atol = -1, .seconds = 3};
  f->train = (train_flags){.rate = -1,
                           .momentum = -1,
                           .weight_decay = -1,
                           .beta1 = -1,
                           .beta2 = -1,
                           .eps = -1,
                           .accumulate = 1,
                           .key = -1};
  for (int i = 0; i < count; i++)
    f->json |= strcmp(words[i], "--json") == 0; /* Even for an error. */
  bool only_operands = false;
  for (int i = 0; i < count; i++) {
    const char *word = words[i];
    if (only_operands || word[0] != '-' || !word[1]) {
      append_string(&f->operands, word);
      continue;
    }
    if ((only_operands = strcmp(word, "--") == 0)) continue;
    const char *name = word + 1 + (word[1] == '-');
    size_t length = strcspn(name, "=");
    const flag *row = find_flag(command, name, length);
    if (!row) {
      return fail(
          err, TOPE_INVALID, "%.*s is %s; see --help", (int)(name - word) + (int)length, word,
          find_flag(ALL | TANK, name, length) ? "not a flag of this command" : "an unknown flag");
    }
    const char *value = name[length]          ? name + length + 1
                        : row->kind == SWITCH ? "true"
                        : ++i < count         ? words[i]
                                              : "";
    if (!*value) return fail(err, TOPE_INVALID, "--%s needs a value", row->name);
    TRY(set_flag(row, value, f, err));
  }
  return TOPE_OK;
}

/* Which flags the tank takes depends on its action, which may stand anywhere among them. */
tope_status parse_flags(int command, int count, char **words, flags *f, tope_error *err) {
  TRY(read_words(command, count, words, f, err));
  if (command != TANK || !f->operands.count) return TOPE_OK;
  static const struct {
    const char *name;
    int bit;
  } actions[] = {{"list", TANK_LIST},
                 {"get", TANK_GET},
                 {"add", TANK_ADD},
                 {"verify", TANK_OTHER},
                 {"remove", TANK_OTHER}};
  for (size_t i = 0; i < COUNT(actions); i++) {
    if (strcmp(f->operands.at[0], actions[i].name) == 0) command = actions[i].bit;
  }
  free_flags(f);
  return read_words(command, count, words, f, err);
}

void print_flags(int command) {
  for (const flag *row = table; row < table + COUNT(table); row++) {
    if (!row->help || !(row->commands & command)) continue;
    printf("  --%-22s %s\n", row->value ? format("%s=%s", row->name, row->value) : row->name,
           row->help);
  }
}

void free_flags(flags *f) {
  for (const flag *row = table; row < table + COUNT(table); row++) {
    if (row->kind != LIST && row->kind != PATHS) continue;
    strings *list = (void *)((char *)f + row->field);
    free(list->at);
    *list = (strings){0};
  }
}
