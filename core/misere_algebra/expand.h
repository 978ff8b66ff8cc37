/* Makes a finer candidate, in which the copies of some heaps are counted apart from the other
 * heaps. */
#pragma once

#include "misere_algebra/candidate.h"
#include "misere_algebra/listing.h"

enum { MAX_COUNTERS = 30 };

/* A cyclic monoid that counts copies of a heap from 0 to index + period - 1, and then goes back to
 * `index`. */
typedef struct {
    uint64_t heap;
    uint32_t index, period;
} Counter;

/* What to expand, and by which counters. */
typedef struct {
    const Candidate *old;
    /* How many heaps the result has values for; any that `old` lacks has a counter. */
    uint64_t heaps;
    Counter counters[MAX_COUNTERS];
    size_t counter_count;
    const Words *failure; /* a sum that `old` predicts wrongly, or NULL */
} Expansion;

/* Makes the expanded candidate, in reduced form. An element is called lost if its least sum has
 * moves, but none to a lost element. The result has the order 0 if it would predict the failure as
 * `old` does. */
bool expand(const Expansion *expansion, const Listing *listing, Candidate *result, Effort *effort,
            Error *error);
