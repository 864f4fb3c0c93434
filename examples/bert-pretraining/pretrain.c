/* Pretrains BERT with dropout for ten steps in three ways, and checks that the losses agree. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <tope.h>
#include <tope_tank.h>

enum { STEPS = 10, WAYS = 3 };
#define RTOL 1e-5

static tope_error err;

static void must(tope_status status) {
  if (status == TOPE_OK) return;
  fprintf(stderr, "pretrain: %s\n", err.message);
  exit(status == TOPE_ENVIRONMENT ? 3 : 2);
}

static double milliseconds(void) {
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

static void train(const tope_tank_entry *entry, tope_options options, tope_dataset *data,
                  double *losses) {
  options.parameters = entry->parameters;
  options.parameter_count = entry->parameter_count;
  tope_train_options training = TOPE_TRAIN_OPTIONS_INIT;
  training.optimizer = entry->optimizer;
  training.learning_rate = entry->learning_rate;
  tope_trainer *trainer;
  must(tope_trainer_open(&(tope_model_source){.name = entry->program}, &options, &training,
                         &trainer, &err));
  const tope_trainer_info *info = tope_describe_trainer(trainer);
  int64_t batches;
  must(tope_dataset_cut(data, info->batch, info->batch_count, &batches, &err));
  for (int step = 0; step < STEPS; step++) {
    const tope_tensor *batch = tope_dataset_batch(data, (uint64_t)step);
    double start = milliseconds();
    must(tope_trainer_step(trainer, batch, info->batch_count, &losses[step], &err));
    printf("  step %2d  loss %10.6f  %7.1f ms\n", step + 1, losses[step], milliseconds() - start);
    fflush(stdout);
  }
  tope_trainer_free(trainer);
}

int main(void) {
  tope_tank *tank;
  const tope_tank_entry *entry;
  must(tope_tank_create(NULL, &tank, &err));
  must(tope_tank_get(tank, "bert-pretrain", &entry, &err));
  char path[4096];
  snprintf(path, sizeof path, "%s/data.npz", entry->folder);
  tope_dataset *data;
  must(tope_dataset_open(path, &data, &err));

  const char *const names[WAYS] = {"Unfused", "Fused, with dropout denied", "Fused"};
  tope_options ways[WAYS] = {TOPE_OPTIONS_INIT, TOPE_OPTIONS_INIT, TOPE_OPTIONS_INIT};
  ways[0].no_fuse = true;
  ways[1].deny_ops = "dropout";
  double losses[WAYS][STEPS], largest = 0;
  for (int way = 0; way < WAYS; way++) {
    puts(names[way]);
    train(entry, ways[way], data, losses[way]);
    for (int step = 0; step < STEPS; step++)
      largest = fmax(largest, fabs(losses[way][step] / losses[0][step] - 1));
  }
  tope_dataset_free(data);
  tope_tank_free(tank);
  printf("The losses %s: the largest relative difference is %.2g, and %g is allowed.\n",
         largest <= RTOL ? "agree" : "differ", largest, RTOL);
  return largest > RTOL;
}
