/* The schedules on Oclgrind, a simulator that reports data races, accesses out of bounds and
 * barriers that not every thread reaches. */
#include <stdlib.h>
#include <string.h>

#include "gpu/gpu_support.h"

#define SIMULATOR "/usr/lib/oclgrind/liboclgrind-rt-icd.so"

/* Returns the path of its reports. It reads these settings as each kernel starts, but its log only
 * once, so this program is one test. */
static const char *start_simulator(void) {
  if (!file_exists(SIMULATOR)) skip();
  set_variable("TOPE_TEST_DEVICE", "opencl");
  set_variable("OCL_ICD_VENDORS", SIMULATOR);
  set_variable("OCLGRIND_DATA_RACES", "1");
  set_variable("OCLGRIND_UNIFORM_WRITES", "1");
  set_variable("OCLGRIND_CHECK_API", "1");
  set_variable("OCLGRIND_LOG", write_temp("reports", ""));
  assert_contains(gpu()->model, "Oclgrind");
  return temp_path("reports");
}

static void run_a_race(void) {
  static const char source[] =
      "__kernel void race(__global int *x, ulong offset) { *x = get_local_id(0); }";
  const tope_device *device = gpu();
  const tope_driver *driver = device->driver;
  tope_device_program *program;
  tope_device_kernel *kernel;
  tope_device_address x = {0};
  tope_queue *queue;
  MUST(driver->load(device, source, sizeof source, &program, &err));
  MUST(driver->find(device, program, "race", &kernel, &err));
  MUST(driver->allocate(device, sizeof(int), &x.memory, &err));
  MUST(driver->open_queue(device, &queue, &err));
  MUST(driver->launch(queue, kernel, &(tope_launch){1, 2}, &x, 1, &err));
  MUST(driver->finish(queue, &err));
  driver->close_queue(queue);
  driver->release(device, x.memory);
  driver->unload(device, program);
}

TEST(no_schedule_has_a_race) {
  const char *reports = start_simulator();
  assert_schedules_match("*", on_device("opencl"));
  assert_string_equal(read_whole(reports).data, "");

  gpu()->limits = (tope_device_limits){.group_threads = 48, 20, .local_bytes = 4096, true};
  assert_schedules_match(is_whole_run() ? "*" : "@(softmax|matmul|attention)", on_device("opencl"));
  assert_string_equal(read_whole(reports).data, "");

  run_a_race();
  assert_contains(read_whole(reports).data, "data race");
}
