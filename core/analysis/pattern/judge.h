/* Judges a user's claim: first on a table, and then by automata for all of the domain. */
#pragma once

#include "analysis/pattern/finding.h"

/* Completes a finding that was started with this request. */
bool judge_claim(PatternFinding *finding, PatternRequest request, Error *error);
