/* Totals over a range of start positions, from a proved pattern of the game's heaps or tuples. */
#pragma once

#include "game/tally.h"
#include "pattern_search/patterns.h"

/* Seeks the pattern for a share of the work that a visit to each position would take. It declines,
 * and adds nothing, if none is found. */
bool pattern_total_starts(Patterns *patterns, const Span *numbers, bool with_values, Totals *totals,
                          Error *error);
