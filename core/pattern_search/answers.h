/* Reads answers from a proved description. Each function fails with ERROR_SIZE if the automata that
 * it needs grow too large. */
#pragma once

#include "automata/tuples.h"
#include "game/question.h"
#include "game/tally.h"
#include "pattern_search/pattern_search.h"

/* A proved pattern, with the statements that are derived from it on first use. Set the first two
 * members, and zero the rest. The owner must free `wins`. */
typedef struct {
    GameLogic *logic;
    FoundPattern *found;
    const Logic *losses;     /* the P-positions */
    VEC(const Logic *) wins; /* the winning moves; see state_wins in wins.c */
} PatternReader;

/* Puts the coordinates of a position on the tracks from TRACK_POSITION on. */
/* Puts a position on the tracks of a logic, with the remainder if the logic has one. */
Assignment assignment_in(const GameLogic *logic, Component position);

/* Gives the value of a position. For a description of outcomes, it is 0 for a loss and 1 for a
 * win. */
bool pattern_value(PatternReader *reader, Component position, Value *value, Error *error);

/* Returns the automaton of the span's positions at which a statement holds, or NULL on failure. The
 * automaton has a track for each coordinate, and belongs to the pattern's decider. */
const Automaton *pattern_within(PatternReader *reader, const Span *span, const Logic *statement,
                                Error *error);

/* Adds the positions of a span to the totals. The totals of values are left out unless
 * `with_values` is set. */
bool pattern_total(PatternReader *reader, const Span *span, bool with_values, Totals *totals,
                   Error *error);
/* Adds the positions of a span to the tally. Declines if the values are too large to count one by
 * one. */
bool pattern_tally(PatternReader *reader, const Span *span, Tally *tally, Error *error);

/* Visits the P-positions of a span in lexicographic order. */
bool pattern_visit_losses(PatternReader *reader, const Span *span, PositionVisit *visit,
                          void *context, Error *error);

/* The statement that the position lies in the span. */
const Logic *logic_within(LogicPool *pool, const Span *span);
