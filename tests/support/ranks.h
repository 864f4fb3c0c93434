/* Running the command under Open MPI's launcher. */
#ifndef TOPE_TESTS_SUPPORT_RANKS_H
#define TOPE_TESTS_SUPPORT_RANKS_H

#include "support/support.h"

/* Lets mpirun start more ranks than there are cores, as any user, over shared memory. */
void prepare_for_mpirun(void);
/* Runs mpirun with these words, and fails the test unless the job ends with this status. */
#define expect_job(status, ...) expect_job_of(status, WORDS(__VA_ARGS__))
outcome expect_job_of(int status, const char *const *words);
#define expect_ranks(status, count, ...) \
  expect_job(status, "-n", format_text("%d", count), tope_command(), __VA_ARGS__)
/* For a job whose ranks each have words of their own, with ":" between them. */
#define ONE_RANK "-n", "1", tope_command()

#endif
