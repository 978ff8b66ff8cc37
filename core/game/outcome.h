/* Who wins a position. */
#pragma once

#include <stdint.h>

typedef enum {
    OUTCOME_P, /* the player to move loses */
    OUTCOME_N, /* the player to move wins */
    OUTCOME_D, /* best play never ends */
    OUTCOME_U, /* the outcome depends on positions past the bound */
} Outcome;

#define NO_REMOTENESS UINT64_MAX

static inline char outcome_letter(Outcome outcome) {
    return "PNDU"[outcome];
}
