/* The mock's cuBLASLt: D = alpha op(A) op(B) + beta C + bias, on column-major matrices. */
#include <string.h>

#include "mock.h"

enum { INTERNAL_ERROR = 14, WIDEST_ALIGNMENT = 256, MATRICES = 4 };

struct cublasLtContext {
  tope_cu_context context;
};

struct tope_lt_operation {
  unsigned compute_type, scale_type;
  uint32_t transposes[2], epilogue;
  const void *bias;
};

struct tope_lt_layout {
  unsigned type;
  int64_t rows, columns, leading, batch_stride;
  int32_t batch;
};

struct tope_lt_preference {
  uint64_t workspace_bytes;
  uint32_t alignments[MATRICES];
};

unsigned cublasLtCreate(tope_lt_handle *handle) {
  ENTER(TOPE_CUBLAS_STATUS_ALLOC_FAILED);
  REQUIRE(!is_capturing());
  static struct cublasLtContext handles[MAX_DEVICES]; /* They last as long as the process. */
  static int count;
  REQUIRE(count < MAX_DEVICES);
  *handle = &handles[count++];
  (*handle)->context = current_context();
  return 0;
}

static void check_handle(tope_lt_handle handle) {
  REQUIRE(handle && handle->context == current_context());
}

/* Expects `attribute`, `value` and `bytes`. */
#define STORE_IF(name, field)              \
  if (attribute == TOPE_CUBLASLT_##name) { \
    REQUIRE(bytes == sizeof(field));       \
    memcpy(&(field), value, bytes);        \
    return 0;                              \
  }

unsigned cublasLtMatmulDescCreate(tope_lt_operation **operation, unsigned compute, unsigned scale) {
  ENTER(TOPE_CUBLAS_STATUS_ALLOC_FAILED);
  if (compute == TOPE_CUBLAS_COMPUTE_32F_FAST_TF32) note_call("tf32");
  bool is_single =
      compute == TOPE_CUBLAS_COMPUTE_32F || compute == TOPE_CUBLAS_COMPUTE_32F_FAST_TF32;
  REQUIRE(is_single ? scale == TOPE_CUDA_R_32F
                    : compute == TOPE_CUBLAS_COMPUTE_64F && scale == TOPE_CUDA_R_64F);
  *operation = create("an operation", sizeof **operation);
  **operation = (tope_lt_operation){compute, scale, .epilogue = TOPE_CUBLASLT_EPILOGUE_DEFAULT};
  return 0;
}

unsigned cublasLtMatmulDescSetAttribute(tope_lt_operation *operation, unsigned attribute,
                                        const void *value, size_t bytes) {
  ENTER(INTERNAL_ERROR);
  REQUIRE(is_live("an operation", operation));
  STORE_IF(MATMUL_DESC_TRANSA, operation->transposes[0])
  STORE_IF(MATMUL_DESC_TRANSB, operation->transposes[1])
  STORE_IF(MATMUL_DESC_EPILOGUE, operation->epilogue)
  STORE_IF(MATMUL_DESC_BIAS_POINTER, operation->bias)
  broken_rule(__func__, "a known attribute");
}

unsigned cublasLtMatmulDescDestroy(tope_lt_operation *operation) {
  ENTER_RELEASE();
  destroy("an operation", operation);
  return 0;
}

unsigned cublasLtMatrixLayoutCreate(tope_lt_layout **layout, unsigned type, uint64_t rows,
                                    uint64_t columns, int64_t leading) {
  ENTER(TOPE_CUBLAS_STATUS_ALLOC_FAILED);
  REQUIRE(rows > 0 && columns > 0 && columns <= INT32_MAX);
  REQUIRE(leading >= (int64_t)rows && leading <= INT32_MAX);
  *layout = create("a layout", sizeof **layout);
  **layout = (tope_lt_layout){type, (int64_t)rows, (int64_t)columns, leading, .batch = 1};
  return 0;
}

unsigned cublasLtMatrixLayoutSetAttribute(tope_lt_layout *layout, unsigned attribute,
                                          const void *value, size_t bytes) {
  ENTER(INTERNAL_ERROR);
  REQUIRE(is_live("a layout", layout));
  STORE_IF(MATRIX_LAYOUT_BATCH_COUNT, layout->batch)
  STORE_IF(MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, layout->batch_stride)
  broken_rule(__func__, "a known attribute");
}

unsigned cublasLtMatrixLayoutDestroy(tope_lt_layout *layout) {
  ENTER_RELEASE();
  destroy("a layout", layout);
  return 0;
}

unsigned cublasLtMatmulPreferenceCreate(tope_lt_preference **preference) {
  ENTER(TOPE_CUBLAS_STATUS_ALLOC_FAILED);
  *preference = create("a preference", sizeof **preference);
  for (int i = 0; i < MATRICES; i++) (*preference)->alignments[i] = WIDEST_ALIGNMENT;
  return 0;
}

unsigned cublasLtMatmulPreferenceSetAttribute(tope_lt_preference *preference, unsigned attribute,
                                              const void *value, size_t bytes) {
  ENTER(INTERNAL_ERROR);
  REQUIRE(is_live("a preference", preference));
  STORE_IF(MATMUL_PREF_MAX_WORKSPACE_BYTES, preference->workspace_bytes)
  STORE_IF(MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, preference->alignments[0])
  STORE_IF(MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, preference->alignments[1])
  STORE_IF(MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, preference->alignments[2])
  STORE_IF(MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, preference->alignments[3])
  broken_rule(__func__, "a known attribute");
}

unsigned cublasLtMatmulPreferenceDestroy(tope_lt_preference *preference) {
  ENTER_RELEASE();
  destroy("a preference", preference);
  return 0;
}

/* An algorithm is the most demanding one that the preference and the bias allow. */
typedef struct {
  tope_lt_preference needs;
  uintptr_t bias_alignment;
} algorithm;

unsigned cublasLtMatmulAlgoGetHeuristic(tope_lt_handle handle, tope_lt_operation *operation,
                                        tope_lt_layout *a, tope_lt_layout *b, tope_lt_layout *c,
                                        tope_lt_layout *d, tope_lt_preference *preference,
                                        int wanted, tope_lt_choice *choices, int *count) {
  ENTER(TOPE_CUBLAS_STATUS_NOT_SUPPORTED);
  check_handle(handle);
  REQUIRE(is_live("an operation", operation) && is_live("a preference", preference) && wanted > 0);
  REQUIRE(is_live("a layout", a) && is_live("a layout", b) && is_live("a layout", c) &&
          is_live("a layout", d));
  uintptr_t bias = (uintptr_t)operation->bias | WIDEST_ALIGNMENT;
  algorithm chosen = {*preference, bias & -bias};
  *choices = (tope_lt_choice){.workspaceSize = preference->workspace_bytes};
  memcpy(&choices->algo, &chosen, sizeof chosen);
  *count = 1;
  return 0;
}

typedef struct {
  tope_lt_operation operation;
  tope_lt_layout layouts[MATRICES];
  const void *data[MATRICES];
  double alpha, beta;
  int64_t depth;
} product;

static double load(unsigned type, const void *data, int64_t at) {
  return type == TOPE_CUDA_R_64F ? ((const double *)data)[at] : ((const float *)data)[at];
}

static int64_t place(const product *p, int matrix, int64_t batch, int64_t row, int64_t column) {
  const tope_lt_layout *l = &p->layouts[matrix];
  bool turned = matrix < 2 && p->operation.transposes[matrix] == TOPE_CUBLAS_OP_T;
  return batch * l->batch_stride + (turned ? row * l->leading + column : column * l->leading + row);
}

static void multiply(const void *work) {
  const product *p = work;
  const tope_lt_layout *d = &p->layouts[3];
  const int64_t a_step = place(p, 0, 0, 0, 1), b_step = place(p, 1, 0, 1, 0);
  for (int64_t i = 0; i < d->batch * d->columns * d->rows; i++) {
    int64_t row = i % d->rows, column = i / d->rows % d->columns, batch = i / d->rows / d->columns;
    double sum = 0;
    int64_t a = place(p, 0, batch, row, 0), b = place(p, 1, batch, 0, column);
    for (int64_t k = 0; k < p->depth; k++, a += a_step, b += b_step)
      sum += load(d->type, p->data[0], a) * load(d->type, p->data[1], b);
    sum *= p->alpha;
    if (p->beta != 0) sum += p->beta * load(d->type, p->data[2], place(p, 2, batch, row, column));
    if (p->operation.epilogue == TOPE_CUBLASLT_EPILOGUE_BIAS)
      sum += load(d->type, p->operation.bias, row);
    int64_t at = place(p, 3, batch, row, column);
    if (d->type == TOPE_CUDA_R_64F) {
      ((double *)p->data[3])[at] = sum;
    } else {
      ((float *)p->data[3])[at] = (float)sum;
    }
  }
}

static size_t extent(const tope_lt_layout *l) {
  int64_t count = (l->batch - 1) * l->batch_stride + (l->columns - 1) * l->leading + l->rows;
  return (size_t)count * (l->type == TOPE_CUDA_R_64F ? sizeof(double) : sizeof(float));
}

static bool is_apart_from_result(const product *p, int matrix) {
  const char *start = p->data[matrix], *result = p->data[3];
  return start + extent(&p->layouts[matrix]) <= result || result + extent(&p->layouts[3]) <= start;
}

static void check_product(const product *p, const algorithm *chosen) {
  const tope_lt_layout *a = &p->layouts[0], *b = a + 1, *c = a + 2, *d = a + 3;
  const tope_lt_operation *o = &p->operation;
  for (int i = 0; i < MATRICES; i++) {
    const tope_lt_layout *l = &p->layouts[i];
    REQUIRE(l->type == o->scale_type && l->batch == d->batch && l->batch_stride >= 0);
    REQUIRE(is_device_range(p->data[i], extent(l)));
    REQUIRE((uintptr_t)p->data[i] % chosen->needs.alignments[i] == 0);
  }
  REQUIRE(o->transposes[0] <= TOPE_CUBLAS_OP_T && o->transposes[1] <= TOPE_CUBLAS_OP_T);
  REQUIRE((o->transposes[0] ? a->columns : a->rows) == d->rows);
  REQUIRE((o->transposes[1] ? b->rows : b->columns) == d->columns);
  REQUIRE((o->transposes[1] ? b->columns : b->rows) == p->depth);
  REQUIRE(c->rows == d->rows && c->columns == d->columns);
  REQUIRE(is_apart_from_result(p, 0) && is_apart_from_result(p, 1));
  REQUIRE(is_apart_from_result(p, 2) || (p->data[2] == p->data[3] && c->leading == d->leading &&
                                         c->batch_stride == d->batch_stride));
  if (o->epilogue == TOPE_CUBLASLT_EPILOGUE_DEFAULT) return;
  REQUIRE(o->epilogue == TOPE_CUBLASLT_EPILOGUE_BIAS);
  REQUIRE(is_device_range(o->bias, extent(&(tope_lt_layout){d->type, d->rows, 1, .batch = 1})));
  REQUIRE((uintptr_t)o->bias % chosen->bias_alignment == 0);
}

unsigned cublasLtMatmul(tope_lt_handle handle, tope_lt_operation *operation, const void *alpha,
                        const void *a, tope_lt_layout *a_layout, const void *b,
                        tope_lt_layout *b_layout, const void *beta, const void *c,
                        tope_lt_layout *c_layout, void *d, tope_lt_layout *d_layout,
                        const tope_lt_algorithm *given, void *workspace, size_t workspace_bytes,
                        tope_cu_stream stream) {
  ENTER(INTERNAL_ERROR);
  check_handle(handle);
  REQUIRE(is_live("an operation", operation) && given);
  algorithm chosen;
  memcpy(&chosen, given, sizeof chosen);
  REQUIRE(workspace_bytes >= chosen.needs.workspace_bytes);
  REQUIRE(!workspace_bytes || is_device_range(workspace, workspace_bytes));
  REQUIRE((uintptr_t)workspace % WIDEST_ALIGNMENT == 0);
  product p = {*operation,
               {*a_layout, *b_layout, *c_layout, *d_layout},
               {a, b, c, d},
               load(operation->scale_type, alpha, 0),
               load(operation->scale_type, beta, 0),
               operation->transposes[0] ? a_layout->rows : a_layout->columns};
  check_product(&p, &chosen);
  enqueue(stream, multiply, &p, sizeof p);
  return 0;
}
