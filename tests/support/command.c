/* Runs a program and collects what it prints. */
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/support.h"

enum { SIGNAL_BASE = 128 };

const char *tope_command(void) { return TEST_COMMAND; }

static FILE *new_capture(void) {
  FILE *file = tmpfile();
  if (!file) fail_test("cannot create a temporary file");
  return file;
}

static const char *close_capture(FILE *file) {
  off_t size = lseek(fileno(file), 0, SEEK_END);
  char *text = test_memory((size_t)size + 1, 1);
  ssize_t got = pread(fileno(file), text, (size_t)size, 0);
  fclose(file);
  if (got != size) fail_test("cannot read a program's output");
  return text;
}

static const char *joined(const char *const *words) {
  const char *line = *words;
  while (*++words) line = format_text("%s %s", line, *words);
  return line;
}

outcome run_program(const char *const *words, const char *input) {
  FILE *out = new_capture(), *err = new_capture();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input ? input : "/dev/null", O_RDONLY,
                                   0);
  posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(err), STDERR_FILENO);
  pid_t child;
  int status = 0;
  int failure = posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ);
  posix_spawn_file_actions_destroy(&actions);
  while (!failure && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  outcome result = {WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_BASE + WTERMSIG(status),
                    close_capture(out), close_capture(err)};
  if (failure) fail_test("cannot run %s: %s", words[0], strerror(failure));
  /* Sanitizers exit with 1, which could pass for a failed comparison. */
  if (strstr(result.err, "Sanitizer") || strstr(result.err, "runtime error:"))
    fail_test("%s:\n%s", joined(words), result.err);
  return result;
}

outcome expect_exit_of(int status, const char *const *words) {
  outcome result = run_program(words, NULL);
  if (result.status == status) return result;
  fail_test("expected exit status %d, found %d, from %s\n%s%s", status, result.status,
            joined(words), result.out, result.err);
}

const char *find_on_path(const char *name) {
  const char *variable = getenv("PATH");
  char *rest, *folders = format_text("%s", variable ? variable : "");
  for (char *folder = strtok_r(folders, ":", &rest); folder; folder = strtok_r(NULL, ":", &rest)) {
    const char *path = format_text("%s/%s", folder, name);
    if (access(path, X_OK) == 0) return path;
  }
  return NULL;
}

const char *built_path(const char *name) {
  const char *tope = tope_command();
  return format_text("%.*s/%s", (int)(strrchr(tope, '/') - tope), tope, name);
}
