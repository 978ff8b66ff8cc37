/* Winning moves from a proved description, as the least words of automata. */
#pragma once

#include "pattern_search/answers.h"

/* Appends options of `from` that win beside other parts of the value `rest`: all of them, or a few
 * among which the best is. With a description of outcomes there are no other parts. It declines if
 * the automata grow too large. */
bool pattern_find_wins(PatternReader *reader, Component from, Value rest, bool all, Positions *wins,
                       Error *error);
