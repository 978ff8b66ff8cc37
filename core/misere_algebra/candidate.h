/* A guess at a misère quotient: a finite commutative monoid, a value in it for each heap, and the
 * values that are lost. A sum has the product of its heaps' values.
 *
 * Sums are ordered by their count of the largest heap, then of the next largest, and so on. Options
 * come before their position, and adding the same heaps to two sums keeps their order. */
#pragma once

#include "base/vec.h"

/* Elements are numbered in the order of the least sums that have them. 0 is the identity. */
typedef uint16_t Element;

enum { MAX_ORDER = UINT16_MAX };

/* How the least sum of an element is made: it is the least sum of the element `before`, plus
 * `heap`, which is its largest heap. */
typedef struct {
    uint32_t before, heap;
} Origin;

typedef struct {
    uint32_t order;      /* 0 if there is no candidate */
    Element *table;      /* the multiplication table, row by row */
    bool *losing;        /* for each element, whether it is in the P-portion */
    Origin *origins;     /* for each element */
    VEC(Element) values; /* by heap; a finished heap has the identity */
} Candidate;

/* The products of `x` with each element. */
static inline const Element *candidate_row(const Candidate *candidate, Element x) {
    return candidate->table + (size_t)x * candidate->order;
}

/* The quotient of no heaps. */
Candidate candidate_trivial(void);

void candidate_free(Candidate *candidate);

/* The value of a sum, given as its ascending heaps. */
Element candidate_value(const Candidate *candidate, const Words *sum);

/* Replaces `sum` by the heaps of the least sum with this value, ascending. */
void candidate_least_sum(const Candidate *candidate, Element x, Words *sum);

/* Whether one sum comes before another in the order above. Both must be ascending. */
bool sum_precedes(const Words *left, const Words *right);
