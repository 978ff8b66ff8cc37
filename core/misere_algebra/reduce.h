/* Merges the elements of a monoid that no sum tells apart, as one minimises an automaton. */
#pragma once

#include "misere_algebra/candidate.h"
#include "misere_algebra/effort.h"

/* A monoid that is too large for a table, with its elements in the order of their least sums. */
typedef struct {
    uint32_t size;
    bool *losing;
    Origin *origins;
    Words generators;     /* the heaps that occur in origins, ascending */
    uint32_t *steps;      /* a row for each generator: its product with each element */
    VEC(uint32_t) values; /* by heap */
} LargeMonoid;

bool large_monoid_reduce(const LargeMonoid *monoid, Candidate *reduced, Effort *effort,
                         Error *error);

void large_monoid_free(LargeMonoid *monoid);
