/* The mock's NVRTC, whose cubins are shared libraries for the host. */
#include <limits.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mock.h"

enum { COMPILATION_ERROR = 6, INTERNAL_ERROR = 11 };

/* Files in memory, which the compiler reaches as /dev/fd/N. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier): the tag is NVIDIA's. */
struct _nvrtcProgram {
  int source, expanded, library, log;
  long arch;
};

static const int architectures[] = {75, 80, 86, 90, 100};

/* The number follows the files that shape a cubin, so the cache never gives an outdated one, or a
 * real one. */
unsigned nvrtcVersion(int *major, int *minor) {
  *major = 13;
  *minor = MOCK_FINGERPRINT;
  /* Nor one from before the sources were asked for. */
  for (const char *c = getenv("MOCK_CUDA_SOURCES"); c && *c; c++)
    *minor = (*minor * 31 + (*c & 127)) % 50000017;
  return 0;
}

unsigned nvrtcGetNumSupportedArchs(int *count) {
  ENTER(INTERNAL_ERROR);
  *count = sizeof architectures / sizeof *architectures;
  return 0;
}

unsigned nvrtcGetSupportedArchs(int *known) {
  ENTER(INTERNAL_ERROR);
  memcpy(known, architectures, sizeof architectures);
  return 0;
}

static int new_file(void) {
  int file = memfd_create("mock", 0);
  REQUIRE(file >= 0);
  return file;
}

static size_t size_of(int file) { return (size_t)lseek(file, 0, SEEK_END); }

static void read_all(int file, char *to) {
  REQUIRE(pread(file, to, size_of(file), 0) == (ssize_t)size_of(file));
}

static void keep_source(int source) {
  const char *folder = getenv("MOCK_CUDA_SOURCES");
  if (!folder) return;
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/XXXXXX.cu", folder);
  int file = mkstemps(path, (int)strlen(".cu"));
  REQUIRE(file >= 0 &&
          sendfile(file, source, &(off_t){0}, size_of(source)) == (ssize_t)size_of(source));
  close(file);
}

unsigned nvrtcCreateProgram(tope_nvrtc_program *program, const char *source, const char *name,
                            int header_count, const char *const *headers,
                            const char *const *header_names) {
  ENTER(TOPE_NVRTC_ERROR_OUT_OF_MEMORY);
  REQUIRE(name && !header_count && !headers && !header_names);
  *program = create("a program", sizeof **program);
  **program = (struct _nvrtcProgram){new_file(), new_file(), new_file(), new_file()};
  dprintf((*program)->source, "%s", source);

  return 0;
}

static bool run_compiler(int from, int to, int log, const char *const *flags) {
  char input[32], output[32];
  snprintf(input, sizeof input, "/dev/fd/%d", from);
  snprintf(output, sizeof output, "/dev/fd/%d", to);
  const char *words[24] = {"c++", "-std=c++17", "-w", "-x", "c++", input, "-o", output};
  for (const char **word = words + 8; *flags;) *word++ = *flags++;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, log, STDERR_FILENO);
  pid_t pid;
  int status;
  REQUIRE(posix_spawnp(&pid, *words, &actions, NULL, (char *const *)words, environ) == 0);
  posix_spawn_file_actions_destroy(&actions);
  return waitpid(pid, &status, 0) == pid && status == 0;
}

/* With its macros expanded, each kernel starts "__launch_bounds__(THREADS) NAME(". */
static void export_kernels(int expanded) {
  char *text = calloc(size_of(expanded) + 1, 1), threads[64], name[128];
  REQUIRE(text);
  read_all(expanded, text);
  for (char *at = text; (at = strstr(at + 1, "__launch_bounds__"));) {
    REQUIRE(sscanf(at, "__launch_bounds__ (%63[^)]) %127[a-zA-Z0-9_]", threads, name) == 2);
    dprintf(expanded, "\nMOCK_EXPORT(%s, %s)", threads, name);
  }
  free(text);
}

unsigned nvrtcCompileProgram(tope_nvrtc_program program, int count, const char *const *options) {
  {
    ENTER(INTERNAL_ERROR);
    REQUIRE(is_live("a program", program));
  }
  const char *target = "--gpu-architecture=sm_";
  bool keeps_products_apart = false;
  for (int i = 0; i < count; i++) {
    if (strncmp(options[i], target, strlen(target)) == 0)
      program->arch = strtol(options[i] + strlen(target), NULL, 10);
    keeps_products_apart |= strcmp(options[i], "--fmad=false") == 0;
  }
  REQUIRE(program->arch && keeps_products_apart);
  if (!run_compiler(program->source, program->expanded, program->log, (const char *[]){"-E", NULL}))
    return COMPILATION_ERROR;
  export_kernels(program->expanded);
  const char *flags[] = {"-include",
                         (MOCK_FOLDER "/cuda_on_host.inc"),
                         "-O1",
                         "-ffp-contract=off",
                         "-fno-exceptions",

                         "-fPIC",
                         "-shared",
                         "-pipe",
                         NULL};
  return run_compiler(program->expanded, program->library, program->log, flags) ? 0
                                                                                : COMPILATION_ERROR;
}

unsigned nvrtcGetProgramLogSize(tope_nvrtc_program program, size_t *bytes) {
  *bytes = size_of(program->log) + 1;
  return 0;
}

unsigned nvrtcGetProgramLog(tope_nvrtc_program program, char *log) {
  read_all(program->log, log);
  log[size_of(program->log)] = '\0';
  return 0;
}

unsigned nvrtcGetCUBINSize(tope_nvrtc_program program, size_t *bytes) {
  ENTER(INTERNAL_ERROR);
  *bytes = sizeof(mock_image) + size_of(program->library);
  return 0;
}

unsigned nvrtcGetCUBIN(tope_nvrtc_program program, char *cubin) {
  ENTER(INTERNAL_ERROR);
  memcpy(cubin, &(mock_image){MOCK_MAGIC, program->arch, size_of(program->library)},
         sizeof(mock_image));
  read_all(program->library, cubin + sizeof(mock_image));
  keep_source(program->source);
  return 0;
}

unsigned nvrtcDestroyProgram(tope_nvrtc_program *program) {
  ENTER_RELEASE();
  REQUIRE(is_live("a program", *program));
  close((*program)->source);
  close((*program)->expanded);
  close((*program)->library);
  close((*program)->log);
  destroy("a program", *program);
  *program = NULL;
  return 0;
}
