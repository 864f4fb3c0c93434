/* The rounds of tiles.inc for floats with AVX2, as one piece of assembly. A round is so short here
 * that each of these costs about 1% of the peak: a test for whether to fetch, a badly aligned
 * start, and the moves between registers that compilers leave in the loop. */

// clang-format off
#define IF_OVER(count, what, text) ".if %c[" #what "] > " #count "\n" text ".endif\n"

#define CLEAR(sum) "vxorps %x[" sum "], %x[" sum "], %x[" sum "]\n"
#define CLEAR_ROW(r) IF_OVER(r, rows, CLEAR("left" #r) IF_OVER(1, vectors, CLEAR("right" #r)))

/* ymm13 and ymm14 hold the row of b. */
#define ADD_ROW(r, address) IF_OVER(r, rows,                  \
  "vbroadcastss \\k(" address "), %%ymm15\n"                  \
  "vfmadd231ps %%ymm13, %%ymm15, %[left" #r "]\n"             \
  IF_OVER(1, vectors, "vfmadd231ps %%ymm14, %%ymm15, %[right" #r "]\n"))

/* The assembler repeats the step for each k, which is an offset in the rows of a. */
#define ROUND                                                 \
  ".irp k, 0, 4, 8, 12\n"                                     \
  ".if (\\k & 4) == 0\n"                                      \
  "prefetcht1 (%[ahead])\n"                                   \
  "add %[ahead_step], %[ahead]\n"                             \
  ".endif\n"                                                  \
  "vmovups (%[b]), %%ymm13\n"                                 \
  IF_OVER(1, vectors, "vmovups 32(%[b]), %%ymm14\n")          \
  "add %[b_bytes], %[b]\n"                                    \
  ADD_ROW(0, "%[a0]")                                         \
  ADD_ROW(1, "%[a0], %[row_bytes]")                           \
  ADD_ROW(2, "%[a0], %[row_bytes], 2")                        \
  ADD_ROW(3, "%[a3]")                                         \
  ADD_ROW(4, "%[a3], %[row_bytes]")                           \
  ADD_ROW(5, "%[a3], %[row_bytes], 2")                        \
  ".endr\n"                                                   \
  "add $16, %[a0]\n"                                          \
  IF_OVER(3, rows, "add $16, %[a3]\n")                        \
  "sub $4, %[steps]\n"

#define SUMS(r) [left##r] "=&x"(sums[r][0]), [right##r] "=&x"(sums[r][1])

/* Starts the sums; there must be a whole round. The last rounds each fetch a row from `cold` on.
 * GCC allows no further operand. */
VECTOR_FUNCTION void avx2_rounds(vf (*sums)[TILE_VECTORS], tile_cursor *at, uintptr_t cold,
                                 uintptr_t cold_step, int rows, int vectors) {
  __asm__ volatile(
      CLEAR_ROW(0) CLEAR_ROW(1) CLEAR_ROW(2) CLEAR_ROW(3) CLEAR_ROW(4) CLEAR_ROW(5)
      "cmp $4 * %c[rows] + 4, %[steps]\n"
      "jl 3f\n"
      ".p2align 5\n"
      "2:\n"
      ROUND
      "cmp $4 * %c[rows] + 4, %[steps]\n"
      "jge 2b\n"
      "3:\n"
      "prefetcht0 (%[cold])\n"
      "add %[cold_step], %[cold]\n"
      ROUND
      "cmp $4, %[steps]\n"
      "jge 3b\n"
      : SUMS(0), SUMS(1), SUMS(2), SUMS(3), SUMS(4), SUMS(5),
        [a0] "+&r"(at->a[0]), [a3] "+&r"(at->a[1]), [b] "+&r"(at->b), [steps] "+&r"(at->left),
        [ahead] "+&r"(at->ahead), [cold] "+&r"(cold)
      : [row_bytes] "r"(at->row_bytes), [b_bytes] "r"(at->b_bytes),
        [ahead_step] "r"(2 * at->ahead_step), [cold_step] "r"(cold_step),
        [rows] "i"(rows), [vectors] "i"(vectors)
      : "ymm13", "ymm14", "ymm15", "cc", "memory");
}
// clang-format on

#undef SUMS
#undef ROUND
#undef ADD_ROW
#undef CLEAR_ROW
#undef CLEAR
#undef IF_OVER
