/* The table of kernels that --profile gives. */
#include <stdio.h>

#include "cli/cli.h"

static void report_kernel(const invocation *it, const tope_kernel_info *k, double seconds,
                          double whole) {
  double gflops = seconds > 0 ? k->flops / seconds * 1e-9 : 0,
         gbs = seconds > 0 ? k->bytes / seconds * 1e-9 : 0;
  json_array_append_new(json_object_get(it->report, "kernels"),
                        json_pack("{s:o, s:o, s:f, s:f, s:f}", "name", json_text(k->name),
                                  "location", json_text(k->location), "ms", 1e3 * seconds, "gflops",
                                  gflops, "gb_per_second", gbs));
  if (it->flags->json) return;
  printf("%10.4f %5.1f%% %8.1f %7.1f  %-52s %s\n", 1e3 * seconds, 100 * seconds / whole, gflops,
         gbs, printable(k->name), printable(k->location));
}

void report_kernels(invocation *it, const tope_function *function, const double *seconds) {
  size_t count = tope_describe_function(function)->kernel_count;
  double whole = 0;
  for (size_t k = 0; k < count; k++) whole += seconds[k];
  json_object_set_new(it->report, "kernels", json_array());
  if (!it->flags->json)
    printf("%10s %6s %8s %7s  %-52s %s\n", "ms", "share", "GFLOP/s", "GB/s", "kernel", "source");
  for (size_t k = 0; k < count; k++)
    report_kernel(it, tope_describe_kernel(function, k), seconds[k], whole);
}
