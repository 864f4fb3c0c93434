/* Matmuls on cuBLASLt. Its matrices are column-major, so it is given the transposed product,
 * result' = b' a'. Nothing is kept from call to call, since later ones replay a graph. */
#include <inttypes.h>
#include <pthread.h>

#include "base/types.h"
#include "device/cuda/cuda.h"

enum {
  WORKSPACE_BYTES = 32 << 20, /* What NVIDIA advises for Hopper; earlier GPUs need less. */
  WIDEST_ALIGNMENT = 256,
  LARGEST_BATCH = 65535 /* Its kernels put the batch on a short axis of the grid. */
};

/* In cuBLASLt's order. */
enum { A, B, C, D, MATRIX_COUNT };

/* As it lies in memory, by columns. */
typedef struct {
  int64_t rows, columns, leading, batch_stride;
  int32_t transpose;
} matrix;

/* The transpose of a matrix of these sizes and strides. */
static matrix transposed(int64_t rows, int64_t columns, tope_matrix_strides strides) {
  /* The stride along a size of 1 means nothing. */
  if (columns == 1 ? strides.row != 1 : strides.column == 1)
    return (matrix){columns, rows, rows == 1 ? columns : strides.row, strides.batch,
                    TOPE_CUBLAS_OP_N};
  int64_t leading = columns == 1 ? rows : rows == 1 || strides.row == 1 ? strides.column : 0;
  return (matrix){rows, columns, leading, strides.batch, TOPE_CUBLAS_OP_T};
}

static bool is_describable(matrix m) {
  return m.rows > 0 && m.columns > 0 && m.columns <= INT32_MAX && m.leading >= m.rows &&
         m.leading <= INT32_MAX && m.batch_stride >= 0;
}

static void describe_matrices(const tope_device_matmul *m, matrix *matrices) {
  matrices[A] = transposed(m->k, m->n, m->b);
  matrices[B] = transposed(m->m, m->k, m->a);
  matrices[C] = matrices[D] = (matrix){m->n, m->m, m->n, m->m * m->n, TOPE_CUBLAS_OP_N};
}

bool tope_cuda_takes_matmul(const tope_device_matmul *m) {
  matrix matrices[MATRIX_COUNT];
  describe_matrices(m, matrices);
  /* Every release has kernels with a bias for one proper matrix; for the rest, only some do. */
  bool takes_bias = m->batch == 1 && m->n > 1 && m->k > 1;
  return (m->dtype == TOPE_F32 || m->dtype == TOPE_F64) && m->batch >= 1 &&
         m->batch <= LARGEST_BATCH && (takes_bias || !m->has_bias) && is_describable(matrices[A]) &&
         is_describable(matrices[B]) && is_describable(matrices[D]);
}

typedef struct {
  const tope_cublaslt *lt;
  unsigned type;
  matrix matrices[MATRIX_COUNT];
  void *data[MATRIX_COUNT];
  tope_lt_operation *operation;
  tope_lt_layout *layouts[MATRIX_COUNT];
  tope_lt_preference *preference;
} product;

#define LT_TRY(call)             \
  do {                           \
    unsigned status_ = lt->call; \
    if (status_) return status_; \
  } while (0)
/* An attribute's value, with the size of its documented type. */
#define VALUE(type, value) &(type){value}, sizeof(type)

static unsigned describe_operation(product *p, const tope_device_matmul *m, const void *bias) {
  const tope_cublaslt *lt = p->lt;
  unsigned compute = m->dtype == TOPE_F64 ? TOPE_CUBLAS_COMPUTE_64F
                     : m->allows_tf32     ? TOPE_CUBLAS_COMPUTE_32F_FAST_TF32
                                          : TOPE_CUBLAS_COMPUTE_32F;
  LT_TRY(cublasLtMatmulDescCreate(&p->operation, compute, p->type));
  LT_TRY(cublasLtMatmulDescSetAttribute(p->operation, TOPE_CUBLASLT_MATMUL_DESC_TRANSA,
                                        VALUE(int32_t, p->matrices[A].transpose)));
  LT_TRY(cublasLtMatmulDescSetAttribute(p->operation, TOPE_CUBLASLT_MATMUL_DESC_TRANSB,
                                        VALUE(int32_t, p->matrices[B].transpose)));
  if (!bias) return 0;
  LT_TRY(cublasLtMatmulDescSetAttribute(p->operation, TOPE_CUBLASLT_MATMUL_DESC_EPILOGUE,
                                        VALUE(uint32_t, TOPE_CUBLASLT_EPILOGUE_BIAS)));
  /* The heuristic reads the bias's alignment from this. */
  return lt->cublasLtMatmulDescSetAttribute(p->operation, TOPE_CUBLASLT_MATMUL_DESC_BIAS_POINTER,
                                            &bias, sizeof bias);
}

static unsigned describe_matrix(product *p, int which, int64_t batch) {
  static const unsigned alignment_attributes[] = {TOPE_CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES,
                                                  TOPE_CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES,
                                                  TOPE_CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES,
                                                  TOPE_CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES};
  const tope_cublaslt *lt = p->lt;
  const matrix *m = &p->matrices[which];
  uint32_t low_bits = (uint32_t)(uintptr_t)p->data[which] | WIDEST_ALIGNMENT;
  LT_TRY(cublasLtMatmulPreferenceSetAttribute(p->preference, alignment_attributes[which],
                                              VALUE(uint32_t, low_bits & -low_bits)));
  LT_TRY(cublasLtMatrixLayoutCreate(&p->layouts[which], p->type, (uint64_t)m->rows,
                                    (uint64_t)m->columns, m->leading));
  if (batch == 1) return 0;
  LT_TRY(cublasLtMatrixLayoutSetAttribute(
      p->layouts[which], TOPE_CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, VALUE(int32_t, (int32_t)batch)));
  return lt->cublasLtMatrixLayoutSetAttribute(p->layouts[which],
                                              TOPE_CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET,
                                              VALUE(int64_t, m->batch_stride));
}

static void *pointer_to(tope_device_address address) {
  return tope_cuda_pointer(tope_cuda_address(address));
}

/* All streams share it, and it is never destroyed: that waits for the whole GPU, which would spoil
 * another thread's recording. */
static unsigned create_handle(const tope_cublaslt *lt, tope_gpu *gpu) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&lock);
  tope_lt_handle handle = gpu->lt_handle;
  unsigned status = handle ? 0 : lt->cublasLtCreate(&handle);
  if (!status) gpu->lt_handle = handle;
  pthread_mutex_unlock(&lock);
  return status;
}

static unsigned multiply(const tope_stream *s, product *p, const tope_device_matmul *m,
                         const tope_device_address *buffers) {
  const tope_cublaslt *lt = p->lt;
  unsigned status = create_handle(lt, (tope_gpu *)s->gpu);
  if (status) return status;
  p->type = m->dtype == TOPE_F64 ? TOPE_CUDA_R_64F : TOPE_CUDA_R_32F;
  p->data[A] = pointer_to(buffers[2]);
  p->data[B] = pointer_to(buffers[1]);
  p->data[C] = pointer_to(buffers[m->has_addend ? 3 + m->has_bias : 0]);
  p->data[D] = pointer_to(buffers[0]);
  describe_matrices(m, p->matrices);
  LT_TRY(cublasLtMatmulPreferenceCreate(&p->preference));
  LT_TRY(cublasLtMatmulPreferenceSetAttribute(p->preference,
                                              TOPE_CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
                                              VALUE(uint64_t, WORKSPACE_BYTES)));
  status = describe_operation(p, m, m->has_bias ? pointer_to(buffers[3]) : NULL);
  for (int i = 0; i < MATRIX_COUNT && !status; i++) status = describe_matrix(p, i, m->batch);
  if (status) return status;

  /* Timing several would be faster at times, but the sums' order would vary between runs. */
  tope_lt_layout *const *l = p->layouts;
  tope_lt_choice best = {0};
  int count = 0;
  LT_TRY(cublasLtMatmulAlgoGetHeuristic(s->gpu->lt_handle, p->operation, l[A], l[B], l[C], l[D],
                                        p->preference, 1, &best, &count));
  if (!count || best.state) return TOPE_CUBLAS_STATUS_NOT_SUPPORTED;

  const float singles[] = {1, m->has_addend};
  const double doubles[] = {1, m->has_addend};
  const void *alpha = m->dtype == TOPE_F64 ? (const void *)doubles : singles;
  const void *beta = (const char *)alpha + tope_dtype_size(m->dtype);
  return lt->cublasLtMatmul(s->gpu->lt_handle, p->operation, alpha, p->data[A], l[A], p->data[B],
                            l[B], beta, p->data[C], l[C], p->data[D], l[D], &best.algo,
                            s->workspace, WORKSPACE_BYTES, s->stream);
}

static void discard(const product *p) {
  if (p->operation) p->lt->cublasLtMatmulDescDestroy(p->operation);
  if (p->preference) p->lt->cublasLtMatmulPreferenceDestroy(p->preference);
  for (int i = 0; i < MATRIX_COUNT; i++) {
    if (p->layouts[i]) p->lt->cublasLtMatrixLayoutDestroy(p->layouts[i]);
  }
}

tope_status tope_cuda_matmul(tope_queue *queue, const tope_device_matmul *m,
                             const tope_device_address *buffers, tope_error *err) {
  tope_stream *s = (tope_stream *)queue;
  product p = {0};
  TOPE_TRY(tope_load_cublaslt(&p.lt, err));
  if (!s->workspace)
    TOPE_TRY(tope_cuda_driver.allocate(&s->gpu->device, WORKSPACE_BYTES, &s->workspace, err));
  TOPE_TRY(tope_cuda_enter(s->gpu, err));

  unsigned status = multiply(s, &p, m, buffers);
  discard(&p);
  tope_cuda_leave(s->gpu, 0, "", NULL);
  if (!status) return TOPE_OK;
  const char *cause = status == TOPE_CUBLAS_STATUS_NOT_SUPPORTED  ? "it has no kernel for them"
                      : status == TOPE_CUBLAS_STATUS_ALLOC_FAILED ? "there is too little memory"
                                                                  : "it failed";
  return tope_fail(err, TOPE_ENVIRONMENT,
                   "cuBLASLt cannot multiply %" PRId64 "x%" PRId64 "x%" PRId64 " by %" PRId64
                   "x%" PRId64 " in %s: %s (status %u)",
                   m->batch, m->m, m->k, m->k, m->n, tope_dtype_name(m->dtype), cause, status);
}
