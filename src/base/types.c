#include "base/types.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const struct {
  const char *name, *alias;
  int bits;
  tope_kind kind;
} dtypes[TOPE_DTYPE_COUNT] = {
    [TOPE_BOOL] = {"i1", "bool", 1, TOPE_KIND_BOOL},
    [TOPE_I8] = {"i8", "si8", 8, TOPE_KIND_SIGNED},
    [TOPE_I16] = {"i16", "si16", 16, TOPE_KIND_SIGNED},
    [TOPE_I32] = {"i32", "si32", 32, TOPE_KIND_SIGNED},
    [TOPE_I64] = {"i64", "si64", 64, TOPE_KIND_SIGNED},
    [TOPE_U8] = {"ui8", "u8", 8, TOPE_KIND_UNSIGNED},
    [TOPE_U16] = {"ui16", "u16", 16, TOPE_KIND_UNSIGNED},
    [TOPE_U32] = {"ui32", "u32", 32, TOPE_KIND_UNSIGNED},
    [TOPE_U64] = {"ui64", "u64", 64, TOPE_KIND_UNSIGNED},
    [TOPE_F16] = {"f16", "f16", 16, TOPE_KIND_FLOAT},
    [TOPE_BF16] = {"bf16", "bf16", 16, TOPE_KIND_FLOAT},
    [TOPE_F32] = {"f32", "f32", 32, TOPE_KIND_FLOAT},
    [TOPE_F64] = {"f64", "f64", 64, TOPE_KIND_FLOAT},
    [TOPE_C64] = {"complex<f32>", "c64", 64, TOPE_KIND_COMPLEX},
    [TOPE_C128] = {"complex<f64>", "c128", 128, TOPE_KIND_COMPLEX},
    [TOPE_I2] = {"i2", "si2", 2, TOPE_KIND_SIGNED},
    [TOPE_I4] = {"i4", "si4", 4, TOPE_KIND_SIGNED},
    [TOPE_U2] = {"ui2", "u2", 2, TOPE_KIND_UNSIGNED},
    [TOPE_U4] = {"ui4", "u4", 4, TOPE_KIND_UNSIGNED},
    [TOPE_F8E5M2] = {"f8E5M2", "f8e5m2", 8, TOPE_KIND_FLOAT},
    [TOPE_F8E4M3] = {"f8E4M3", "f8e4m3", 8, TOPE_KIND_FLOAT},
    [TOPE_F8E4M3FN] = {"f8E4M3FN", "f8e4m3fn", 8, TOPE_KIND_FLOAT},
    [TOPE_F8E5M2FNUZ] = {"f8E5M2FNUZ", "f8e5m2fnuz", 8, TOPE_KIND_FLOAT},
    [TOPE_F8E4M3FNUZ] = {"f8E4M3FNUZ", "f8e4m3fnuz", 8, TOPE_KIND_FLOAT},
    [TOPE_F8E4M3B11FNUZ] = {"f8E4M3B11FNUZ", "f8e4m3b11fnuz", 8, TOPE_KIND_FLOAT},
    [TOPE_F8E3M4] = {"f8E3M4", "f8e3m4", 8, TOPE_KIND_FLOAT},
    [TOPE_F8E8M0FNU] = {"f8E8M0FNU", "f8e8m0fnu", 8, TOPE_KIND_FLOAT},
    [TOPE_F6E2M3FN] = {"f6E2M3FN", "f6e2m3fn", 6, TOPE_KIND_FLOAT},
    [TOPE_F6E3M2FN] = {"f6E3M2FN", "f6e3m2fn", 6, TOPE_KIND_FLOAT},
    [TOPE_F4E2M1FN] = {"f4E2M1FN", "f4e2m1fn", 4, TOPE_KIND_FLOAT},
};

static bool is_known(tope_dtype dtype) { return (unsigned)dtype < TOPE_DTYPE_COUNT; }

const char *tope_dtype_name(tope_dtype dtype) { return is_known(dtype) ? dtypes[dtype].name : "?"; }
size_t tope_dtype_size(tope_dtype dtype) { return (size_t)(tope_dtype_bits(dtype) + 7) / 8; }
int tope_dtype_bits(tope_dtype dtype) { return is_known(dtype) ? dtypes[dtype].bits : 0; }
tope_kind tope_dtype_kind(tope_dtype dtype) { return dtypes[dtype].kind; }
bool tope_is_float(tope_dtype dtype) { return dtypes[dtype].kind == TOPE_KIND_FLOAT; }

bool tope_is_complex(tope_dtype dtype) { return dtypes[dtype].kind == TOPE_KIND_COMPLEX; }

bool tope_is_narrow(tope_dtype dtype) {
  return dtype != TOPE_BOOL && dtypes[dtype].bits < (tope_is_float(dtype) ? 32 : 8);
}

tope_dtype tope_wide_dtype(tope_dtype dtype) {
  if (!tope_is_narrow(dtype)) return dtype;
  return tope_is_float(dtype)                     ? TOPE_F32
         : dtypes[dtype].kind == TOPE_KIND_SIGNED ? TOPE_I8
                                                  : TOPE_U8;
}

tope_dtype tope_part_dtype(tope_dtype dtype) {
  return dtype == TOPE_C64 ? TOPE_F32 : dtype == TOPE_C128 ? TOPE_F64 : dtype;
}

static bool spells(const char *name, size_t length, const char *word) {
  size_t same = 0;
  while (same < length && word[same] && word[same] == name[same]) same++;
  return same == length && !word[same];
}

bool tope_dtype_from_name(const char *name, size_t length, tope_dtype *dtype) {
  /* Every op of a model asks, and nearly always for one of these two. */
  *dtype = spells(name, length, "f32") ? TOPE_F32 : TOPE_I64;
  if (*dtype == TOPE_F32 || spells(name, length, "index")) return true;
  for (int alias = 0; alias <= 1; alias++) {
    for (int i = 0; i < TOPE_DTYPE_COUNT; i++) {
      if (!spells(name, length, alias ? dtypes[i].alias : dtypes[i].name)) continue;
      *dtype = (tope_dtype)i;
      return true;
    }
  }
  return false;
}

bool tope_dtype_of(tope_kind kind, size_t size, tope_dtype *dtype) {
  for (int i = 0; i <= TOPE_C128; i++) {
    if (dtypes[i].kind != kind || tope_dtype_size((tope_dtype)i) != size) continue;
    *dtype = (tope_dtype)i;
    return true;
  }
  return false;
}

bool tope_integer_of_bits(tope_kind kind, int bits, tope_dtype *dtype) {
  for (int i = 0; i < TOPE_DTYPE_COUNT; i++) {
    if (dtypes[i].kind != kind || dtypes[i].bits != bits) continue;
    *dtype = (tope_dtype)i;
    return true;
  }
  return false;
}

tope_type tope_make_type(tope_dtype dtype, int rank, const int64_t *dims) {
  tope_type type;
  type.dtype = dtype;
  type.rank = rank;
  /* A loop of fixed length, since calling memset and memcpy costs more than the work. */
  for (int i = 0; i < TOPE_MAX_RANK; i++) type.dims[i] = i < rank ? dims[i] : 0;
  return type;
}

tope_type tope_retype(const tope_type *type, tope_dtype dtype) {
  return tope_make_type(dtype, type->rank, type->dims);
}

int64_t tope_type_count(const tope_type *type) {
  int64_t count = 1;
  for (int i = 0; i < type->rank; i++) count *= type->dims[i];
  return count;
}

size_t tope_type_bytes(const tope_type *type) {
  return (size_t)tope_type_count(type) * tope_dtype_size(type->dtype);
}

bool tope_same_shape(const tope_type *a, const tope_type *b) {
  return a->rank == b->rank && memcmp(a->dims, b->dims, (size_t)a->rank * sizeof(int64_t)) == 0;
}

bool tope_type_equal(const tope_type *a, const tope_type *b) {
  return a->dtype == b->dtype && tope_same_shape(a, b);
}

tope_type_name tope_name_type(const tope_type *type) {
  tope_type_name name;
  size_t used = 0;
  for (int i = 0; i < type->rank && i < TOPE_MAX_RANK; i++) {
    used += (size_t)snprintf(name.text + used, sizeof name.text - used,
                             type->dims[i] == TOPE_DYNAMIC ? "?x" : "%" PRId64 "x", type->dims[i]);
  }
  snprintf(name.text + used, sizeof name.text - used, "%s", tope_dtype_name(type->dtype));
  return name;
}

tope_status tope_check_type(const tope_type *type, const tope_loc *loc, tope_error *err) {
  if (!is_known(type->dtype)) {
    return tope_fail_at(err, TOPE_INVALID, loc, "unknown element type %d", (int)type->dtype);
  }
  if (type->rank < 0 || type->rank > TOPE_MAX_RANK) {
    return tope_fail_at(err, TOPE_INVALID, loc, "rank %d is past the limit of %d", type->rank,
                        TOPE_MAX_RANK);
  }
  int64_t count = 1;
  for (int i = 0; i < type->rank; i++) {
    if (type->dims[i] < 0) {
      return tope_fail_at(err, TOPE_INVALID, loc, "%s has a negative size", TOPE_TYPE_TEXT(type));
    }
    if (__builtin_mul_overflow(count, tope_max(type->dims[i], 1), &count) ||
        count > TOPE_MAX_ELEMENTS) {
      return tope_fail_at(err, TOPE_INVALID, loc, "%s is past the limit of 2^40 elements",
                          TOPE_TYPE_TEXT(type));
    }
  }
  return TOPE_OK;
}
