/* A matrix that is both looked up and multiplied by is stored once, and gives the same values. */
#include <stdio.h>
#include <string.h>

#include "support/support.h"

enum { WORDS_IN_TABLE = 1001, WIDTH = 131, TOKENS = 3 };

static float entry(int word, int feature) { return (float)(word * 1000 + feature); }

static const char *table_as_hex(int word_axis) {
  char *text = test_memory((size_t)WORDS_IN_TABLE * WIDTH + 1, 2 * sizeof(float)), *end = text;
  for (int i = 0; i < WORDS_IN_TABLE * WIDTH; i++) {
    const float value =
        word_axis ? entry(i % WORDS_IN_TABLE, i / WORDS_IN_TABLE) : entry(i / WIDTH, i % WIDTH);
    unsigned char bytes[sizeof value];
    memcpy(bytes, &value, sizeof value);
    end += snprintf(end, 9, "%02X%02X%02X%02X", bytes[0], bytes[1], bytes[2], bytes[3]);
  }
  return text;
}

/* Returns the tokens' rows, and the table times a matrix that picks its first features. */
static const char *program(int word_axis) {
  const char *table = word_axis ? "tensor<131x1001xf32>" : "tensor<1001x131xf32>";
  return format_text(
      "func.func @main(%%ids: tensor<3x1xi32>) -> (tensor<3x131xf32>, tensor<3x1001xf32>) {\n"
      "  %%table = stablehlo.constant dense<\"0x%s\"> : %s\n"
      "  %%rows = \"stablehlo.gather\"(%%table, %%ids) {dimension_numbers = #stablehlo.gather<"
      "offset_dims = [1], collapsed_slice_dims = [%d], start_index_map = [%d], "
      "index_vector_dim = 1>, slice_sizes = array<i64: %s>} : (%s, tensor<3x1xi32>) -> "
      "tensor<3x131xf32>\n"
      "  %%down = stablehlo.iota dim = 0 : tensor<3x131xf32>\n"
      "  %%across = stablehlo.iota dim = 1 : tensor<3x131xf32>\n"
      "  %%zeros = stablehlo.subtract %%rows, %%rows : tensor<3x131xf32>\n"
      "  %%same = stablehlo.add %%down, %%zeros : tensor<3x131xf32>\n"
      "  %%equal = stablehlo.compare EQ, %%same, %%across : (tensor<3x131xf32>, "
      "tensor<3x131xf32>) -> tensor<3x131xi1>\n"
      "  %%picks = stablehlo.convert %%equal : (tensor<3x131xi1>) -> tensor<3x131xf32>\n"
      "  %%logits = stablehlo.dot_general %%picks, %%table, contracting_dims = [1] x [%d] : "
      "(tensor<3x131xf32>, %s) -> tensor<3x1001xf32>\n"
      "  return %%rows, %%logits : tensor<3x131xf32>, tensor<3x1001xf32>\n"
      "}\n",
      table_as_hex(word_axis), table, word_axis, word_axis, word_axis ? "131, 1" : "1, 131", table,
      !word_axis, table);
}

static void assert_values(test_model model) {
  const int words[TOKENS] = {1000, 0, 517}; /* The first token is clamped. */
  const tope_tensor *found = call_model(model, parse_arrays(WORDS("3x1xi32=5000 0 517")));
  const float *rows = found[0].data, *logits = found[1].data;
  for (int i = 0; i < TOKENS * WIDTH; i++)
    assert_true(rows[i] == entry(words[i / WIDTH], i % WIDTH));
  for (int i = 0; i < TOKENS * WORDS_IN_TABLE; i++)
    assert_true(logits[i] == entry(i % WORDS_IN_TABLE, i / WORDS_IN_TABLE));
}

static void check(int word_axis) {
  const char *text = program(word_axis), *saved = temp_path("tied.tope");
  for (const char *const *isa = host_isas(); *isa; isa++) {
    set_variable("TOPE_ISA", *isa);
    test_model model = compile_text(text, on_device("cpu"));
    assert_values(model);
    MUST(tope_module_save(model.module, saved, &err));
    assert_true(read_whole(saved).size < sizeof(float) * WORDS_IN_TABLE * WIDTH * 7 / 4);
    assert_values(open_model_file(saved, on_device("cpu")));
    assert_values(open_model_file(saved, on_device("reference")));
  }
}

TEST(a_table_of_rows_is_stored_once) { check(0); }
TEST(a_table_of_columns_is_stored_once) { check(1); }
