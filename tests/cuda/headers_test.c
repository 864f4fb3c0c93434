/* Tope's own declarations of NVIDIA's interfaces against the toolkit's headers. Most of the checks
 * are made by the compiler. Without the headers, the test is skipped. */
#include "device/cuda/nvidia.h"
#include "support/support.h"

#ifdef TEST_HAS_CUDA_HEADERS
#include <cublasLt.h>
#include <cuda.h>
#include <nvrtc.h>

#define SAME_VALUE(name, value) _Static_assert((int)(name) == TOPE_##name, #name);
TOPE_NVIDIA_CONSTANTS(SAME_VALUE)

#define SAME_LAYOUT(ours, theirs) \
  _Static_assert(sizeof(ours) == sizeof(theirs) && _Alignof(ours) == _Alignof(theirs), #theirs)
SAME_LAYOUT(tope_lt_algorithm, cublasLtMatmulAlgo_t);
SAME_LAYOUT(tope_lt_choice, cublasLtMatmulHeuristicResult_t);

#define SAME_PLACE(field) \
  _Static_assert(         \
      offsetof(tope_lt_choice, field) == offsetof(cublasLtMatmulHeuristicResult_t, field), #field)
SAME_PLACE(algo);
SAME_PLACE(workspaceSize);
SAME_PLACE(state);

/* These structs have no tags, so ours can only stand in for them. */
#define tope_lt_algorithm cublasLtMatmulAlgo_t
#define tope_lt_choice cublasLtMatmulHeuristicResult_t
#define tope_lt_operation cublasLtMatmulDescOpaque_t
#define tope_lt_layout cublasLtMatrixLayoutOpaque_t
#define tope_lt_preference cublasLtMatmulPreferenceOpaque_t

/* NOLINTBEGIN(bugprone-macro-parentheses): these are parts of a declaration. */
#define SAME_SIGNATURE(name, suffix, parameters) \
  _Static_assert(__builtin_types_compatible_p(__typeof__(name), unsigned parameters), #name);
/* NOLINTEND(bugprone-macro-parentheses) */
TOPE_DRIVER_FUNCTIONS(SAME_SIGNATURE)
TOPE_NVRTC_FUNCTIONS(SAME_SIGNATURE)
TOPE_CUBLASLT_FUNCTIONS(SAME_SIGNATURE)

/* The headers turn a name into its current symbol with a macro. */
#define QUOTE(symbol) #symbol
#define SAME_SYMBOL(name, suffix, parameters) assert_string_equal(#name suffix, QUOTE(name));

TEST(each_symbol_is_the_version_that_the_headers_choose){
    TOPE_DRIVER_FUNCTIONS(SAME_SYMBOL) TOPE_NVRTC_FUNCTIONS(SAME_SYMBOL)
        TOPE_CUBLASLT_FUNCTIONS(SAME_SYMBOL)}
#else
TEST(each_symbol_is_the_version_that_the_headers_choose) { skip(); }
#endif
