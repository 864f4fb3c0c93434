/* Collectives over MPI. shard_map_test.py compares them with JAX. */
#include "support/ranks.h"

#include <string.h>

TEST(the_interpreters_cases_pass_with_a_rank_for_each_process) {
#define CASE(name) corpus_path("conformance/stablehlo/interpret/" name ".mlir")
  outcome run = expect_ranks(0, 5, "test", CASE("all_gather"), CASE("all_reduce"),
                             CASE("all_to_all"), CASE("collective_broadcast"),
                             CASE("collective_permute"), CASE("collective_reduce"),
                             CASE("partition_id"), CASE("reduce_scatter"), CASE("replica_id"));
  assert_string_equal(run.out, "9 passed, 0 failed, 0 skipped\n");
}

TEST(so_do_our_own) {
  assert_string_equal(expect_ranks(0, 4, "test", source_path("tests/programs/collectives")).out,
                      "1 passed, 0 failed, 0 skipped\n");
}

/* Two replicas pass x to and fro, `rounds` times, and add their number to it each time. */
static const char *relay(int rounds) {
  return write_temp(
      format_text("relay%d.mlir", rounds),
      format_text(
          "!u = tensor<ui32>\n"
          "module attributes {mhlo.num_replicas = 2 : i32} { func.func @main(%%x: !u) -> !u {\n"
          "  %%zero = stablehlo.constant dense<0> : !u\n"
          "  %%r:2 = stablehlo.while(%%i = %%zero, %%y = %%x) : !u, !u cond {\n"
          "    %%end = stablehlo.constant dense<%d> : !u\n"
          "    %%more = stablehlo.compare LT, %%i, %%end : (!u, !u) -> tensor<i1>\n"
          "    stablehlo.return %%more : tensor<i1>\n"
          "  } do {\n"
          "    %%got = \"stablehlo.collective_permute\"(%%y) {source_target_pairs =\n"
          "        dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!u) -> !u\n"
          "    %%own = stablehlo.replica_id : !u\n"
          "    %%sum = stablehlo.add %%got, %%own : !u\n"
          "    %%one = stablehlo.constant dense<1> : !u\n"
          "    %%next = stablehlo.add %%i, %%one : !u\n"
          "    stablehlo.return %%next, %%sum : !u, !u\n"
          "  }\n"
          "  return %%r#1 : !u } }",
          rounds));
}

TEST(replicas_have_inputs_and_results_of_their_own) {
  const char *saved = temp_path("relay.tope");
  expect_exit(0, "compile", relay(3), "-o", saved);
  expect_ranks(0, 2, "run", saved, "--input=ui32=1{rank}0",
               format_text("--output=@%s", temp_path("y{rank}.npy")));
  const tope_arrays *found = parse_arrays(
      WORDS(format_text("@%s", temp_path("y0.npy")), format_text("@%s", temp_path("y1.npy"))));
  assert_tensors_close("y", tope_arrays_tensors(found),
                       tope_arrays_tensors(parse_arrays(WORDS("ui32=111", "ui32=102"))), 2, 0, 0);
  outcome run = expect_ranks(2, 2, "run", saved, "--input=ui32=7",
                             format_text("--output=@%s", temp_path("y.npy")));
  assert_contains(run.err, "each needs its own file");
  assert_false(file_exists(temp_path("y.npy")));
}

TEST(what_all_ranks_have_is_printed_once) {
  assert_string_equal(expect_ranks(0, 2, "run", relay(2), "--input=ui32=7").out, "ui32=8\n");
  const char *timing =
      expect_ranks(0, 2, "bench", relay(2), "--input=ui32=7", "--seconds=0.01").out;
  assert_contains(timing, "BM_main");
  assert_null(strstr(strstr(timing, "BM_main") + 1, "BM_main"));
}

TEST(another_number_of_ranks_or_another_model_is_refused) {
  assert_contains(expect_exit(2, "run", relay(2), "--input=ui32=7").err,
                  "is for 2 devices, and was started on 1");
  assert_contains(expect_ranks(2, 3, "run", relay(2), "--input=ui32=7").err,
                  "is for 2 devices, and was started on 3");
  assert_contains(expect_job(2, ONE_RANK, "run", relay(2), "--input=ui32=7", ":", ONE_RANK, "run",
                             relay(3), "--input=ui32=7")
                      .err,
                  "disagree on the model");
}
