/* Starts jobs with mpirun, in settings that suit a test machine. */
#include "support/ranks.h"

#include <string.h>

void prepare_for_mpirun(void) {
  static const char *const settings[][2] = {
      {"OMPI_ALLOW_RUN_AS_ROOT", "1"},
      {"OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1"},
      {"OMPI_MCA_rmaps_base_oversubscribe", "1"},
      {"OMPI_MCA_mpi_yield_when_idle", "1"},
      {"OMPI_MCA_pml", "ob1"}, /* Probing for network cards would take longer than a test. */
      {"OMPI_MCA_btl", "self,vader"},
      {"OMPI_MCA_odls_base_sigkill_timeout", "0"},
      {"MPIEXEC_TIMEOUT", "300"},
      {"ASAN_OPTIONS", "detect_leaks=0"} /* Open MPI frees little. */
  };
  for (size_t i = 0; i < LENGTH(settings); i++) set_variable(settings[i][0], settings[i][1]);
}

outcome expect_job_of(int status, const char *const *words) {
  size_t count = 0;
  while (words[count]) count++;
  const char **all = test_memory(count + 2, sizeof *all);
  all[0] = "mpirun";
  memcpy(all + 1, words, count * sizeof *all);
  prepare_for_mpirun();
  return expect_exit_of(status, all);
}
