/* Chooses the counters with which a candidate is expanded. The choices decide how soon a candidate
 * comes right, but cannot make an answer wrong, since every candidate is verified. */
#pragma once

#include "misere_algebra/expand.h"

/* Makes a first candidate for one more heap than `old` has. */
bool candidate_with_new_heap(const Candidate *old, const Listing *listing, Candidate *result,
                             Effort *effort, Error *error);

/* Makes a candidate whose least failure, if it has any, comes after `failure`. */
bool recalibrate(const Candidate *old, const Words *failure, const Listing *listing,
                 Candidate *result, Effort *effort, Error *error);
