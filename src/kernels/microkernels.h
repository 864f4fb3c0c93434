/* What an instruction set contributes to the tuned kernels: its innermost loops. */
#ifndef TOPE_KERNELS_MICROKERNELS_H
#define TOPE_KERNELS_MICROKERNELS_H

#include "base/cpu.h"
#include "base/weights.h"

/* How a product multiplies. Its operands are made of words, each the size of one sum. */
typedef enum {
  TOPE_IN_FLOATS,
  TOPE_IN_DOUBLES,
  TOPE_IN_PAIRS, /* A word is two i16, and sums are i32. */
  TOPE_IN_QUADS, /* A word is four bytes: signed on the right, and see has_signed_quads. */
  TOPE_ARITHMETIC_COUNT
} tope_arithmetic;

static inline int64_t tope_word_bytes(tope_arithmetic in) { return in == TOPE_IN_DOUBLES ? 8 : 4; }
static inline int64_t tope_word_elements(tope_arithmetic in) {
  return in == TOPE_IN_QUADS ? 4 : in == TOPE_IN_PAIRS ? 2 : 1;
}

typedef enum {
  TOPE_NO_ACTIVATION,
  TOPE_SILU,     /* x / (1 + exp(-x)) */
  TOPE_GELU,     /* x (1 + erf(x / sqrt(2))) / 2 */
  TOPE_TANH_GELU /* x (1 + tanh(SLOPE (x + BEND x^3))) / 2 */
} tope_activation;

#define TOPE_GELU_SLOPE 0.79788456080286536 /* sqrt(2 / pi) */
#define TOPE_GELU_BEND 0.044715

/* The commonest epilogue of floats, which a tile does while its sums are still in registers:
 * clamp(sum * scale[column] + shift[column] + residual). Any pointer may be NULL. */
typedef struct {
  const float *scale, *shift;
  const float *residual; /* Laid out as the result, which it may also be. */
  float lowest, highest;
  float zero;                 /* Added to the shift: +0 where the result must not be -0, else -0. */
  bool nan_is_lowest;         /* If not, it passes. */
  tope_activation activation; /* Replaces the clamp; `zero` is then -0. Only `finish` does it. */
} tope_finish;

/* c[rows, vectors * lanes] = a[rows, depth] b[depth, vectors * lanes] + addend. Sizes and strides
 * count words. The rows of b, c and the addend are contiguous, and need no alignment. */
typedef struct {
  const void *a, *b;
  void *c;
  const void *addend; /* May be NULL, or c. */
  int64_t a_row_stride, a_depth_stride, b_stride, c_stride, addend_stride, depth;
  /* An indirect tile has no `a`. Its row r is `run_count` runs of `depth` words, of which run i
   * starts `run_offset` words after runs[i * runs_stride + r].  */
  const char *const *runs;
  int64_t run_count, runs_stride, run_offset;
  /* Memory to pull towards the cache meanwhile, moving on by this many bytes at each depth. */
  uintptr_t prefetch, prefetch_step;
  uintptr_t cold_offset; /* From c to the rows to pull in before the tile ends, in bytes. */
  tope_finish *finish;   /* May be NULL. Its residual moves on with the tiles. */
} tope_tile;

enum {
  TOPE_MAX_TILE_ROWS = 8,
  TOPE_MAX_TILE_VECTORS = 3,
  TOPE_WIDEST_PANEL = 48,
  TOPE_PANELS_AT_ONCE = 16
};

typedef struct {
  int rows, vectors; /* Of the largest tile. */
  int lanes;
  /* By size - 1. Each does `count` tiles, one below the other, and moves `t` on past them. */
  void (*at[TOPE_MAX_TILE_ROWS][TOPE_MAX_TILE_VECTORS])(tope_tile *t, int64_t count);
  /* One row by `count` of the widest panels, which lie `panel_stride` words apart.
   * The sums are those of single tiles, but memory delivers several streams faster than one. */
  void (*row_by_panels)(const tope_tile *t, int64_t panel_stride, int64_t count);
} tope_tiles;

static inline int64_t tope_panel_width(const tope_tiles *tiles) {
  return (int64_t)tiles->lanes * tiles->vectors;
}

/* For a matrix of so many columns: the widest, unless narrower panels are as few and more even. */
static inline int64_t tope_panel_width_for(const tope_tiles *tiles, int64_t columns) {
  const int64_t panels = tope_ceil_div(columns, tope_panel_width(tiles));
  return tope_round_up(tope_ceil_div(columns, panels), tiles->lanes);
}

/* A piece of b of this size stays in L1. */
enum { TOPE_SPARSE_DEPTH = 64, TOPE_SPARSE_COLUMNS = 96, TOPE_MAX_SPARSE_VECTORS = 12 };

/* A piece of the depth of a product of floats, across several of the widest panels. */
typedef struct {
  const char *const *a; /* Row r starts `offset` floats after a[r]. */
  int64_t rows, offset;
  int64_t depth; /* From half of TOPE_SPARSE_DEPTH to all of it. */
  const float *b;
  int64_t panel_stride;
  float *partial;       /* Keeps the sums between pieces. */
  bool continues;       /* From those. */
  const tope_tile *end; /* For the last piece: its addend, finish and c. */
  /* Each row makes some rounds, each of which fetches a line for every panel and takes a step. */
  uintptr_t prefetch, prefetch_stride, prefetch_step;
  int64_t prefetch_rounds;
} tope_sparse_piece;

/* These skip the zeros of a, and give the same bits as tiles. */
typedef struct {
  int vectors;                                                         /* The most. */
  void (*at[TOPE_MAX_SPARSE_VECTORS])(const tope_sparse_piece *piece); /* By vectors - 1. */
  int64_t (*count_terms)(const float *a,
                         int64_t depth); /* Those of a piece that are not skipped. */
} tope_sparse_kernels;

/* The same product where a's rows and b's columns are contiguous, with b_stride between columns. */
typedef void tope_inner_products(const tope_tile *t, int64_t rows, int64_t columns);

/* Rows of `count` panels of floats that are stored narrow. They lie `stride` bytes apart, and so do
 * their scales. */
typedef struct {
  const char *rows, *scales; /* The scales are NULL for bf16. */
  int64_t depth, width, count, stride;
} tope_narrow_panels;

/* Turns `count` integers into a product's left operand: less the zero point as i16 for pairs, and
 * moved to the range of their left bytes for quads. */
typedef void tope_convert_run(const void *from, void *to, int64_t count, int32_t zero_point);

enum { TOPE_DEPTHWISE_PLACES = 7 };

/* sums[place, channel] = the sum over lines and taps of (input - zero_point) * filter[line, tap,
 * channel], in f32 or i32. The channels of one input start at inputs[line * line_stride + place *
 * stride + tap], which must hold for the places rounded up to TOPE_DEPTHWISE_PLACES. In a wider
 * group each member's input counts too, by filter[line, tap, member, channel]. */
typedef struct {
  const char *const *inputs;
  const void *filter;
  void *sums;
  int64_t places, channels, lines, line_stride;
  int64_t taps, stride; /* Both 1, or as tope_shares_inputs allows. */
  int64_t group_width;  /* 1, or as tope_mixes_within_vectors allows. */
  tope_dtype dtype;     /* Of the input. */
  int32_t zero_point;
  const tope_finish *finish; /* May be NULL, and has no residual. */
} tope_depthwise_block;

/* Whether there is a kernel in which neighbouring places share the loads of such windows. */
static inline bool tope_shares_inputs(tope_dtype dtype, int64_t group_width, int64_t taps,
                                      int64_t stride) {
  if (group_width > 1) return stride <= 2 && taps == 3;
  if (dtype == TOPE_F32)
    return stride <= 2 && (taps == 3 || taps == 5 || (taps == 7 && stride == 1));
  return (dtype == TOPE_I8 || dtype == TOPE_U8) && stride <= 2 && taps == 3;
}

/* Whether that kernel takes floats in groups of this many channels, in and out. A product would
 * fill no more than one vector with each. */
static inline bool tope_mixes_within_vectors(int64_t group_width, int64_t channels, int lanes) {
  return channels >= lanes && (group_width == lanes || (lanes > 4 && lanes % group_width == 0));
}

/* Besides 0 and infinity, Winograd's patches of 4 interpolate at plus and minus these. They round
 * several times less than the usual 1 and 2, and their powers are exact in f32. */
#define TOPE_WINOGRAD_NEAR 0.625F
#define TOPE_WINOGRAD_FAR 1.5F

/* One patch of `size` x `size` outputs, with (size + 2)^2 inputs and as many points. There must be
 * a whole vector of input channels; output channels are rounded up to whole vectors. */
typedef struct {
  int64_t size, channels;
  float *points;
  int64_t point_stride;
  const char *const *inputs; /* Every `input_stride`th entry is the channels of one. */
  int64_t input_stride;
  float *outputs;
  int64_t line_stride, place_stride;
} tope_winograd_patch;

typedef struct {
  int64_t count, bytes;
  uintptr_t at[4 * TOPE_WIDEST_PANEL]; /* A panel of each of q, k, v and the result. */
} tope_upcoming_rows;

/* One block of keys in a softmax that is computed as the keys arrive. Lanes are queries. */
typedef struct {
  float *scores;          /* [keys, width]: products in, weights out. */
  float *largest, *total; /* [width] */
  float *mixed;           /* [value_size, width]: rescaled to the new largest score. */
  int64_t keys, queries, width, value_size;
  float scale;
  const float *bias;                  /* May be NULL. */
  int64_t bias_stride;                /* Between keys. */
  bool bias_has_lanes;                /* If not, all queries share it. */
  const tope_upcoming_rows *upcoming; /* To pull towards the cache meanwhile; may be NULL. */
} tope_softmax_block;

typedef struct tope_microkernels {
  int lanes;                                /* Of floats. */
  const struct tope_microkernels *narrower; /* For data too short for these vectors; may be NULL. */
  const tope_tiles *tiles[TOPE_ARITHMETIC_COUNT];
  const tope_tiles *indirect; /* In floats. */
  const tope_sparse_kernels *sparse;
  tope_inner_products *inner_products[TOPE_IN_DOUBLES + 1];
  tope_convert_run *(*converter)(tope_arithmetic arithmetic, tope_dtype from);
  /* The first panel's rows, in f32. */
  void (*widen)(const tope_narrow_panels *panels, float *to);
  /* As row_by_panels, with the same sums as for the widened panels. It ignores t->b, and
   * takes at most TOPE_PANELS_AT_ONCE. */
  void (*row_by_narrow_panels)(const tope_tile *t, const tope_narrow_panels *panels);
  /* As tope_transpose_floats. */
  void (*transpose)(const float *from, int64_t from_stride, float *to, int64_t to_stride,
                    int64_t rows, int64_t columns);
  /* As tope_pack, for plain floats whose rows or columns are contiguous. It pads to whole vectors.
   */
  void (*pack)(const tope_packing *packing, const float *matrix, float *panels);
  /* Writes finished sums to rows that are `stride` apart. */
  void (*finish)(const tope_finish *finish, const float *sums, int64_t sums_stride, float *to,
                 int64_t stride, int64_t rows, int64_t columns);
  void (*depthwise)(const tope_depthwise_block *block);
  void (*winograd_input)(const tope_winograd_patch *patch);
  void (*winograd_output)(const tope_winograd_patch *patch);
  void (*softmax)(const tope_softmax_block *block);
  void (*normalise)(const tope_softmax_block *block); /* Divides `mixed` by `total`. */
  /* Divides the weights of a block that holds every key by `total`, and turns their gradients,
   * which lie as they do, into those of the products. */
  void (*softmax_gradient)(const tope_softmax_block *block, float *gradients);
  /* Replaces scores by exp(score - the largest), and returns their sum. They have room for a whole
   * last vector. */
  float (*weigh_row)(float *scores, int64_t count, float *largest);
  bool (*are_finite)(const float *data, int64_t lines, int64_t stride, int64_t length);
  /* Or Arm's dot products. Without them, quads give the same sums, but more slowly than pairs. */
  bool has_vnni;
  bool has_signed_quads; /* Their left bytes are signed for Arm's instruction, else unsigned. */
} tope_microkernels;

extern const tope_microkernels tope_microkernels_portable, tope_microkernels_avx2,
    tope_microkernels_avx2_vnni, tope_microkernels_avx512, tope_microkernels_avx512_vnni,
    tope_microkernels_neon, tope_microkernels_neon_dot;

/* With VNNI if this CPU has it. Either kind reads what was packed for the other. */
const tope_microkernels *tope_microkernels_for(tope_isa isa);

#endif
