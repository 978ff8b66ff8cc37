/* Decides whether a candidate predicts every sum of its heaps rightly. It does so exactly if no
 * move leads from a sum that it calls lost to another, and each unfinished sum that it calls won
 * has a move to one that it calls lost. docs/misere.md explains the search for the second fault. */
#pragma once

#include "misere_algebra/candidate.h"
#include "misere_algebra/listing.h"

/* The first heaps of a sum that is called won. They have the value `own`, and none of them has a
 * winning move if the other heaps have the value `rest`. */
typedef struct {
    Element own, rest;
    Origin origin; /* among the prefixes */
} Prefix;

/* A zeroed Verifier is ready for verify_all. */
typedef struct {
    VEC(Prefix) prefixes; /* the least for each pair of values, in order */
    uint64_t *seen;       /* a bit for each such pair */
    bool *wins;           /* by the value of the rest: the heap in hand has a winning move */
    bool *is_option;
    uint32_t *group_ends; /* `grouped` holds the elements by their product with the heap in hand */
    Element *grouped;
    Words sum;
} Verifier;

/* Replaces `failure` by the least sum that is predicted wrongly; it is empty if there is none. */
bool verify_all(Verifier *verifier, const Candidate *candidate, const Listing *listing,
                Words *failure, Effort *effort, Error *error);

/* For a candidate that the verifier has just passed: gives the next heap, which is listed, a value
 * with which the candidate still passes, if there is one. After a failure, verify_all must run. */
bool verify_next_heap(Verifier *verifier, Candidate *candidate, const Listing *listing, bool *fits,
                      Effort *effort, Error *error);

void verifier_free(Verifier *verifier);
