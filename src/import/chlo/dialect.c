/* The tables of this folder's rules. */
#include "import/chlo/chlo.h"
#include "import/library/library.h"
#include "import/stablehlo/stablehlo.h"

static const tope_rule tensor_rules[] = {
    {"chlo.ragged_dot", 3, 1, tope_chlo_ragged_dot},
    {"chlo.scan", TOPE_ANY, TOPE_ANY, tope_chlo_scan},
    {"chlo.top_k", 1, TOPE_ANY, tope_hlo_top_k},
    {0},
};

const tope_dialect tope_chlo_dialect = {
    "CHLO, transforms and linear algebra",
    (const tope_rule *const[]){tope_chlo_elementwise_rules, tope_chlo_broadcast_rules,
                               tope_chlo_special_rules, tensor_rules, tope_library_rules, NULL}};
