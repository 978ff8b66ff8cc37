/* What the engines know of a game from its rules and the user's options, before they solve
 * anything. The planner works these facts out once, so that all engines agree on them. */
#pragma once

#include "engines/demand.h"
#include "game/value.h"

typedef struct {
    Scoring scoring;
    bool values_add;  /* the value of a sum follows from the values of its parts */
    bool surely_ends; /* no play is endless */
    /* The shape or the rules show that a move can leave several parts. A game that states neither
     * may split too, which an engine then finds out as it goes. */
    bool may_split;
    /* A move may lead up to a number this large, or as large as the largest of its own position. No
     * bound that admits the position excludes such a move. So an engine that declines at any higher
     * move can ignore bounds otherwise. It is UINT64_MAX if no bound applies. */
    uint64_t highest_rise;
} GameFacts;

GameFacts facts_of(const Game *game, SolverOptions options);
