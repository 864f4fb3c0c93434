/* The parameters of a step that runs a tuned kernel. Its buffers are the result, then those that
 * its epilogue reads, then its operands. */
#ifndef TOPE_KERNELS_TUNED_H
#define TOPE_KERNELS_TUNED_H

#include "kernels/attention_gradient.h"
#include "kernels/depthwise.h"
#include "kernels/gemm.h"
#include "kernels/winograd.h"

typedef enum {
  TOPE_TUNED_GEMM,
  TOPE_TUNED_DEPTHWISE,
  TOPE_TUNED_WINOGRAD,
  TOPE_TUNED_ATTENTION,
  TOPE_TUNED_ATTENTION_GRADIENT
} tope_tuned_kind;

/* Where an array of the built-in epilogue lies. */
typedef struct {
  int64_t buffer; /* Among the step's; 0 if there is no such array. */
  int64_t offset; /* In floats. */
} tope_finish_array;

/* A tope_finish, without addresses. */
typedef struct {
  tope_finish_array scale, shift, residual;
  float lowest, highest, zero;
  int8_t nan_is_lowest, activation;
  int16_t is_used;
} tope_planned_finish;

/* How a step and those that follow it may run as one job. Running them one by one is right too. */
typedef enum {
  TOPE_SIDE_BY_SIDE, /* None touches what another writes. */
  TOPE_CHAINED       /* Each result but the last is read only as the next one's first operand. */
} tope_grouping;

enum { TOPE_LARGEST_GROUP = 6, TOPE_MOST_GROUPED_BUFFERS = 16 };

/* Plain data, but for the tables that tope_tables_of lists. */
typedef struct {
  tope_tuned_kind kind;
  int operand_count, result_count;
  int followers; /* The later steps of the group that this one starts. */
  tope_grouping grouping;
  tope_planned_finish finish;
  int64_t result_bytes;
  int64_t result_stride; /* Between the rows of a product, in elements; 0 if they are adjacent. */
  union {
    tope_gemm gemm;                   /* a and b. */
    tope_depthwise depthwise;         /* The input and the filter. */
    tope_winograd winograd;           /* The input and the transformed filter. */
    tope_attention attention;         /* q, k, v and perhaps the bias, the mask and the fill. */
    tope_attention_backward backward; /* The same, and then the gradient of the result. */
  };
} tope_tuned;

typedef struct {
  int count;
  struct {
    const int64_t **entries; /* The field that points to the table; the table may be NULL. */
    int64_t length;
  } at[10];
} tope_tuned_tables;

/* Reads no table, so it also serves while they are being loaded. */
tope_tuned_tables tope_tables_of(tope_tuned *tuned);

#endif
