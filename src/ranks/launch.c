/* Telling whether a launcher started this process, and finding the plug-in. */
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "ranks/ranks.h"

static const char *chosen_plugin(void) {
  const char *path = getenv("TOPE_MPI");
  return path && *path ? path : NULL;
}

int tope_launched_ranks(void) {
  /* Of Open MPI; of MPICH and its kin; of srun. The last comes last, since mpirun starts its own
   * daemons with srun. SLURM_NTASKS would not do: a batch script has that too. */
  static const char *const counts[] = {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"};
  if (chosen_plugin() && tope_equal(chosen_plugin(), "off")) return 1;
  for (int i = 0; i < TOPE_COUNT(counts); i++) {
    const char *text = getenv(counts[i]);
    long count = text ? strtol(text, NULL, 10) : 0;
    if (count > 0 && count <= INT_MAX) return (int)count;
  }
  return getenv("PMIX_RANK") ? 0 : 1;
}

/* The path of the library or program that holds this code, or "". */
static const char *own_file(void) {
  static const char marker = 0;
  Dl_info own = {0};
  return dladdr(&marker, &own) && own.dli_fname && strchr(own.dli_fname, '/') ? own.dli_fname : "";
}

/* Beside the shared library or the program, or in the lib/ beside the program's bin/. Else the
 * system's loader searches for it. */
static void find_plugin(char *path, size_t capacity) {
  static const char *const places[] = {"", "../lib/"};
  const char *owners[] = {own_file(), "/proc/self/exe"};
  for (int i = 0; i < TOPE_COUNT(owners); i++) {
    char file[PATH_MAX];
    if (!realpath(owners[i], file)) continue;
    *strrchr(file, '/') = '\0';
    for (int k = 0; k < TOPE_COUNT(places); k++) {
      snprintf(path, capacity, "%s/%s" TOPE_PLUGIN_FILE, file, places[k]);
      if (access(path, F_OK) == 0) return;
    }
  }
  snprintf(path, capacity, TOPE_PLUGIN_FILE);
}

tope_status tope_load_plugin(const tope_plugin **plugin, tope_error *err) {
  char found[PATH_MAX + 64];
  const char *path = chosen_plugin();
  if (!path) find_plugin(found, sizeof found), path = found;
  /* The job is left when the process exits, by code that must then still be there. */
  dlopen(own_file(), RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
  /* MPI's own components look for its symbols among the global ones. */
  void *library = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
  *plugin = library ? dlsym(library, TOPE_PLUGIN_SYMBOL) : NULL;
  if (*plugin && (*plugin)->version == TOPE_PLUGIN_VERSION) return TOPE_OK;
  return tope_fail(
      err, TOPE_ENVIRONMENT,
      "a launcher started several ranks, and without the MPI plug-in each would work "
      "alone (%.500s); install MPI (Debian: libopenmpi-dev) and build Tope again, name "
      "the plug-in in TOPE_MPI, or set TOPE_MPI=off for separate runs",
      *plugin ? "it is from another version of Tope" : dlerror());
}
