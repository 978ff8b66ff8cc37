/* Seeks a description of all the answers in a domain that can be proved. */
#pragma once

#include "analysis/pattern/finding.h"

/* Seeks a period, and then the law of the exponent. If one is proved, the finding has `by_period`
 * or `by_law`. `period` has the limit for a period; if it is NULL, no period is sought. */
bool prove_period_or_law(PatternFinding *finding, const PeriodRequest *period, Error *error);

/* Seeks an automaton for all the game's positions, for so many steps unless the user has stated the
 * table. If one is proved, it gives the finding's pattern. */
bool prove_automaton(PatternFinding *finding, uint64_t steps, Error *error);

/* Tries only the law of the exponent. If that is proved, it becomes the finding's formula. */
bool prove_exponent_law(PatternFinding *finding, Error *error);
