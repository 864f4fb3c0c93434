/* Runs a group's threads as fibers, each up to the next barrier in turn. They switch by the
 * compiler's own jumps, since swapcontext makes a system call. The mock's lock is held. */
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "mock.h"

enum { STACK_BYTES = 256 << 10, JUMP_WORDS = 5 };

typedef struct {
  void *jump[JUMP_WORDS];
  bool is_started, is_waiting;
} fiber;

static fiber fibers[MOST_THREADS], scheduler, *running;
static const mock_kernel *kernel;
static const unsigned long long *parameters;

__attribute__((noinline)) static void resume(fiber *to) { __builtin_longjmp(to->jump, 1); }

static void serve(void);

__attribute__((noinline)) static void start(fiber *f) {
  ucontext_t context;
  getcontext(&context);
  context.uc_stack.ss_size = STACK_BYTES;
  context.uc_stack.ss_sp =
      mmap(NULL, STACK_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  REQUIRE(context.uc_stack.ss_sp != MAP_FAILED);
  makecontext(&context, serve, 0);
  f->is_started = true;
  setcontext(&context);
}

__attribute__((noinline)) static void pass(fiber *from, fiber *to) {
  if (__builtin_setjmp(from->jump)) return;
  if (!to->is_started) start(to);
  resume(to);
}

static void serve(void) {
  for (;;) {
    kernel->run(parameters);
    running->is_waiting = false;
    pass(running, &scheduler);
  }
}

static void wait_at_barrier(void) {
  running->is_waiting = true;
  pass(running, &scheduler);
}

void run_group(const mock_kernel *chosen, const unsigned long long *values, unsigned group,
               unsigned threads) {
  kernel = chosen;
  parameters = values;
  scheduler.is_started = true;
  *kernel->position = (mock_position){{group}, {0}, wait_at_barrier};
  for (unsigned waiting = threads; waiting;) {
    waiting = 0;
    for (unsigned i = 0; i < threads; i++) {
      /* A missing barrier shows in one order or the other. */
      kernel->position->thread.x = group % 2 ? threads - 1 - i : i;
      running = &fibers[kernel->position->thread.x];
      pass(&scheduler, running);
      waiting += running->is_waiting;
    }
    REQUIRE(waiting == 0 || waiting == threads);
  }
}
