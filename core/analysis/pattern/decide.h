/* Decides a claim with automata, in whichever numeration suits it. Both functions set the finding's
 * decision or its obstacle. The claim is about the values of the variables from `low` on. The
 * functions fail only if the whole run must end. */
#pragma once

#include "analysis/pattern/claim.h"
#include "analysis/pattern/finding.h"

/* Decides the claim from the game's rules alone. A proved claim becomes the finding's pattern. */
bool decide_by_equations(PatternFinding *finding, const Claim *claim, const uint64_t *low,
                         Error *error);

/* Compares the claim with the finding's pattern, which must be proved. */
bool decide_by_pattern(PatternFinding *finding, const Claim *claim, const uint64_t *low,
                       Error *error);
