/* What the parts of the .tflite reader share. Failure sticks in the flatbuffer, whose tables then
 * read as absent. */
#ifndef TOPE_TFLITE_READER_H
#define TOPE_TFLITE_READER_H

#include "base/flatbuffer.h"
#include "mlir/make.h"
#include "tflite/schema.h"

/* The positions of fields in the schema's tables. */
enum { MODEL_VERSION, MODEL_CODES, MODEL_SUBGRAPHS, MODEL_BUFFERS = 4, MODEL_SIGNATURES = 7 };
enum { SUBGRAPH_TENSORS, SUBGRAPH_INPUTS, SUBGRAPH_OUTPUTS, SUBGRAPH_OPERATORS };
enum {
  TENSOR_SHAPE,
  TENSOR_TYPE,
  TENSOR_BUFFER,
  TENSOR_NAME,
  TENSOR_QUANTIZATION,
  TENSOR_IS_VARIABLE,
  TENSOR_SPARSITY,
  TENSOR_SIGNATURE,
  TENSOR_EXTERNAL_BUFFER = 10
};
enum {
  OPERATOR_CODE,
  OPERATOR_INPUTS,
  OPERATOR_OUTPUTS,
  OPERATOR_OPTIONS,
  OPERATOR_CUSTOM_OPTIONS = 5,
  OPERATOR_INTERMEDIATES = 8,
  OPERATOR_LARGE_OPTIONS_OFFSET,
  OPERATOR_LARGE_OPTIONS_SIZE,
  OPERATOR_SECOND_OPTIONS
};

typedef struct {
  tope_arena *arena;
  tope_flatbuffer buffer;
  tope_mlir_module *module;
  tope_flat_vector codes, subgraphs, buffers;
  struct tope_tfl_graph **bodies; /* The subgraphs that ops have named so far. */
  tope_map constants;             /* Tensors with one buffer and shape share their attribute. */
  int64_t budget;                 /* Of items to read, since a file may share its tables. */
  bool has_open_sizes; /* Then the importer will print the tree, so types must say everything. */
} tope_tfl_reader;

/* A subgraph, as it becomes a region. */
typedef struct tope_tfl_graph {
  tope_tfl_reader *r;
  int64_t index;
  tope_flat_vector tensors, operators;
  const tope_mlir_value **values; /* Of each tensor, at this point of the program. */
  tope_mlir_region *region;
  tope_loc loc;     /* Of what is being read. */
  bool initializes; /* CALL_ONCE runs it. */
  bool finished;
  int nesting;  /* How many subgraphs it was reached through. */
  int height;   /* How deep the regions inside it nest. */
  int64_t size; /* Its ops, with those of its regions. */
} tope_tfl_graph;

static inline bool tope_tfl_failed(const tope_tfl_graph *g) { return g->r->buffer.status; }

/* ---- read.c ---- */

/* Records a failure at the graph's location. Returns false. */
bool tope_tfl_refuse(tope_tfl_graph *g, tope_status status, const char *format, ...)
    TOPE_PRINTF(3, 4);
/* Counts items against the budget. False once anything has failed. */
bool tope_tfl_spend(tope_tfl_graph *g, int64_t items);
/* A vector whose items are counted so. */
tope_flat_vector tope_tfl_vector(tope_tfl_graph *g, tope_flat_table table, int field, size_t size);
/* Makes another subgraph a region of the op. */
void tope_tfl_add_body(tope_tfl_graph *g, tope_mlir_op *op, int64_t subgraph);

/* ---- operators.c ---- */

/* Appends an op to the graph's region, and returns its one result. */
const tope_mlir_value *tope_tfl_append(tope_tfl_graph *g, tope_mlir_op *op,
                                       const tope_mlir_type *type);
void tope_tfl_read_operators(tope_tfl_graph *g);

/* ---- splice.c ---- */

/* Finds where a finished subgraph replaces rows of a tensor, and makes that one op. */
void tope_tfl_find_splices(tope_tfl_graph *g);

/* ---- options.c and flexbuffer.c ---- */

void tope_tfl_read_options(tope_tfl_graph *g, tope_flat_table source,
                           const tope_tfl_builtin *builtin, tope_mlir_op *op);
/* The numbers and booleans of a custom operator's FlexBuffers map. The rest is left out. */
void tope_tfl_read_custom_options(tope_tfl_graph *g, tope_flat_table source, tope_mlir_op *op);

/* ---- tensors.c ---- */

typedef enum {
  TOPE_TFL_ANY_SHAPE, /* Unranked: the importer works the shape out. */
  TOPE_TFL_STORED,    /* The shape that the file was saved with. */
  TOPE_TFL_OPEN_SIZES /* The same, with `?` where the signature leaves a size open. */
} tope_tfl_shape;

/* An absent table, and a failure, if there is no such tensor. */
tope_flat_table tope_tfl_tensor(tope_tfl_graph *g, int64_t index);
const tope_mlir_type *tope_tfl_tensor_type(tope_tfl_graph *g, int64_t index, tope_tfl_shape shape);
/* The name under which a context keeps a variable tensor; NULL for any other tensor. */
const char *tope_tfl_variable_name(tope_tfl_graph *g, int64_t index);
/* Whether it is quantised in blocks, and whether those are given by a size or by a shape. */
typedef enum { TOPE_TFL_NO_BLOCKS, TOPE_TFL_SIZED_BLOCKS, TOPE_TFL_SHAPED_BLOCKS } tope_tfl_blocks;
tope_tfl_blocks tope_tfl_blocks_in(tope_tfl_graph *g, int64_t index);
/* The tensor's value here. Constants and variables get an op first. NULL on failure. */
const tope_mlir_value *tope_tfl_use_tensor(tope_tfl_graph *g, int64_t index);

/* ---- sparse.c ---- */

/* The elements of a sparse tensor in row-major order, given the stored ones. */
tope_bytes tope_tfl_densify(tope_tfl_graph *g, tope_flat_table sparsity, const tope_type *type,
                            tope_bytes stored);

#endif
