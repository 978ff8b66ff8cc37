/* Decides whether two games have the same answers at all positions, from a proved pattern of each.
 */
#pragma once

#include "analysis/pattern/finding.h"

/* Appends a sentence if a short search settles the matter either way. The function fails only if
 * the run is to end. */
bool state_agreement(Solver *left, Solver *right, PatternRequest request, Text *text, Error *error);
