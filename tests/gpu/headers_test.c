/* Tope's own declarations of OpenCL, against the Khronos headers. */
#include "device/opencl_api.h"
#include "support/support.h"

#if __has_include(<CL/cl.h>)
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

TEST(constants_and_functions_agree) {
#define SAME_VALUE(name, value) assert_int_equal(CL_##name, TOPE_CL_##name);
  TOPE_CL_CONSTANTS(SAME_VALUE)
#define SAME_TYPE(result, name, ...) \
  assert_true(__builtin_types_compatible_p(__typeof__(cl##name), result(__VA_ARGS__)));
  TOPE_CL_FUNCTIONS(SAME_TYPE)
}
#else
TEST(constants_and_functions_agree) { skip(); }
#endif
