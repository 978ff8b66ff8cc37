/* Has automata decide a claim, in whichever numeration can. Both functions set the finding's
 * decision or its obstacle. The claim is about the values of the variables from `low` on. They fail
 * only if the run is to end. */
#pragma once

#include "analysis/pattern/claim.h"
#include "analysis/pattern/finding.h"

/* Uses the rules alone. If they prove the claim, it becomes the finding's pattern. */
bool decide_by_equations(PatternFinding *finding, const Claim *claim, const uint64_t *low,
                         Error *error);

/* Compares the claim with the finding's pattern, which is proved. */
bool decide_by_pattern(PatternFinding *finding, const Claim *claim, const uint64_t *low,
                       Error *error);
