/* The moves of a take-and-break game with any number of parts. */
#pragma once

#include "rules/listing.h"

#include <gamesolve/plugin.h>

typedef struct {
    const gamesolve_break *at;
    size_t count;
} Breaks;

/* Returns whether the move can take this many counters. A negative take adds counters. */
static inline bool break_takes(const gamesolve_break *move, int64_t take) {
    return take == move->take || (move->step && take > move->take &&
                                  ((uint64_t)take - (uint64_t)move->take) % move->step == 0);
}

/* Whether each part that the move leaves is smaller than the heap. */
static inline bool break_shrinks(const gamesolve_break *move) {
    return move->take > 0 || move->parts >= 2 + (0 - (uint64_t)move->take);
}

/* Returns the most counters that any move adds to a heap. */
uint64_t breaks_most_added(Breaks breaks);

/* Lists each option of a heap once. The options come in order of the take, with the moves that add
 * counters last, and then in lexicographic order. Returns false if the listing stopped early. */
bool breaks_list(Breaks breaks, uint64_t heap, SumListing *listing);
