/* Seeks a description of all the answers in a domain that can be proved. */
#pragma once

#include "analysis/pattern/finding.h"

/* Seeks a period, the law of the exponent and an automaton, until one is proved. The finding then
 * has `by_period`, `by_law` or a `pattern`. `period` has the limit for a period; if it is NULL, no
 * period is sought. */
bool prove_pattern(PatternFinding *finding, const PeriodRequest *period, Error *error);

/* Tries only the law of the exponent. If that is proved, it becomes the finding's formula. */
bool prove_exponent_law(PatternFinding *finding, Error *error);
