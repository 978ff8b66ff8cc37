/* Computes the value of one component from the values of its options, as value.h defines it. */
#pragma once

#include "game/value.h"

/* The set of the values of one component's options. It takes any value, and grows as needed; tables
 * use the faster MexSet of tables/mex_set.h. A zeroed Mex is ready for mex_start, which empties it
 * in constant time. */
typedef struct {
    Words marks; /* marks[v] == round if an option has the value v */
    uint64_t round;
    Value marker; /* VALUE_WINS_AT_ONCE or VALUE_NONE if that is the result, or else 0 */
    bool has_option;
    Scoring scoring;
} Mex;

void mex_start(Mex *mex, Scoring scoring);
/* The slow path of mex_add, for a value that is not a number or needs more room. */
void mex_add_rare(Mex *mex, Value option);

/* Adds the value of an option, which is the value_add of its parts. */
static inline void mex_add(Mex *mex, Value option) {
    mex->has_option = true;
    if (option < mex->marks.count) {
        mex->marks.at[option] = mex->round;
    } else {
        mex_add_rare(mex, option);
    }
}

static inline bool mex_has(const Mex *mex, Value value) {
    return value < mex->marks.count && mex->marks.at[value] == mex->round;
}

Value mex_value(const Mex *mex);
void mex_free(Mex *mex);
