/* A web server on the loopback address that serves the test's temporary folder, with faults. */
#ifndef TOPE_TESTS_TANK_SERVER_H
#define TOPE_TESTS_TANK_SERVER_H

#include "support/support.h"

typedef struct server server;

/* The next requests get these answers, and later ones the file. An answer is the text to send, or
 * "cut" (half of the file), "stall" (nothing) or "whole" (the file, whatever the range). */
server *start_server(const char *const *answers);
const char *url_of(const server *s, const char *path);
/* The heads of all requests so far. */
const char *requests_to(server *s);
int count_requests(server *s);

/* An empty cache, no roots, no proxy, and a hub that is a server of the test's. */
server *isolate_tank(void);
/* `program` is sha256sum, md5sum or b2sum. */
const char *digest_by(const char *program, const char *path);
const char *last_line(const char *text);
/* The paths of the files below a folder that match the pattern, one a line. */
const char *find_files(const char *folder, const char *pattern);
/* The last such file in the tank's cache, or "". */
const char *cached(const char *pattern);
/* Writes the npz file temp_path(name), and returns that path. */
const char *write_arrays(const char *name, const char *const *specs);
/* Changes one byte. */
void damage(const char *path);

#endif
