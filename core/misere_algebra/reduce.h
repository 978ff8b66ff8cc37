/* Reduces a monoid: merges the elements that no sum tells apart. The method is partition
 * refinement, as in Moore's algorithm for minimising an automaton, with the generators as the
 * letters. */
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

/* Makes the reduced monoid, with its full table. Fails with ERROR_SIZE if it has more than
 * MAX_ORDER elements. */
bool large_monoid_reduce(const LargeMonoid *monoid, Candidate *reduced, Effort *effort,
                         Error *error);

void large_monoid_free(LargeMonoid *monoid);
