/* How one step of a computation is spelled in C.
 *
 * In a form, $0, $1 and $2 are the operands, $T is the result's type and $S that of its lanes. Of
 * the last operand's type, $I and $U are the signed and unsigned integers of its shape, $B is its
 * width in bits, $W the unsigned integer of at least 32 bits that holds it, and $P and $f are what
 * stands before and after the name of a C function. $M is the type of a mask. A narrow type is
 * the unsigned integer that holds its bits. */
#ifndef TOPE_CODEGEN_FORMS_H
#define TOPE_CODEGEN_FORMS_H

#include "codegen/emitter.h"

typedef struct {
  const char *scalar, *vector; /* Without a vector form, the scalar one runs lane by lane. */
} tope_spelling;

typedef struct tope_form_row {
  tope_op op;
  tope_kind kinds; /* Of the last operand. None ends a table. */
  const char *scalar, *vector;
} tope_form_row;

/* A call of a function of whole registers of f32. Anything narrower is widened to use it, so a
 * value does not depend on how its loop was scheduled. `more` follows the operands. */
tope_spelling tope_register_form(const tope_emitter *em, const char *name, int count,
                                 const char *more, int lanes);
/* Each declares `result`. */
void tope_emit_form(tope_emitter *em, tope_operand result, tope_spelling spelling,
                    const tope_operand *operands, int count);
void tope_emit_conversion(tope_emitter *em, tope_operand result, tope_operand x);

#endif
