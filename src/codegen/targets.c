/* What a CPU's C and a GPU's spell differently. */
#include "codegen/forms.h"

#define PART_FORM(op, text) \
  { op, TOPE_KIND_FLOAT, text }
#define AS_CPU_PARTS(unused, id, function)                                            \
  PART_FORM(TOPE_OP_##id##_RE,                                                        \
            "__real__ __builtin_" #function "(__builtin_complex((f64)$0, (f64)$1))"), \
      PART_FORM(TOPE_OP_##id##_IM,                                                    \
                "__imag__ __builtin_" #function "(__builtin_complex((f64)$0, (f64)$1))"),
#define AS_DEVICE_PARTS(unused, id, function)                       \
  PART_FORM(TOPE_OP_##id##_RE, "complex_" #function "($0, $1).re"), \
      PART_FORM(TOPE_OP_##id##_IM, "complex_" #function "($0, $1).im"),

static const tope_form_row cpu_forms[] = {
    {TOPE_OP_CLZ, TOPE_KIND_INTEGER, "$0 ? __builtin_clzll(($U)$0) - (64 - $B) : $B"},
    {TOPE_OP_POPCOUNT, TOPE_KIND_INTEGER, "__builtin_popcountll(($U)$0)"},
    {TOPE_OP_LGAMMA, TOPE_KIND_FLOAT, "lgamma_r($0, &(int){0})"},
    TOPE_COMPLEX_FUNCTIONS(AS_CPU_PARTS, ){0}};

const tope_target tope_cpu_target = {.index = "i64",
                                     .unsigned_index = "u64",
                                     .clamp = "clamp",
                                     .clamp_index = "clamp",
                                     .math_prefix = "__builtin_",
                                     .f32_suffix = "f",
                                     .unroll = "#pragma GCC unroll",
                                     .array_alignment = "_Alignas(64) ",
                                     .has_register_functions = true,
                                     .forms = cpu_forms};

/* No GPU's compiler has a flag that makes signed integers wrap, so they are computed unsigned. */
static const tope_form_row device_forms[] = {
    {TOPE_OP_ADD, TOPE_KIND_INTEGER, "($W)$0 + ($W)$1"},
    {TOPE_OP_SUB, TOPE_KIND_INTEGER, "($W)$0 - ($W)$1"},
    {TOPE_OP_MUL, TOPE_KIND_INTEGER, "($W)$0 * ($W)$1"},
    {TOPE_OP_NEG, TOPE_KIND_INTEGER, "0 - ($W)$0"},
    {TOPE_OP_ABS, TOPE_KIND_SIGNED, "$0 < 0 ? 0 - ($W)$0 : ($W)$0"},
    {TOPE_OP_DIV, TOPE_KIND_SIGNED, "$1 == 0 ? ~($W)0 : $1 == -1 ? 0 - ($W)$0 : ($W)($0 / $1)"},
    {TOPE_OP_CLZ, TOPE_KIND_INTEGER, "LEADING_ZEROS(($U)$0) - (64 - $B)"},
    {TOPE_OP_POPCOUNT, TOPE_KIND_INTEGER, "ONES(($U)$0)"},
    {TOPE_OP_LGAMMA, TOPE_KIND_FLOAT, "lgamma($0)"},
    {TOPE_OP_ROUND_EVEN, TOPE_KIND_FLOAT, "rint($0)"},
    TOPE_COMPLEX_FUNCTIONS(AS_DEVICE_PARTS, ){0}};

const tope_target tope_device_target = {.index = "idx",
                                        .unsigned_index = "uidx",
                                        .clamp = "CLAMP",
                                        .clamp_index = "CLAMP_INDEX",
                                        .math_prefix = "",
                                        .f32_suffix = "",
                                        .unroll = "#pragma unroll",
                                        .array_alignment = "",
                                        .forms = device_forms};
