/* Counts the lost and won positions of several heaps, given how many heaps have each value. The
 * positions are never listed. */
#pragma once

#include "misere_algebra/algebra.h"

enum { MAX_SORTED_HEAPS = 1000000, MAX_EXACT_BITS = 1 << 26 };

typedef struct {
    uint64_t heaps;
    bool sorted;      /* count multisets, not ordered tuples */
    uint64_t modulus; /* 0 for exact counts */
} CountRequest;

/* Appends the counts in decimal. Values must add, under this scoring. */
bool count_positions(const Tally *tally, Scoring scoring, CountRequest request, Text *losing,
                     Text *winning, Error *error);

/* Appends the counts in decimal, for misère play with ends = component. */
bool count_misere_positions(const MisereTally *tally, CountRequest request, Text *losing,
                            Text *winning, Error *error);
