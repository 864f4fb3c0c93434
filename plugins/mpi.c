/* The MPI plug-in: src/ranks/plugin.h on MPI 3. */
#include <mpi.h>
#include <stddef.h>

#include "ranks/plugin.h"

_Static_assert(sizeof(MPI_Request) <= sizeof(tope_request_handle), "a request must fit its handle");

/* Copies of the world, so that the application's own messages stay apart. */
static MPI_Comm lines[TOPE_LINE_COUNT];
static bool owns_mpi;

static const char *outcome(int code) {
  static char text[MPI_MAX_ERROR_STRING];
  if (code == MPI_SUCCESS) return NULL;
  return MPI_Error_string(code, text, &(int){0}) == MPI_SUCCESS ? text : "an unknown error";
}

static MPI_Request *request_in(tope_request_handle *handle) { return (MPI_Request *)handle; }

static bool is_running(void) {
  int has_ended = 0;
  MPI_Finalized(&has_ended);
  return !has_ended;
}

static const char *start(int *rank, int *count, bool *allows_threads) {
  if (!is_running()) return "the application has already ended MPI";
  int has_started = 0, level = MPI_THREAD_SINGLE;
  MPI_Initialized(&has_started);
  owns_mpi = !has_started;
  int code = owns_mpi ? MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &level)
                      : MPI_Query_thread(&level);
  *allows_threads = level >= (owns_mpi ? MPI_THREAD_SERIALIZED : MPI_THREAD_MULTIPLE);
  for (int i = 0; i < TOPE_LINE_COUNT && code == MPI_SUCCESS; i++) {
    code = MPI_Comm_dup(MPI_COMM_WORLD, &lines[i]);
    if (code == MPI_SUCCESS) code = MPI_Comm_set_errhandler(lines[i], MPI_ERRORS_RETURN);
  }
  if (code == MPI_SUCCESS) code = MPI_Comm_rank(MPI_COMM_WORLD, rank);
  return outcome(code == MPI_SUCCESS ? MPI_Comm_size(MPI_COMM_WORLD, count) : code);
}

static void finish(void) {
  if (owns_mpi) MPI_Finalize();
}

static const char *send_to(const void *data, int bytes, int to, tope_line line,
                           tope_request_handle *request) {
  return outcome(MPI_Isend(data, bytes, MPI_BYTE, to, 0, lines[line], request_in(request)));
}

static const char *receive_from(void *data, int bytes, int from, tope_line line,
                                tope_request_handle *request) {
  return outcome(MPI_Irecv(data, bytes, MPI_BYTE, from, 0, lines[line], request_in(request)));
}

static const char *barrier(tope_line line, tope_request_handle *request) {
  return outcome(MPI_Ibarrier(lines[line], request_in(request)));
}

static const char *broadcast(void *data, int bytes, int root, tope_request_handle *request) {
  return outcome(
      MPI_Ibcast(data, bytes, MPI_BYTE, root, lines[TOPE_WORK_LINE], request_in(request)));
}

static const char *all_gather(void *pieces, int piece_bytes, tope_request_handle *request) {
  /* NOLINTNEXTLINE(performance-no-int-to-ptr): that is how MPI spells its constant. */
  return outcome(MPI_Iallgather(MPI_IN_PLACE, 0, MPI_BYTE, pieces, piece_bytes, MPI_BYTE,
                                lines[TOPE_WORK_LINE], request_in(request)));
}

static const char *all_to_all(const void *sent, void *received, const int *bytes,
                              const int *offsets, tope_request_handle *request) {
  return outcome(MPI_Ialltoallv(sent, bytes, offsets, MPI_BYTE, received, bytes, offsets, MPI_BYTE,
                                lines[TOPE_WORK_LINE], request_in(request)));
}

static const char *test(tope_request_handle *request, bool *is_done) {
  int flag = 0, code = MPI_Test(request_in(request), &flag, MPI_STATUS_IGNORE);
  *is_done = flag;
  return outcome(code);
}

__attribute__((visibility("default"))) const tope_plugin tope_mpi_plugin = {
    .version = TOPE_PLUGIN_VERSION,
    .start = start,
    .is_running = is_running,
    .finish = finish,
    .send = send_to,
    .receive = receive_from,
    .barrier = barrier,
    .broadcast = broadcast,
    .all_gather = all_gather,
    .all_to_all = all_to_all,
    .test = test,
};
