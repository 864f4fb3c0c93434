/* The mock's streams and graphs. Both are lists of work. */
#include <stdlib.h>
#include <string.h>

#include "mock.h"

typedef struct {
  void (*run)(const void *work);
  void *work;
  size_t bytes;
} item;

typedef struct {
  tope_cu_context context;
  item *items;
  size_t count;
} list;

struct CUgraph_st {
  list work;
};
struct CUgraphExec_st {
  list work;
};
struct CUstream_st {
  list work;
  tope_cu_graph capture;
};

static _Thread_local tope_cu_stream capturing;

bool is_capturing(void) { return capturing; }

static void append(list *to, item added) {
  void *work = malloc(added.bytes);
  to->items = realloc(to->items, (to->count + 1) * sizeof added); /* NOLINT: failure is fatal. */
  REQUIRE(work && to->items);
  added.work = memcpy(work, added.work, added.bytes);
  to->items[to->count++] = added;
}

static void append_all(list *to, const list *from) {
  REQUIRE(to->context == from->context);
  for (size_t i = 0; i < from->count; i++) append(to, from->items[i]);
}

static void clear(list *l) {
  for (size_t i = 0; i < l->count; i++) free(l->items[i].work);
  free(l->items);
  *l = (list){l->context};
}

static void check_stream(tope_cu_stream stream) {
  REQUIRE(is_live("a stream", stream) && stream->work.context == current_context());
}

void enqueue(tope_cu_stream stream, void (*run)(const void *), const void *work, size_t bytes) {
  check_stream(stream);
  append(stream->capture ? &stream->capture->work : &stream->work,
         (item){run, (void *)work, bytes});
}

unsigned cuStreamCreate(tope_cu_stream *stream, unsigned flags) {
  ENTER(UNKNOWN_ERROR);
  REQUIRE(flags == TOPE_CU_STREAM_NON_BLOCKING); /* Or the default stream's users spoil captures. */
  *stream = create("a stream", sizeof **stream);
  (*stream)->work.context = current_context();
  return 0;
}

unsigned cuStreamDestroy(tope_cu_stream stream) {
  ENTER_RELEASE();
  check_stream(stream);
  REQUIRE(!stream->capture && stream->work.count == 0);
  destroy("a stream", stream);
  return 0;
}

/* A failure here is that of earlier work, which has ended all the same. */
unsigned cuStreamSynchronize(tope_cu_stream stream) {
  __attribute__((cleanup(leave_call))) bool fails = enter_call(__func__, true);
  check_stream(stream);
  REQUIRE(!stream->capture);
  for (size_t i = 0; i < stream->work.count; i++)
    stream->work.items[i].run(stream->work.items[i].work);
  clear(&stream->work);
  return fails ? UNKNOWN_ERROR : 0;
}

unsigned cuStreamBeginCapture(tope_cu_stream stream, unsigned mode) {
  ENTER(UNKNOWN_ERROR);
  check_stream(stream);
  /* The global mode would forbid the application's other threads to allocate. */
  REQUIRE(!stream->capture && !capturing && mode == TOPE_CU_STREAM_CAPTURE_MODE_THREAD_LOCAL);
  stream->capture = create("a graph", sizeof *stream->capture);
  stream->capture->work.context = stream->work.context;
  capturing = stream;
  return 0;
}

static void destroy_graph(tope_cu_graph graph) {
  REQUIRE(is_live("a graph", graph));
  clear(&graph->work);
  destroy("a graph", graph);
}

unsigned cuStreamEndCapture(tope_cu_stream stream, tope_cu_graph *graph) {
  __attribute__((cleanup(leave_call))) bool fails = enter_call(__func__, true);
  check_stream(stream);
  REQUIRE(capturing == stream);
  *graph = fails ? NULL : stream->capture;
  if (fails) destroy_graph(stream->capture);
  stream->capture = NULL;
  capturing = NULL;
  return fails ? UNKNOWN_ERROR : 0;
}

unsigned cuGraphDestroy(tope_cu_graph graph) {
  ENTER_RELEASE();
  destroy_graph(graph);
  return 0;
}

unsigned cuGraphInstantiateWithFlags(tope_cu_executable *executable, tope_cu_graph graph,
                                     unsigned long long flags) {
  ENTER(TOPE_CUDA_ERROR_OUT_OF_MEMORY);
  REQUIRE(is_live("a graph", graph) && flags == 0);
  *executable = create("an executable graph", sizeof **executable);
  (*executable)->work.context = current_context();
  append_all(&(*executable)->work, &graph->work);
  return 0;
}

unsigned cuGraphLaunch(tope_cu_executable executable, tope_cu_stream stream) {
  ENTER(UNKNOWN_ERROR);
  check_stream(stream);
  REQUIRE(is_live("an executable graph", executable) && !stream->capture);
  append_all(&stream->work, &executable->work);
  return 0;
}

unsigned cuGraphExecDestroy(tope_cu_executable executable) {
  ENTER_RELEASE();
  REQUIRE(is_live("an executable graph", executable));
  clear(&executable->work);
  destroy("an executable graph", executable);
  return 0;
}
