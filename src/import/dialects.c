/* Finds an op's rule among the dialects, and lists them all. */
#include <stdlib.h>
#include <string.h>

#include "import/importer.h"

const tope_dialect tope_program_dialect = {
    "Functions, globals and checks",
    (const tope_rule *const[]){tope_program_rules, tope_global_rules, tope_wrapper_rules,
                               tope_check_rules, NULL}};

static const tope_dialect *const dialects[] = {
    &tope_stablehlo_dialect, &tope_chlo_dialect,    &tope_linalg_dialect, &tope_tosa_dialect,
    &tope_tflite_dialect,    &tope_program_dialect, &tope_ir_dialect};

static bool find_in_tables(const tope_rule *const *tables, const char *name, tope_rule *rule) {
  for (; tables && *tables; tables++) {
    for (const tope_rule *row = *tables; row->name; row++) {
      if (!tope_equal(row->name, name)) continue;
      *rule = *row;
      return true;
    }
  }
  return false;
}

bool tope_find_rule(const char *name, tope_rule *rule) {
  for (int i = 0; i < TOPE_COUNT(dialects); i++) {
    if (find_in_tables(dialects[i]->tables, name, rule) ||
        (dialects[i]->find && dialects[i]->find(name, rule)))
      return true;
  }
  return false;
}

bool tope_is_terminator(const char *name) {
  return tope_ends_with(name, ".return") || tope_ends_with(name, "yield") ||
         tope_ends_with(name, ".condition");
}

static int by_name(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

/* One paragraph for each prefix, as in "**arith**: addf, addi". */
static void append_names(tope_text *out, char *names) {
  enum { LINE = 100 };
  TOPE_LIST(char *) sorted = {0};
  char *rest;
  for (char *name = strtok_r(names, " ,\n", &rest); name; name = strtok_r(NULL, " ,\n", &rest))
    TOPE_PUSH(out->arena, sorted, name);
  if (sorted.count) qsort(sorted.at, (size_t)sorted.count, sizeof(char *), by_name);
  size_t line_start = out->length;
  for (int i = 0; i < sorted.count; i++) {
    const char *name = sorted.at[i];
    size_t prefix = strcspn(name, ".");
    if (i > 0 && tope_equal(name, sorted.at[i - 1])) continue;
    if (i == 0 || strncmp(name, sorted.at[i - 1], prefix + 1) != 0) {
      line_start = out->length + 2;
      tope_append(out, "\n\n**%.*s**:", (int)prefix, name);
    } else {
      tope_append(out, ",");
    }
    const char *word = tope_format(out->arena, "`%s`", name + prefix + (name[prefix] == '.'));
    bool wraps = out->length - line_start + strlen(word) + 2 > LINE;
    if (wraps) line_start = out->length + 1;
    tope_append(out, "%c%s", wraps ? '\n' : ' ', word);
  }
}

void tope_list_ops(tope_text *out) {
  for (int i = 0; i < TOPE_COUNT(dialects); i++) {
    if (!dialects[i]->title) continue;
    tope_text names = {.arena = out->arena};
    tope_append(&names, " ");
    for (const tope_rule *const *table = dialects[i]->tables; table && *table; table++) {
      for (const tope_rule *row = *table; row->name; row++) tope_append(&names, "%s ", row->name);
    }
    if (dialects[i]->list) dialects[i]->list(&names);
    tope_append(out, "\n## %s", dialects[i]->title);
    append_names(out, names.data);
    tope_append(out, "\n");
  }
}
