/* Makes a finer candidate, in which some heaps are counted apart from the others. */
#pragma once

#include "misere_algebra/candidate.h"
#include "misere_algebra/listing.h"

enum { MAX_COUNTERS = 30 };

/* Counts copies of a heap from 0 to index + period - 1, and then goes back to `index`. */
typedef struct {
    uint64_t heap;
    uint32_t index, period;
} Counter;

typedef struct {
    const Candidate *old;
    uint64_t heaps; /* how many the result has values for; any that `old` lacks has a counter */
    Counter counters[MAX_COUNTERS];
    size_t counter_count;
    const Words *failure; /* a sum that `old` predicts wrongly, or NULL */
} Expansion;

/* Each element is called lost if its least sum has moves, but none to a lost element. The result is
 * reduced. It has the order 0 if it would predict the failure as `old` does. */
bool expand(const Expansion *expansion, const Listing *listing, Candidate *result, Effort *effort,
            Error *error);
