/* Finds the simplest description of the answers in a domain: a period, a formula or an automaton.
 */
#pragma once

#include "analysis/pattern/finding.h"

/* Seeks a pattern, or judges the request's claim if it has one. Free the finding even after a
 * failure. */
bool pattern_seek(Solver *solver, PatternRequest request, PatternFinding *finding, Error *error);
