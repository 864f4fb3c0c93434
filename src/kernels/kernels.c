#include "kernels/kernels.h"

#include <string.h>

void tope_deliver(const tope_destination *to, tope_block_range range, const void *sums,
                  int64_t stride) {
  if (to->epilogue) {
    to->epilogue(to->buffers, range.row, range.row + range.rows, range.column,
                 range.column + range.columns, sums, stride);
    return;
  }
  if (to->finish) {
    tope_finish finish;
    tope_move_finish(to, range.row, range.column, &finish);
    to->isa->finish(&finish, sums, stride, tope_result_at(to, range.row, range.column), to->stride,
                    range.rows, range.columns);
    return;
  }
  const int64_t size = to->element_bytes;
  for (int64_t i = 0; i < range.rows; i++) {
    memcpy(tope_result_at(to, range.row + i, range.column), (const char *)sums + i * stride * size,
           (size_t)(range.columns * size));
  }
}

/* Short products feel every division, and those of 32 bits are the quickest. */
static uint32_t divide_up(int64_t a, int64_t b) { return (uint32_t)(a + b - 1) / (uint32_t)b; }

void tope_multiply_panel(const tope_tiles *tiles, tope_tile *tile, int64_t rows, int64_t columns,
                         int64_t prefetch_bytes) {
  int64_t count = rows <= tiles->rows ? 1 : divide_up(rows, tiles->rows);
  int64_t height = count == 1 ? rows : divide_up(rows, count), taller = rows - (height - 1) * count;
  int64_t vectors = 1, steps = tile->depth / 4 * 4 * (tile->runs ? tile->run_count : 1);
  while (vectors * tiles->lanes < columns) vectors++;
  tile->prefetch_step = prefetch_bytes && steps ? divide_up(prefetch_bytes, count * steps) : 0;
  if (!prefetch_bytes) tile->prefetch = (uintptr_t)tile->b;
  tiles->at[height - 1][vectors - 1](tile, taller);
  if (taller < count) tiles->at[height - 2][vectors - 1](tile, count - taller);
}
