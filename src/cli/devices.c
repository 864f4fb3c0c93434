/* tope devices. */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"
#include "tope_devices.h"

static json_t *text_or_null(const char *text) { return text ? json_text(text) : json_null(); }

static json_t *describe(const tope_device_info *d) {
  return json_pack("{s:s, s:b, s:o, s:o, s:o, s:I, s:o}", "name", d->name, "usable", !d->problem,
                   "problem", text_or_null(d->problem), "model", text_or_null(d->model),
                   "architecture", text_or_null(d->architecture), "memory_bytes",
                   (json_int_t)d->memory_bytes, "note", text_or_null(d->note));
}

static void print_device(const tope_device_info *d, const tope_device_info *next) {
  printf("%-10s ", d->name);
  if (d->problem) {
    printf("not available: %s", printable(d->problem));
  } else {
    printf("%s", printable(d->model));
    if (d->architecture) printf(", %s", d->architecture);
    if (d->memory_bytes) printf(", %s", format_bytes((double)d->memory_bytes));
  }
  putchar('\n');
  if (d->note && !(next && next->note && strcmp(d->note, next->note) == 0))
    printf("%-10s %s\n", "", printable(d->note));
}

tope_status devices_command(invocation *it, tope_error *err) {
  if (it->flags->operands.count) {
    return fail(err, TOPE_INVALID, "expected `tope devices`, found the operand '%s'",
                it->flags->operands.at[0]);
  }
  tope_devices *devices;
  TRY(tope_devices_list(&devices, err));
  json_t *rows = json_array();
  const tope_device_info *d;
  for (size_t i = 0; (d = tope_describe_device(devices, i)); i++) {
    json_array_append_new(rows, describe(d));
    if (!it->flags->json) print_device(d, tope_describe_device(devices, i + 1));
  }
  json_object_set_new(it->report, "devices", rows);
  tope_devices_free(devices);
  return TOPE_OK;
}
