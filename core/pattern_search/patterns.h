/* What has been sought and proved about all positions of a game. */
#pragma once

#include "pattern_search/pattern_search.h"

/* Set `game` and `source`, and zero the rest. */
typedef struct {
    Game *game;
    SampleSource source;
    GameLogic *logic;          /* NULL until it is needed */
    PatternSearch searches[2]; /* for outcomes, and for values */
    bool has_answered[2];      /* in the same order */
} Patterns;

GameLogic *patterns_logic(Patterns *patterns);

/* The search that serves: outcomes need values where moves split, and follow from any that are
 * proved.
 */
PatternSearch *patterns_search(Patterns *patterns, bool of_values);

/* What is proved so far, or NULL. */
FoundPattern *patterns_proved(Patterns *patterns, bool of_values);

void patterns_free(Patterns *patterns);
