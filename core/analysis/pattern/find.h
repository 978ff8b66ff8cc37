/* Finds the simplest description of the answers in a domain: a period, a formula or an automaton.
 */
#pragma once

#include "analysis/pattern/finding.h"

/* If the request has a claim, that is judged instead. Free the finding even after a failure. */
bool pattern_seek(Solver *solver, PatternRequest request, PatternFinding *finding, Error *error);
