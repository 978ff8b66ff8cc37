/* Decides whether a candidate predicts every sum of its heaps rightly. It does so exactly if it has
 * neither of two faults. A false loss is a sum that it calls lost, with a move to another such sum.
 * A false win is an unfinished sum that it calls won, without a move to one that it calls lost.
 * docs/misere.md explains the search for false wins. */
#pragma once

#include "misere_algebra/candidate.h"
#include "misere_algebra/listing.h"

/* The first heaps of a possible false win. They have the value `own`, and none of them has a
 * winning move if the other heaps have the value `rest`. */
typedef struct {
    Element own, rest;
    Origin origin; /* `before` is an index among the prefixes */
} Prefix;

/* A zeroed Verifier is ready for verify_all. */
typedef struct {
    VEC(Prefix) prefixes; /* the least prefix for each pair of values, in order */
    uint64_t *seen;       /* a bit for each such pair */
    bool *wins; /* for each value of the rest: whether the present heap has a winning move */
    bool *is_option;
    /* `grouped` has the elements sorted by their product with the present heap's value. The group
     * for the product x runs from group_ends[x] up to group_ends[x + 1]. */
    uint32_t *group_ends;
    Element *grouped;
    Words sum;
} Verifier;

/* Replaces `failure` by the least sum that is predicted wrongly; it is empty if there is none. */
bool verify_all(Verifier *verifier, const Candidate *candidate, const Listing *listing,
                Words *failure, Effort *effort, Error *error);

/* Seeks a value for the next heap with which the candidate still passes. If there is one, it is
 * added and `*fits` is set. The verifier must have just passed the candidate, and the heap must be
 * listed. If the function fails, verify_all must run before the next call. */
bool verify_next_heap(Verifier *verifier, Candidate *candidate, const Listing *listing, bool *fits,
                      Effort *effort, Error *error);

void verifier_free(Verifier *verifier);
