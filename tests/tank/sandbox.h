/* A tank of the test's own, and ways to look at its files and to spoil them. */
#ifndef TOPE_TESTS_TANK_SANDBOX_H
#define TOPE_TESTS_TANK_SANDBOX_H

#include "tank/server.h"

/* An empty cache, no roots, no proxy, and a hub that is a server of the test's. */
server *isolate_tank(void);
/* `program` is sha256sum, md5sum or b2sum. */
const char *digest_by(const char *program, const char *path);
const char *last_line(const char *text);
/* The paths of the files below a folder that match the pattern, one a line. */
const char *find_files(const char *folder, const char *pattern);
/* The last such file in the tank's cache, or "". */
const char *cached(const char *pattern);
/* Changes one byte. */
void damage(const char *path);

#endif
