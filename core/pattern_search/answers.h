/* Answers from a proved description. Each function fails with ERROR_SIZE if the automata that it
 * needs grow too large. */
#pragma once

#include "automata/tuples.h"
#include "game/question.h"
#include "game/tally.h"
#include "pattern_search/pattern_search.h"

/* Set the first two members, and zero the rest. Free `wins`. */
typedef struct {
    GameLogic *logic;
    FoundPattern *found;
    const Logic *losses;
    VEC(const Logic *) wins; /* for wins.c */
} PatternReader;

Assignment assignment_of(Component position);

/* For a description of outcomes, only value_loses is right. */
bool pattern_value(PatternReader *reader, Component position, Value *value, Error *error);

/* The positions of a span of which a statement holds. It has a track for each coordinate. */
const Automaton *pattern_within(PatternReader *reader, const Span *span, const Logic *statement,
                                Error *error);

/* These add the positions of a span. The sum of the values is left out unless `with_values`. */
bool pattern_total(PatternReader *reader, const Span *span, bool with_values, Totals *totals,
                   Error *error);
bool pattern_tally(PatternReader *reader, const Span *span, Tally *tally, Error *error);

bool pattern_visit_losses(PatternReader *reader, const Span *span, PositionVisit *visit,
                          void *context, Error *error);

/* That the position lies in the range. */
const Logic *logic_within(LogicPool *pool, const Span *span);
