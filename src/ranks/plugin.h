/* What the MPI plug-in gives the library. It is built against one MPI, so that the library need not
 * be, and holds no logic of its own.
 *
 * Each function returns NULL, or the text of a failure. Those that take a request only start the
 * work. One thread at a time calls them. */
#ifndef TOPE_RANKS_PLUGIN_H
#define TOPE_RANKS_PLUGIN_H

#include <stdbool.h>
#include <stdint.h>

#define TOPE_PLUGIN_FILE "libtope-mpi.so"
#define TOPE_PLUGIN_SYMBOL "tope_mpi_plugin"
enum { TOPE_PLUGIN_VERSION = 1 };

typedef struct {
  uint64_t room[2];
} tope_request_handle;

/* Messages on one line never meet those on the other. */
typedef enum { TOPE_WORK_LINE, TOPE_FAREWELL_LINE, TOPE_LINE_COUNT } tope_line;

typedef struct {
  int version;
  /* `*allows_threads` says whether threads may take turns at the other functions. */
  const char *(*start)(int *rank, int *count, bool *allows_threads);
  /* False once the application has ended MPI itself. */
  bool (*is_running)(void);
  void (*finish)(void);

  const char *(*send)(const void *data, int bytes, int to, tope_line line,
                      tope_request_handle *request);
  const char *(*receive)(void *data, int bytes, int from, tope_line line,
                         tope_request_handle *request);
  const char *(*barrier)(tope_line line, tope_request_handle *request);
  const char *(*broadcast)(void *data, int bytes, int root, tope_request_handle *request);
  /* `pieces` has one for each rank, of which this rank's is filled in. */
  const char *(*all_gather)(void *pieces, int piece_bytes, tope_request_handle *request);
  /* Both blocks have the same layout. Its lists, by rank, must last until the request is done. */
  const char *(*all_to_all)(const void *sent, void *received, const int *bytes, const int *offsets,
                            tope_request_handle *request);
  /* Also moves all started work on. A request that is done stays so. */
  const char *(*test)(tope_request_handle *request, bool *is_done);
} tope_plugin;

#endif
