/* The list of devices: the host's two, and then each driver's. */
#include "base/cpu.h"
#include "codegen/codegen.h"
#include "device/device.h"
#include "tope_devices.h"

struct tope_devices {
  tope_arena *arena;
  TOPE_LIST(tope_device_info) list;
};

static void add_host(tope_devices *devices) {
  tope_arena *arena = devices->arena;
  int cores = tope_usable_cores();
  tope_device_info cpu = {"cpu", .model = tope_format(arena, "%s, %d core%s", tope_architecture(),
                                                      cores, cores == 1 ? "" : "s")};
  tope_isa isa;
  tope_compiler compiler;
  tope_error err;
  if (tope_choose_isa(&isa, &err) != TOPE_OK ||
      tope_find_compiler(arena, &compiler, &err) != TOPE_OK) {
    cpu.problem = tope_format(arena, "%s", err.message);
  } else {
    cpu.architecture = tope_isa_name(isa);
    if (!compiler.command.count)
      cpu.note = "There is no C compiler, so all but saved modules run slowly.";
  }
  TOPE_PUSH(arena, devices->list, cpu);
  TOPE_PUSH(arena, devices->list,
            (tope_device_info){"reference", .model = "the slow evaluator that defines each op"});
}

static void add_driver(tope_devices *devices, const tope_driver *driver) {
  tope_arena *arena = devices->arena;
  tope_text note = {.arena = arena};
  if (driver->remark) driver->remark(&note);
  int count = driver->count();
  for (int index = 0; index < count || index == 0; index++) {
    tope_device_info info = {
        count ? tope_format(arena, "%s:%d", driver->name, index) : driver->name, .note = note.data};
    const tope_device *device;
    tope_error err;
    if (driver->open(index, NULL, &device, &err) == TOPE_OK) {
      info.model = device->model;
      info.architecture = device->architecture;
      info.memory_bytes = device->memory_bytes;
    } else {
      info.problem = tope_format(arena, "%s", err.message);
    }
    TOPE_PUSH(arena, devices->list, info);
  }
}

static tope_status list_all(tope_arena *arena, void *state, tope_error *err) {
  (void)err;
  tope_devices *devices = TOPE_NEW(arena, tope_devices, 1);
  devices->arena = arena;
  add_host(devices);
  for (int i = 0; tope_driver_at(i); i++) add_driver(devices, tope_driver_at(i));
  *(tope_devices **)state = devices;
  return TOPE_OK;
}

tope_status tope_devices_list(tope_devices **devices, tope_error *err) {
  *devices = NULL;
  tope_arena *arena = tope_arena_create();
  tope_status status =
      arena ? tope_arena_guard(arena, list_all, devices, err) : tope_fail_memory(err);
  if (status != TOPE_OK) tope_arena_free(arena);
  return status;
}

const tope_device_info *tope_describe_device(const tope_devices *devices, size_t index) {
  return index < (size_t)devices->list.count ? &devices->list.at[index] : NULL;
}

void tope_devices_free(tope_devices *devices) {
  if (devices) tope_arena_free(devices->arena);
}
