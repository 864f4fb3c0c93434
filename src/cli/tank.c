/* tope tank list, get, verify and remove; and tope check --all. */
#include "cli/tank.h"

#include <stdio.h>
#include <string.h>

static json_t *describe_entry(const tope_tank_entry *e) {
  return json_pack("{s:o, s:o, s:o, s:o, s:o, s:I, s:b, s:o*}", "name", json_text(e->name),
                   "description", json_text(e->description), "signature", json_text(e->signature),
                   "licence", json_text(e->licence), "source", json_text(e->source), "bytes",
                   (json_int_t)e->bytes, "cached", e->is_cached, "folder",
                   e->folder ? json_text(e->folder) : NULL);
}

typedef struct {
  tope_tank *tank;
  const tope_tank_entry *const *at;
  size_t count;
  int name_width;
  json_t *rows; /* The report's "entries". */
} listing;

static tope_status list_entries(invocation *it, listing *all, tope_error *err) {
  *all = (listing){.name_width = (int)strlen("NAME"), .rows = json_array()};
  json_object_set_new(it->report, "entries", all->rows);
  TRY(open_tank(it->flags, &all->tank, err));
  TRY(tope_tank_list(all->tank, &all->at, &all->count, err));
  for (size_t i = 0; i < all->count; i++) {
    int width = (int)strlen(all->at[i]->name);
    if (width > all->name_width) all->name_width = width;
  }
  return TOPE_OK;
}

static tope_status list(invocation *it, tope_error *err) {
  const flags *f = it->flags;
  listing all;
  TRY(list_entries(it, &all, err));
  if (!f->json) printf("%-*s  %10s  CACHED  DESCRIPTION\n", all.name_width, "NAME", "SIZE");
  for (size_t i = 0; i < all.count; i++) {
    const tope_tank_entry *e = all.at[i];
    json_array_append_new(all.rows, describe_entry(e));
    if (f->json) continue;
    printf("%-*s  %10s  %-6s  %s\n", all.name_width, e->name,
           e->bytes ? format_bytes((double)e->bytes) : "?", e->is_cached ? "yes" : "no",
           printable(e->description));
    if (f->verbose) {
      printf("    signature: %s\n    licence: %s\n    source: %s\n", printable(e->signature),
             printable(e->licence), printable(e->source));
    }
  }
  return TOPE_OK;
}

static tope_status get_goldens(invocation *it, tope_tank *tank, const tope_tank_entry *entry,
                               tope_error *err) {
  json_t *paths = json_array();
  json_object_set_new(it->report, "goldens", paths);
  for (int call = 1;; call++) {
    const char *path;
    TRY(tope_tank_get_golden(tank, entry, call, &path, err));
    if (!path) return TOPE_OK;
    json_array_append_new(paths, json_text(path));
    if (!it->flags->json) puts(path);
  }
}

static tope_status get(invocation *it, tope_error *err) {
  const flags *f = it->flags;
  const char *name = f->operands.at[1], *path;
  tope_tank *tank;
  TRY(open_tank(f, &tank, err));
  if (f->tank.sha256 && f->tank.md5)
    return fail(err, TOPE_INVALID, "expected --sha256 or --md5, found both");
  if (f->tank.sha256 || f->tank.md5) {
    const char *digest =
        f->tank.md5 ? format("md5:%s", f->tank.md5) : format("sha256:%s", f->tank.sha256);
    TRY(tope_tank_get_file(tank, name, digest, &path, err));
  } else {
    const tope_tank_entry *entry;
    TRY(tope_tank_get(tank, name, &entry, err));
    json_object_update_new(it->report, describe_entry(entry));
    if (f->tank.goldens) TRY(get_goldens(it, tank, entry, err));
    path = entry->folder;
  }
  json_object_set_new(it->report, "path", json_text(path));
  if (!f->json) puts(path);
  return TOPE_OK;
}

static void report_row(const invocation *it, const listing *all, const char *name, json_t *row,
                       const char *verdict, const tope_error *fault) {
  json_object_set_new(row, "name", json_text(name));
  json_object_set_new(row, "ok", json_boolean(!fault));
  if (fault) json_object_set_new(row, "error", json_text(fault->message));
  json_array_append_new(all->rows, row);
  if (it->flags->json) return;
  printf("%-*s  %s\n", all->name_width, printable(name),
         fault ? format("FAILED  %s", fault->message) : verdict);
  fflush(stdout);
}

static tope_status verify(invocation *it, tope_error *err) {
  const strings *operands = &it->flags->operands;
  listing all;
  TRY(list_entries(it, &all, err));
  bool is_named = operands->count > 1;
  size_t failures = 0;
  for (size_t i = 0; i < (is_named ? operands->count - 1 : all.count); i++) {
    if (!is_named && !all.at[i]->is_cached) continue;
    const char *name = is_named ? operands->at[i + 1] : all.at[i]->name;
    tope_error fault;
    tope_status status = tope_tank_verify(all.tank, name, &fault);
    if (status != TOPE_OK && status != TOPE_MISMATCH) return (*err = fault).status;
    failures += status != TOPE_OK;
    report_row(it, &all, name, json_object(), "intact", status == TOPE_OK ? NULL : &fault);
  }
  if (!failures) return TOPE_OK;
  return fail(err, TOPE_MISMATCH, "damaged entries: %zu of %zu", failures,
              json_array_size(all.rows));
}

static tope_status remove_entries(invocation *it, tope_error *err) {
  tope_tank *tank;
  TRY(open_tank(it->flags, &tank, err));
  for (size_t i = 1; i < it->flags->operands.count; i++)
    TRY(tope_tank_remove(tank, it->flags->operands.at[i], err));
  return TOPE_OK;
}

tope_status tank_command(invocation *it, tope_error *err) {
  static const struct {
    const char *name, *usage;
    command *run;
    size_t least, most; /* Operands after the name. */
  } actions[] = {{"list", "", list, 0, 0},
                 {"get", " NAME|URL", get, 1, 1},
                 {"add", " NAME MODEL", add_to_tank, 2, 2},
                 {"verify", " [NAME...]", verify, 0, SIZE_MAX},
                 {"remove", " NAME...", remove_entries, 1, SIZE_MAX}};
  const strings *operands = &it->flags->operands;
  const char *name = operands->count ? operands->at[0] : "";
  for (size_t i = 0; i < COUNT(actions); i++) {
    if (strcmp(name, actions[i].name) != 0) continue;
    size_t count = operands->count - 1;
    if (count >= actions[i].least && count <= actions[i].most) return actions[i].run(it, err);
    return fail(err, TOPE_INVALID, "expected `tope tank %s%s`, found %zu operands", name,
                actions[i].usage, count);
  }
  return fail(err, TOPE_INVALID, "expected `tope tank list|get|add|verify|remove`, found '%s'",
              name);
}

static tope_status check_entry(invocation *it, const char *name, tope_error *err) {
  (void)name;
  return check_command(it, err);
}

tope_status check_all_command(invocation *it, tope_error *err) {
  const flags *f = it->flags;
  if (f->operands.count || f->parameters.count || f->inputs.count || f->golden ||
      f->expected_outputs.count)
    return fail(err, TOPE_INVALID,
                "--all takes no MODEL, --parameters, --input, --golden or --expected_output");
  listing all;
  TRY(list_entries(it, &all, err));
  if (!f->json) printf("%-*s  RESULT\n", all.name_width, "NAME");
  flags silent = *f;
  silent.json = true;
  tope_status first_failure = TOPE_OK;
  size_t failures = 0;
  for (size_t i = 0; i < all.count; i++) {
    json_t *row = json_object();
    tope_error fault;
    tope_status status = run_on_model(&silent, all.at[i]->name, check_entry, row, &fault);
    if (status != TOPE_OK && !failures++) first_failure = status;
    double error = json_number_value(json_object_get(row, "largest_error"));
    report_row(it, &all, all.at[i]->name, row, format("passed  largest error %.3g", error),
               status == TOPE_OK ? NULL : &fault);
  }
  return failures ? fail(err, first_failure, "failed entries: %zu of %zu", failures, all.count)
                  : TOPE_OK;
}
