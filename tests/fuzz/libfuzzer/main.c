/* tope_fuzz TARGET SECONDS [LIBFUZZER'S ARGUMENTS], from the repository's root. Without arguments,
 * it lists the targets. Time is counted on the CPU, so that a busy machine changes no outcome. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "fuzz/fuzz.h"

enum { SECONDS_FOR_AN_INPUT = 20, LARGEST_SEED = 32 << 10 };

static const fuzz_target *target;
static timer_t watchdog;

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

static timer_t make_timer(int signal) {
  timer_t timer;
  struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = signal};
  if (timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &timer) == 0) return timer;
  perror("tope_fuzz: timer_create");
  exit(3);
}

static void set_timer(timer_t timer, long seconds) {
  timer_settime(timer, 0, &(struct itimerspec){.it_value.tv_sec = seconds}, NULL);
}

static tope_status write_seeds(tope_arena *arena, void *folder, tope_error *err) {
  const char *corpus = getenv("TOPE_CORPUS");
  fuzz_seeds seeds = {0};
  TOPE_TRY(read_seeds(arena, ".", target->own_seeds, LARGEST_SEED, &seeds, err));
  TOPE_TRY(read_seeds(arena, corpus ? corpus : "../shared", target->corpus_seeds, LARGEST_SEED,
                      &seeds, err));
  if (!seeds.count) return tope_fail(err, TOPE_INVALID, "found no %s", target->own_seeds);
  TOPE_TRY(tope_make_directory(arena, folder, 0777, err));
  for (int i = 0; i < seeds.count; i++) {
    TOPE_TRY(tope_write_file(arena, tope_format(arena, "%s/seed-%d", (char *)folder, i),
                             seeds.at[i].data, seeds.at[i].size, err));
  }
  return TOPE_OK;
}

int LLVMFuzzerInitialize(int *count, char ***words) {
  char **word = *words;
  for (target = fuzz_targets; target->name && *count == 1; target++) puts(target->name);
  if (*count == 1) exit(0);
  while (target->name && !tope_equal(target->name, word[1])) target++;
  if (!target->name || *count < 3) {
    fputs("usage: tope_fuzz TARGET SECONDS [FOLDER/ | FILE...] [-FLAG=VALUE...]\n", stderr);
    exit(2);
  }
  tope_error err;
  if (word[3] && tope_ends_with(word[3], "/") && tope_with_arena(write_seeds, word[3], &err)) {
    fprintf(stderr, "tope_fuzz: %s\n", err.message);
    exit(2);
  }
  /* libFuzzer ends well on the first signal, and keeps the input on the second. */
  set_timer(make_timer(SIGUSR1), strtol(word[2], NULL, 10));
  watchdog = make_timer(SIGABRT);
  word[2] = word[0];
  *words += 2;
  *count -= 2;
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  size_t changed = seed % 2 ? mutate((char *)data, size, capacity, target->is_text, seed) : 0;
  return changed ? changed : LLVMFuzzerMutate(data, size, capacity);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  set_timer(watchdog, SECONDS_FOR_AN_INPUT);
  run_target(target, data, size);
  set_timer(watchdog, 0);
  return 0;
}
