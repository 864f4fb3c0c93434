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

#endif
