/* Fusion decides which nodes are stored in memory and by what job; the rest are computed wherever
 * they are read. It walks the graph backwards, so that when it reaches a node it knows every
 * position at which some kernel wants it, and whether computing it there would repeat work. */
#ifndef TOPE_PLAN_FUSION_H
#define TOPE_PLAN_FUSION_H

#include "plan/plan.h"

typedef struct {
  tope_step_kind kind;
  const tope_node *node;    /* The op that it stands for. */
  const tope_node *target;  /* What it writes; for a tuned kernel, this may come after `node`. */
  tope_kernel *kernel;      /* Generated code, or an epilogue. */
  tope_nodes loads;         /* The kernel's buffers, after its outputs. */
  tope_nodes other_outputs; /* What it writes besides the target, element for element. */
  tope_nodes reads;         /* Every stored node that it reads, perhaps more than once. */
  bool is_plain_map;        /* Generated code that writes all of its target, in order. */
  int result;               /* Which of the target's results is its first output. */
  int64_t offset;           /* Of the kernel's part of the target, in elements. */
  int64_t local_bytes;
  struct tope_tuned_details *tuned;
} tope_job;

/* A kernel's wish for a node's element at a row-major position. */
typedef struct {
  tope_job *job;
  const tope_index *position;
  tope_expr *expr; /* Blank until the node is reached. */
} tope_request;

typedef struct {
  bool is_static; /* Depends on weights and constants alone, and is small enough to keep. */
  bool is_stored;
  bool is_result;
  bool is_in_epilogue;
  bool is_recomputed;            /* By each kernel that needs it. */
  const tope_node *first_reader; /* The earliest target of a job that reads it from memory. */
  const tope_node *producer;     /* The tuned op that writes it. */
  const tope_recipe *packing;    /* How some product wants it packed. */
  const tope_node *packed;       /* Stands for that form in the loads of generated code. */
  TOPE_LIST(tope_request) requests;
  TOPE_LIST(tope_job *) jobs;
} tope_fused_node;

typedef struct {
  const tope_planner *planner;
  tope_arena *arena;
  const tope_graph *graph;
  tope_nodes *users;
  tope_fused_node *nodes; /* By id. */
  tope_job *latest_map;   /* The plain map that the walk made last, which is the next to run. */
  TOPE_LIST(tope_job *) late_epilogues; /* They began as maps, and still have the axes of those. */
} tope_fusion;

/* ---- fusion.c ---- */

tope_fusion tope_fuse(const tope_planner *planner, const tope_graph *graph);
tope_job *tope_new_job(tope_fusion *f, tope_step_kind kind, const tope_node *node,
                       const tope_node *target);
/* Has the node stored before the job runs. */
void tope_read_from_memory(tope_fusion *f, tope_job *job, const tope_node *node);
/* Whether generated code can compute the node. */
bool tope_can_generate(const tope_fusion *f, const tope_node *node);

/* ---- hosts.c: kernels with several outputs ---- */

/* If the next map needs a part of the node that is otherwise computed twice, has that map ask for
 * the node itself. */
void tope_offer_to_next_map(tope_fusion *f, const tope_node *node);
/* The request of a map that could compute the node and store it for every other reader, or NULL. */
const tope_request *tope_find_host(const tope_fusion *f, const tope_node *node);
/* Answers all the node's requests, that one by computing it. */
void tope_compute_in_host(tope_fusion *f, const tope_node *node, const tope_request *request);
/* If what a product writes has a host, makes that the product's job and returns it. */
tope_job *tope_host_product(tope_fusion *f, const tope_node *target);
/* Gives such a job the product's rows and columns, once all its requests are answered. */
void tope_give_epilogue_axes(tope_fusion *f, const tope_job *job);

/* ---- recompute.c and order.c ---- */

void tope_choose_recomputed(tope_fusion *f);
/* The nodes that have jobs, in the order to run those. replaced[id] is the argument, if any, whose
 * memory a result should take. */
tope_nodes tope_order_jobs(const tope_fusion *f, const tope_node *const *replaced);

/* ---- lower.c: nodes as expressions ---- */

/* The expression for an element of `node`, filled in when the walk gets there. */
tope_expr *tope_request_element(tope_fusion *f, tope_job *job, const tope_node *node,
                                const tope_index *position);
/* The node under any views, moving `position` along unless that is NULL. It stops at what a tuned
 * kernel writes, since what lies behind that exists only inside the kernel. */
const tope_node *tope_follow_views(const tope_fusion *f, const tope_node *node,
                                   const tope_index **position);
/* Answers a request by computing the node, which asks for its operands in turn. */
void tope_compute(tope_fusion *f, const tope_node *node, tope_request request);
/* Whether the node pads a tensor along outer axes only, so that reading through it costs little. */
bool tope_is_simple_padding(const tope_node *node);
/* Makes `result` the part's element at coordinates that may lie outside it, and there `fill`. */
void tope_load_or_fill(tope_fusion *f, tope_job *job, const tope_node *part,
                       const tope_index **coordinates, tope_expr *fill, tope_expr *result);
/* Answers a request by reading the stored node. */
void tope_load_stored(tope_fusion *f, const tope_node *node, tope_request request);
/* Answers every request from one local row, if they all fall in the same row. */
bool tope_share_row(tope_fusion *f, const tope_node *node);
/* A job with one point for each element of `shape`, which it writes in order. */
tope_job *tope_start_job(tope_fusion *f, const tope_node *node, const tope_type *shape);
/* Writes an operand into a window of the node; into all of it if `window` is NULL. An empty one
 * needs no job. */
tope_job *tope_store_part(tope_fusion *f, const tope_node *node, const tope_node *part,
                          const tope_attrs *window);
/* Adds the jobs that store the node by generated code. */
void tope_generate_jobs(tope_fusion *f, const tope_node *node);

/* ---- lower_index.c ---- */

const tope_index *tope_iota_coordinate(tope_arena *arena, const tope_node *iota,
                                       const tope_index *position);
/* The position in `shape` that one index tensor for each of its axes names, at `position` of those.
 */
const tope_index *tope_indexed_position(tope_fusion *f, tope_job *job, const tope_type *shape,
                                        const tope_node *const *indices,
                                        const tope_index *position);

/* ---- tied_weights.c ---- */

/* What a gather should read for an element of `table`: that node, or its packed form, in which case
 * this moves `position` there. */
const tope_node *tope_choose_table(tope_fusion *f, const tope_node *gather, const tope_node *table,
                                   const tope_index **position);

/* ---- lower_regions.c: fold, scan, scatter and sort ---- */

bool tope_can_lower_region(const tope_node *node);
void tope_generate_region_jobs(tope_fusion *f, const tope_node *node);

/* ---- describe.c ---- */

/* A job's name, place and amount of work, in the module's memory. */
tope_kernel_info tope_describe_job(const tope_planner *planner, const tope_job *job);
const char *tope_describe_place(tope_arena *arena, const tope_loc *loc);
double tope_node_flops(const tope_node *node);

#endif
