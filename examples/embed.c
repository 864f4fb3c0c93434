/* Turns each line of standard input into a unit vector, with an uncased BERT such as MiniLM:
 *
 *     tope compile minilm-l6 -o minilm.tope
 *     tope_embed minilm.tope "$(tope tank get minilm-l6)/vocab.txt" [BATCH] < sentences.txt
 *
 * Each batch is padded only to its longest sentence. The one saved module serves every such shape,
 * with no C compiler. Link with -ltope -lutf8proc -lm. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* For getline and hsearch. */
#endif
#include <ctype.h>
#include <math.h>
#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tope.h>
#include <utf8proc.h>

enum { DEFAULT_BATCH = 32, LARGEST_BATCH = 1024, MOST_PIECES = 1 << 20 };
/* As in Sentence Transformers: later tokens are dropped, and a longer word is unknown. */
enum { MOST_TOKENS = 256, LONGEST_WORD = 100 };

__attribute__((format(printf, 1, 2))) static _Noreturn void stop(const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  fputs("embed: ", stderr);
  vfprintf(stderr, pattern, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  exit(EXIT_FAILURE);
}

static void *allocate(size_t count, size_t size) {
  void *memory = calloc(count ? count : 1, size);
  if (!memory) stop("out of memory");
  return memory;
}

/* ---- WordPiece ---- */

static struct {
  char *pieces[MOST_PIECES]; /* A piece's token is its line in the file. */
  int64_t unknown, start, end;
} vocabulary;

typedef struct {
  int64_t tokens[MOST_TOKENS];
  int length;
} sentence;

/* Negative if there is none. */
static int64_t token_of(const char *piece) {
  const ENTRY *found = hsearch((ENTRY){.key = (char *)piece}, FIND);
  return found ? (char **)found->data - vocabulary.pieces : -1;
}

static void read_vocabulary(const char *path) {
  FILE *file = fopen(path, "r");
  if (!file) stop("cannot read %s", path);
  int count = 0;
  while (count < MOST_PIECES && getline(&vocabulary.pieces[count], &(size_t){0}, file) >= 0)
    count++;
  fclose(file);
  if (!hcreate(2 * (size_t)count + 1)) stop("out of memory");
  for (char **piece = vocabulary.pieces; piece != vocabulary.pieces + count; piece++) {
    (*piece)[strcspn(*piece, "\r\n")] = '\0';
    hsearch((ENTRY){*piece, piece}, ENTER);
  }
  vocabulary.unknown = token_of("[UNK]");
  vocabulary.start = token_of("[CLS]");
  vocabulary.end = token_of("[SEP]");
  if (vocabulary.unknown < 0 || vocabulary.start < 0 || vocabulary.end < 0)
    stop("%s: expected one word piece a line, with [UNK], [CLS] and [SEP] among them", path);
}

static int64_t find_piece(const int32_t *letters, int count, bool continues) {
  uint8_t piece[2 + 4 * LONGEST_WORD + 1] = "##", *end = continues ? piece + 2 : piece;
  for (int i = 0; i < count; i++) end += utf8proc_encode_char(letters[i], end);
  *end = '\0';
  return token_of((char *)piece);
}

/* The longest piece that fits comes first. Returns how many, or 0 if some part has none. */
static int split_word(const int32_t *letters, int count, int64_t *tokens) {
  int found = 0;
  for (int start = 0, end; start < count; start = end, found++) {
    for (end = count; end > start; end--) {
      tokens[found] = find_piece(letters + start, end - start, start > 0);
      if (tokens[found] >= 0) break;
    }
    if (end == start) return 0;
  }
  return found;
}

static void add_word(sentence *s, const int32_t *letters, size_t count) {
  if (!count) return;
  int64_t tokens[LONGEST_WORD];
  int found = count <= LONGEST_WORD ? split_word(letters, (int)count, tokens) : 0;
  if (!found) tokens[found++] = vocabulary.unknown;
  for (int i = 0; i < found && s->length < MOST_TOKENS - 1; i++) s->tokens[s->length++] = tokens[i];
}

static bool is_ideograph(int32_t c) {
  static const int32_t blocks[][2] = {{0x3400, 0x4DBF},   {0x4E00, 0x9FFF},   {0xF900, 0xFAFF},
                                      {0x20000, 0x2A6DF}, {0x2A700, 0x2CEAF}, {0x2F800, 0x2FA1F}};
  for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
    if (c >= blocks[i][0] && c <= blocks[i][1]) return true;
  }
  return false;
}

typedef enum { LETTER, SPACE, WORD_ALONE, DROPPED } role;

static role role_of(int32_t c) {
  enum { REPLACEMENT_CHARACTER = 0xFFFD };
  utf8proc_category_t kind = utf8proc_category(c);
  if (c == '\t' || c == '\r' || (kind >= UTF8PROC_CATEGORY_ZS && kind <= UTF8PROC_CATEGORY_ZP))
    return SPACE;
  if (kind == UTF8PROC_CATEGORY_MN || kind >= UTF8PROC_CATEGORY_CC || c == REPLACEMENT_CHARACTER)
    return DROPPED; /* Accents, and what does not print. */
  bool is_punctuation =
      c < 0x80 ? ispunct(c) : kind >= UTF8PROC_CATEGORY_PC && kind <= UTF8PROC_CATEGORY_PO;
  return is_punctuation || is_ideograph(c) ? WORD_ALONE : LETTER;
}

/* False if the text is not UTF-8. */
static bool tokenize(const char *text, ssize_t bytes, sentence *s) {
  const uint8_t *utf8 = (const uint8_t *)text;
  ssize_t count = utf8proc_decompose(utf8, bytes, NULL, 0, UTF8PROC_DECOMPOSE);
  if (count < 0) return false;
  int32_t *letters = allocate((size_t)count, sizeof *letters);
  utf8proc_decompose(utf8, bytes, letters, count, UTF8PROC_DECOMPOSE);
  *s = (sentence){{vocabulary.start}, 1};
  size_t held = 0; /* The word so far gathers at the start of `letters`. */
  for (ssize_t i = 0; i < count; i++) {
    int32_t c = utf8proc_tolower(letters[i]);
    role r = role_of(c);
    if (r == LETTER) letters[held++] = c;
    if (r == LETTER || r == DROPPED) continue;
    add_word(s, letters, held);
    held = 0;
    if (r == WORD_ALONE) add_word(s, &c, 1);
  }
  add_word(s, letters, held);
  s->tokens[s->length++] = vocabulary.end;
  free(letters);
  return true;
}

/* ---- The model ---- */

typedef struct {
  tope_module *module;
  const tope_function *function;
  tope_context *context;
} encoder;

static tope_error err;

static void must(tope_status status) {
  if (status != TOPE_OK) stop("%s", err.message);
}

static void warn(void *user, const char *message) {
  (void)user;
  fprintf(stderr, "embed: warning: %s\n", message);
}

static encoder open_encoder(const char *path) {
  encoder e;
  tope_options options = TOPE_OPTIONS_INIT;
  options.on_warning = warn;
  must(tope_module_open(path, &options, &e.module, &err));
  must(tope_module_find(e.module, NULL, &e.function, &err));
  must(tope_context_create(e.module, 0, &e.context, &err));
  return e;
}

/* The mean of the states of a sentence's own tokens, scaled to length 1. */
static void print_embedding(const float *states, int length, int64_t width) {
  double *sum = allocate((size_t)width, sizeof *sum), square = 0;
  for (int64_t i = 0; i < length * width; i++) sum[i % width] += states[i];
  for (int64_t i = 0; i < width; i++) square += sum[i] * sum[i];
  for (int64_t i = 0; i < width; i++)
    printf("%.7g%c", square ? sum[i] / sqrt(square) : 0, i + 1 < width ? ' ' : '\n');
  free(sum);
}

static void embed(const encoder *e, const sentence *batch, int count) {
  int64_t length = 0;
  for (int row = 0; row < count; row++) {
    if (batch[row].length > length) length = batch[row].length;
  }
  int64_t *tokens = allocate((size_t)(count * length), sizeof *tokens);
  int64_t *mask = allocate((size_t)(count * length), sizeof *mask);
  for (int row = 0; row < count; row++) {
    for (int i = 0; i < batch[row].length; i++) {
      tokens[row * length + i] = batch[row].tokens[i];
      mask[row * length + i] = 1;
    }
  }
  tope_type type = {TOPE_I64, 2, {count, length}};
  tope_tensor inputs[] = {{.type = type, .data = tokens}, {.type = type, .data = mask}};

  const tope_function *special; /* It knows the result's sizes for these inputs. */
  must(tope_specialize(e->context, e->function, inputs, 2, &special, &err));
  const tope_type *result = tope_function_output(special, 0);
  if (!result ||
      !tope_type_equal(result, &(tope_type){TOPE_F32, 3, {count, length, result->dims[2]}}))
    stop("expected a model that gives a vector of f32 for each token");
  int64_t width = result->dims[2];
  float *states = allocate(1, tope_type_bytes(result));
  must(tope_call(e->context, e->function, inputs, 2,
                 &(tope_tensor){.type = *result, .data = states}, 1, &err));

  for (int row = 0; row < count; row++)
    print_embedding(states + row * length * width, batch[row].length, width);
  if (fflush(stdout) != 0 || ferror(stdout)) stop("cannot write the embeddings");
  free(states);
  free(mask);
  free(tokens);
}

static void embed_lines(const encoder *e, int batch_size) {
  static sentence batch[LARGEST_BATCH];
  char *line = NULL;
  size_t capacity = 0, number = 0;
  int count = 0;
  for (ssize_t bytes; (bytes = getline(&line, &capacity, stdin)) >= 0;) {
    number++;
    if (!tokenize(line, bytes, &batch[count++])) stop("line %zu is not UTF-8", number);
    if (count < batch_size) continue;
    embed(e, batch, count);
    count = 0;
  }
  free(line);
  if (ferror(stdin)) stop("cannot read the sentences");
  if (count) embed(e, batch, count);
}

int main(int argc, char **argv) {
  char *rest = "";
  long batch_size = argc == 4 ? strtol(argv[3], &rest, 10) : DEFAULT_BATCH;
  if (argc < 3 || argc > 4 || *rest || batch_size < 1 || batch_size > LARGEST_BATCH)
    stop("expected MODULE VOCABULARY [BATCH], with a batch of 1 to %d", LARGEST_BATCH);
  read_vocabulary(argv[2]);
  encoder e = open_encoder(argv[1]);
  embed_lines(&e, (int)batch_size);
  tope_context_free(e.context);
  tope_module_free(e.module);
  return EXIT_SUCCESS;
}
