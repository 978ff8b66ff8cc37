/* Mends a candidate's least failure. These choices decide how soon the candidates come right, but
 * nothing rests on them: each one is verified. */
#pragma once

#include "misere_algebra/expand.h"

/* A first candidate for one more heap than `old` has. */
bool candidate_with_new_heap(const Candidate *old, const Listing *listing, Candidate *result,
                             Effort *effort, Error *error);

/* A candidate whose least failure, if it has any, comes after this one. */
bool recalibrate(const Candidate *old, const Words *failure, const Listing *listing,
                 Candidate *result, Effort *effort, Error *error);
