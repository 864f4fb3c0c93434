/* Checks on an op's operands and regions. Each records a failure where it does not hold. */
#include "import/importer.h"

bool tope_require(const tope_site *s, bool holds, const char *format, ...) {
  if (holds || !tope_site_ok(s)) return holds && tope_site_ok(s);
  va_list arguments;
  va_start(arguments, format);
  s->b->status = tope_vfail_at(s->b->err, TOPE_INVALID, s->b->loc, format, arguments);
  va_end(arguments);
  return false;
}

bool tope_operand_has_rank(const tope_site *s, int operand, int rank) {
  const tope_type *type = &s->in[operand]->type;
  if (type->rank == rank) return tope_site_ok(s);
  return tope_require(s, false, "operand %d: expected rank %d, found %s", operand, rank,
                      TOPE_TYPE_TEXT(type));
}

bool tope_has_regions(const tope_site *s, int count) {
  return tope_require(s, s->op->regions.count == count, "expected %d regions, found %d", count,
                      s->op->regions.count);
}

const tope_mlir_region *tope_only_region(const tope_site *s) {
  if (s->op->regions.count == 1) return s->op->regions.at[0];
  tope_build_fail(s->b, TOPE_INVALID, "expected one region, found %d", s->op->regions.count);
  return NULL;
}

bool tope_is_valid_shape(tope_builder *b, const tope_type *shape) {
  return b->status == TOPE_OK && tope_build_adopt(b, tope_check_type(shape, b->loc, b->err));
}

bool tope_shape_of_sizes(tope_builder *b, tope_dtype dtype, tope_ints sizes, tope_type *shape) {
  if (sizes.count > TOPE_MAX_RANK) {
    tope_build_fail(b, TOPE_UNSUPPORTED, "rank %d is past the limit of %d", sizes.count,
                    TOPE_MAX_RANK);
    return false;
  }
  *shape = tope_make_type(dtype, sizes.count, sizes.at);
  return tope_is_valid_shape(b, shape);
}
