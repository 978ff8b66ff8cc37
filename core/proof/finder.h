/* Finds the period of a sequence, in linear time and constant memory. A period that is found here
 * is not yet proved. */
#pragma once

#include "proof/sequence.h"

/* Seeks the smallest period, up to `longest`, with which the last `window` terms repeat earlier
 * ones, and gives it its smallest preperiod. If there is none, the period is 0. */
bool periodicity_find(const Sequence *sequence, uint64_t window, uint64_t longest, bool with_saltus,
                      Periodicity *periodicity, Error *error);

/* Seeks a period that holds through the last half of the sequence, and fits there at least three
 * times. If there is none, the period is 0. */
bool periodicity_observe(const Sequence *sequence, Periodicity *periodicity, Error *error);
