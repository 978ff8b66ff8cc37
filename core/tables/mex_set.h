/* The set of the values that the options of one position have, from which its mex follows.
 *
 * Each entry holds the number of the last position that added it, so clearing the set takes one
 * increment. A table knows how large a nim sum of its cells can be, so unlike the general Mex of
 * game/mex.h this set needs no range test for each option. */
#pragma once

#include "tables/fill.h"

/* A zeroed MexSet is ready for mex_set_clear. */
typedef struct {
    Words marks; /* marks[c] == now if an option has the cell c */
    uint64_t now;
} MexSet;

/* Empties the set, and makes room for any nim sum of the table's values so far. */
static inline void mex_set_clear(MexSet *set, const Fill *fill) {
    const size_t room = 2 * (size_t)fill->largest + CELL_ZERO + 2;
    if (room > set->marks.count) words_pad(&set->marks, room);
    set->now++;
}

static inline void mex_set_add(MexSet *set, Value value) {
    set->marks.at[value + CELL_ZERO] = set->now;
}

static inline bool mex_set_has(const MexSet *set, Value value) {
    return set->marks.at[value + CELL_ZERO] == set->now;
}

/* The value of a position that has a move, and whose options have the values in the set. */
static inline Value mex_set_value(const MexSet *set, Scoring scoring) {
    if (scoring == SCORE_FINISH_WINS && mex_set_has(set, VALUE_FINISHED)) return VALUE_WINS_AT_ONCE;
    Value value = 0;
    while (mex_set_has(set, value)) value++;
    return value;
}
