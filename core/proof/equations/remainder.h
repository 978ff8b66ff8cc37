/* A remainder such as n % (k + 1), whose modulus depends on parameters and so is not linear.
 *
 * Automata still decide statements about it, if it becomes one more coordinate r. A move that takes
 * t leads from r to r - t plus a small multiple of the modulus, which is linear. The equations are
 * then checked for more pairs of n and r than really occur, so a proof is sound, but a failure need
 * not be a counterexample. */
#pragma once

#include "automata/logic.h"
#include "base/text.h"
#include "position/position.h"

typedef struct {
    bool is_used;
    size_t dividend; /* the index of a coordinate */
    Linear modulus;  /* in the coordinates that no move changes, without negative factors */
} Remainder;

/* Returns 0 where the modulus is not positive. */
uint64_t remainder_at(const Remainder *remainder, Component position);

/* Appends the remainder as a formula. */
void remainder_write(const Remainder *remainder, const char *const *names, Text *text);

/* In the next three statements the remainder is the coordinate `index`, and the coordinates of the
 * option start at the track `option`. */

/* Holds wherever that coordinate really is the remainder, and at some other positions. */
const Logic *remainder_is_possible(LogicPool *pool, const Remainder *remainder, size_t index);

/* The option's remainder follows from the position's, for a take that is in reach. */
const Logic *remainder_follows(LogicPool *pool, const Remainder *remainder, size_t index,
                               size_t option);

/* The take is from 0 to twice the modulus. */
const Logic *remainder_is_in_reach(LogicPool *pool, const Remainder *remainder, size_t option);
