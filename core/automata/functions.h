/* Statements about functions that are not linear, but that an automaton can still compute. */
#pragma once

#include "automata/logic.h"
#include "formula/arithmetic.h"

/* The statement valuation(n, base) % modulus == residue, or the same for popcount(n). */
typedef struct {
    Operation operation; /* OP_VALUATION or OP_POPCOUNT */
    unsigned base;       /* from 2 to 10; it is 2 for OP_POPCOUNT */
    unsigned modulus, residue;
} DigitCount;

/* The number on the track has this count. 0 has no valuation. Returns NULL if the run is to end. */
const Logic *logic_of_digit_count(LogicPool *pool, DigitCount count, size_t track);

/* `root` is isqrt(radicand * number^2), for a number that is not negative. The statement binds the
 * two tracks from `free_track` on. Returns NULL if no numeration suits the radicand. */
const Logic *logic_of_root(LogicPool *pool, int64_t radicand, Linear number, Linear root,
                           size_t free_track);
