/* Each limit of docs/formats.md that a small model can pass is refused by name. */
#include <string.h>
#include <sys/resource.h>

#include "support/samples.h"
#include "support/support.h"

static void assert_past_limit(const char *mlir, const char *limit) {
  tope_options options = on_device("reference");
  tope_module *module;
  tope_error err;
  assert_int_not_equal(tope_module_open_memory(mlir, strlen(mlir), "test", &options, &module, &err),
                       TOPE_OK);
  assert_contains(err.message, format_text("past the limit of %s", limit));
}

TEST(nesting_is_limited) {
  enum { DEEP = 200000 };
  const char *const texts[] = {repeated("module {", DEEP),
                               format_text("#a = %s", repeated("[", DEEP)),
                               format_text("#a = affine_map<(d0) -> (%s", repeated("(", DEEP)),
                               format_text("#a = loc(%s", repeated("callsite(", DEEP)),
                               format_text("!a = %s", repeated("tensor<1x", DEEP))};
  for (size_t i = 0; i < LENGTH(texts); i++) assert_past_limit(texts[i], "");
  assert_past_limit(format_text("#a = affine_map<(d0) -> (%sd0)>", repeated("d0 + ", 2000)),
                    "1000 operators");
  assert_refused(giving_constant(
                     "1xi8", format_text("dense<%s1%s>", repeated("[", DEEP), repeated("]", DEEP))),
                 TOPE_INVALID, WORDS("expected a number"));
}

TEST(a_huge_tensor_is_refused_before_it_takes_memory) {
  assert_past_limit(giving_constant(format_text("%sf32", repeated("1x", 17)), "dense<1.0>"), "16");
  assert_past_limit(giving_constant("4294967296x4294967296xf32", "dense<1.0>"), "2^40");
  assert_past_limit(giving_constant("65536x65536xf32", "sparse<[[0, 0]], [1.0]>"), "1 GiB");
  assert_past_limit(giving_constant("1048576x1048576xf64", "dense_resource<__elided__>"),
                    "this machine's memory");
  for (const char *const *data = WORDS("dense<[1.0, 2.0]>", "dense<\"0x0000000000000000\">"); *data;
       data++)
    assert_refused(giving_constant("1099511627776xf32", *data), TOPE_INVALID, WORDS("expected"));
}

/* Each function but the last calls the next, twice if `doubles`, from within `regions` regions. */
static const char *chain_of_calls(int length, bool doubles, size_t regions) {
  const char *text = format_text("func.func private @f%d() { return }\n", length);
  for (int i = length - 1; i >= 0; i--) {
    const char *call = format_text("func.call @f%d() : () -> ()\n", i + 1);
    text = format_text("func.func %s @f%d() {\n%s%s%s return }\n%s", i ? "private" : "", i,
                       repeated("scf.execute_region {\n", regions), repeated(call, 1 + doubles),
                       repeated("scf.yield }\n", regions), text);
  }
  return text;
}

TEST(inlining_is_limited) {
  compile_text(chain_of_calls(99, false, 1), on_device("reference"));
  assert_past_limit(chain_of_calls(100, false, 0), "100");
  assert_past_limit("func.func @main() { call @main() : () -> ()\n return }", "100");
  assert_past_limit(chain_of_calls(90, true, 0), "5000000 ops");
  assert_past_limit(chain_of_calls(90, false, 60), "300");
}

/* The size of the result is one of `count` computed numbers. */
static const char *with_size_from(int count) {
  return format_text(
      "!t = tensor<%dxi32>\n"
      "func.func @main() -> tensor<?xf32> {\n"
      "  %%all = stablehlo.iota dim = 0 : !t\n"
      "  %%twice = stablehlo.add %%all, %%all : !t\n"
      "  %%six = stablehlo.slice %%twice [3:4] : (!t) -> tensor<1xi32>\n"
      "  %%y = stablehlo.dynamic_iota %%six, dim = 0 : (tensor<1xi32>) -> tensor<?xf32>\n"
      "  return %%y : tensor<?xf32>\n"
      "}",
      count);
}

TEST(a_size_is_folded_only_from_values_within_the_limit) {
  assert_results(with_size_from(5000), NULL, WORDS("6xf32=0 1 2 3 4 5"), 0);
  assert_past_limit(with_size_from((1 << 20) + 1), "constant folding");
}

TEST(memory_that_cannot_be_had_is_named_by_its_size) {
  tope_error err;
  assert_int_equal(tope_arrays_parse(new_arrays(), "1099511627776xf64=1 2", NULL, &err),
                   TOPE_INVALID);
#ifndef __SANITIZE_ADDRESS__ /* It ends the process instead. */
  /* A kernel that always overcommits would grant these 8 TiB. */
  struct rlimit before;
  assert_int_equal(getrlimit(RLIMIT_AS, &before), 0);
  const rlim_t most = (rlim_t)1 << 40;
  if (before.rlim_cur > most) setrlimit(RLIMIT_AS, &(struct rlimit){most, before.rlim_max});
  tope_status status = tope_arrays_parse(new_arrays(), "1099511627776xf64", NULL, &err);
  setrlimit(RLIMIT_AS, &before);
  assert_int_equal(status, TOPE_NO_MEMORY);
  assert_contains(err.message, "8388608 MiB");
#endif
}
