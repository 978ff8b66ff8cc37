/* What has been sought and proved about all positions of a game. */
#pragma once

#include "pattern_search/pattern_search.h"

/* The pattern searches of one game, which the engines and the analyses share. Set `game` and
 * `source`, and zero the rest. */
typedef struct {
    Game *game;
    SampleSource source;
    GameLogic *logic;          /* NULL until it is needed */
    PatternSearch searches[2]; /* for outcomes, and for values */
    bool has_answered[2];      /* whether each search's pattern has given an answer */
} Patterns;

/* The game's rules in logic, which are translated at the first call. */
GameLogic *patterns_logic(Patterns *patterns);

/* Returns the search to use for values or for outcomes. The search for values also serves for
 * outcomes where moves split, and where it alone has proved a pattern. */
PatternSearch *patterns_search(Patterns *patterns, bool of_values);

/* Returns a proved pattern that gives the values, or at least the outcomes; NULL if there is none
 * yet. */
FoundPattern *patterns_proved(Patterns *patterns, bool of_values);

void patterns_free(Patterns *patterns);
