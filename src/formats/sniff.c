/* Names the files that people pass by mistake. */
#include <string.h>
#include <strings.h>

#include "formats/formats.h"

#define VMFB "a module that IREE compiled (.vmfb); give Tope the MLIR that it was compiled from"

enum { SNIFFED_BYTES = 4096 };

bool tope_bytes_start_with(tope_bytes bytes, const char *prefix) {
  return bytes.size >= strlen(prefix) && memcmp(bytes.data, prefix, strlen(prefix)) == 0;
}

size_t tope_mark_length(tope_bytes bytes) {
  return tope_bytes_start_with(bytes, "\xEF\xBB\xBF") ? 3 : 0;
}

bool tope_opens_with_word(tope_bytes bytes, const char *word) {
  size_t at = tope_mark_length(bytes);
  while (at < bytes.size && bytes.data[at] && strchr(" \t\r\n", bytes.data[at])) at++;
  return bytes.size - at >= strlen(word) && strncasecmp(bytes.data + at, word, strlen(word)) == 0;
}

bool tope_is_web_page(tope_bytes bytes) {
  static const char *const openings[] = {"<!doctype html", "<html", "<head", "<body"};
  for (int i = 0; i < TOPE_COUNT(openings); i++) {
    if (tope_opens_with_word(bytes, openings[i])) return true;
  }
  return false;
}

static bool has_early(tope_bytes bytes, const char *text) {
  return memmem(bytes.data, (size_t)tope_min((int64_t)bytes.size, SNIFFED_BYTES), text,
                strlen(text));
}

static const char *name_archive(tope_bytes bytes) {
  if (has_early(bytes, "module.fb")) return VMFB;
  if (has_early(bytes, "data.pkl")) {
    return "a PyTorch checkpoint, which is a pickle; export the model with torch-mlir, or save the "
           "weights as safetensors";
  }
  return has_early(bytes, ".npy") ? "an npz archive of arrays" : "a zip archive; unpack it first";
}

/* Tope unpacks gzip alone. */
static const char *name_packing(tope_bytes bytes) {
  enum { TAR_MAGIC_AT = 257 };
  if (tope_bytes_start_with(bytes,
                            "\xFD"
                            "7zXZ"))
    return "a file packed with xz; unpack it first";
  if (tope_bytes_start_with(bytes, "\x28\xB5\x2F\xFD"))
    return "a file packed with zstd; unpack it first";
  if (tope_bytes_start_with(bytes, "BZh") && has_early(bytes, "1AY&SY"))
    return "a file packed with bzip2; unpack it first";
  bool is_tar = bytes.size > TAR_MAGIC_AT + 5 && bytes.data[TAR_MAGIC_AT - 1] == 0 &&
                memcmp(bytes.data + TAR_MAGIC_AT, "ustar", 5) == 0;
  return is_tar ? "a tar archive; unpack it first" : NULL;
}

/* Models and weights that a fixed opening gives away. */
static const char *name_other_model(tope_bytes bytes) {
  if (tope_bytes_start_with(bytes, "\x89TOPE\n") || tope_bytes_start_with(bytes, "\x89TOPE\r\r"))
    return "a saved module whose line ends were converted; copy it again, as a binary file";
  if (tope_bytes_start_with(bytes, "HloModule "))
    return "XLA's HLO text; give Tope StableHLO, such as jax.export's or lower(...).as_text()";
  if (tope_bytes_start_with(bytes, "\x89HDF"))
    return "an HDF5 file, such as Keras saves; convert the model to .tflite";
  if (tope_bytes_start_with(bytes, "GGUF"))
    return "a GGUF file, which holds weights and no program; export the original model";
  return NULL;
}

const char *tope_name_other_content(tope_bytes bytes) {
  const unsigned char *b = (const unsigned char *)bytes.data;
  if (bytes.size == 0) return "an empty file";
  if (tope_bytes_start_with(bytes, "version https://git-lfs"))
    return "a Git LFS pointer; run `git lfs pull` to get the file itself";
  if (tope_is_web_page(bytes)) return "an HTML page; download the raw file, not the page about it";
  if (tope_bytes_start_with(bytes, "PK\x03\x04")) return name_archive(bytes);
  if (tope_bytes_start_with(bytes, TOPE_NPY_MAGIC)) return "an npy array";
  if (tope_is_safetensors(bytes))
    return "a safetensors file, which holds weights and no program; pass it with --parameters";
  if (tope_bytes_start_with(bytes, "\xFF\xFE") || tope_bytes_start_with(bytes, "\xFE\xFF"))
    return "UTF-16 text; save it as UTF-8";
  if (bytes.size < 8) return NULL;
  if (bytes.size >= 12 && memcmp(b + 8, "IREE", 4) == 0 && !b[7])
    return VMFB; /* Without its zip wrapper. */
  if (b[0] == 0x80 && b[1] >= 2 && b[1] <= 5)
    return "a Python pickle, which Tope never loads; save arrays as npz or safetensors";
  /* A protocol buffer that opens with ir_version, and then a string or the graph. */
  if (b[0] == 0x08 && b[1] < 32 && (b[2] == 0x12 || b[2] == 0x1a || b[2] == 0x3a)) {
    return "an ONNX model; export the original with torch-mlir, or convert it with "
           "torch-mlir-import-onnx and lower it to linalg";
  }
  const char *packing = name_packing(bytes);
  return packing ? packing : name_other_model(bytes);
}
