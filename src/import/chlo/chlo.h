/* CHLO: the ops that frameworks use beside StableHLO's, composed from the primitives. */
#ifndef TOPE_IMPORT_CHLO_CHLO_H
#define TOPE_IMPORT_CHLO_CHLO_H

#include "import/shared/shared.h"

extern const tope_rule tope_chlo_elementwise_rules[], tope_chlo_broadcast_rules[],
    tope_chlo_special_rules[];

tope_value tope_chlo_ragged_dot(const tope_site *s);
tope_value tope_chlo_scan(const tope_site *s);

/* Whether the operands have one type, of one of those kinds. If not, that is a failure. */
bool tope_chlo_operands_are(const tope_site *s, tope_kind kinds);

#endif
