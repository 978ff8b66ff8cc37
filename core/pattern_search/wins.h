/* Finds winning moves from a proved description. The winning moves form a relation between a
 * position and an option, whose automaton is searched for its least words. */
#pragma once

#include "pattern_search/answers.h"

/* Appends options of `from` that win beside other parts of the value `rest`: all of them, or a few
 * that include the best. With a description of outcomes there must be no other parts. Declines if
 * the automata grow too large. */
bool pattern_find_wins(PatternReader *reader, Component from, Value rest, bool all, Positions *wins,
                       Error *error);

/* A pattern can have more winning moves than any list could hold. */
enum { MOST_LISTED_WINS = 100000 };

static inline bool refuse_too_many_wins(Error *error) {
    return FAIL(error, ERROR_SIZE,
                "the winning moves are more than the limit of %d; the column best_move gives one",
                MOST_LISTED_WINS);
}
