/* Finds patterns, in time linear in the sequence and constant memory. It proves nothing. */
#pragma once

#include "proof/sequence.h"

/* Seeks the smallest period, up to `longest`, with which the last `window` terms repeat earlier
 * ones, and gives it its smallest preperiod. If there is none, the period is 0. */
bool periodicity_find(const Sequence *sequence, uint64_t window, uint64_t longest, bool with_saltus,
                      Periodicity *periodicity, Error *error);

/* The same for a pattern that fills the last half of the sequence, at least three times. */
bool periodicity_observe(const Sequence *sequence, Periodicity *periodicity, Error *error);
