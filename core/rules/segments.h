/* Runs the innermost loop of a rule piece by piece, instead of member by member. A piece is a range
 * of members over which the condition is constant and every number of the result is linear, so that
 * its results form a Segment. */
#pragma once

#include "rules/members.h"

/* Delivers the results for the members from `low` to `high`, in segments where the pieces are
 * long. */
bool run_segments(RuleRun *run, int64_t low, int64_t high);
