/* Guesses at whether a search of everything that play can reach will ever end. */
#pragma once

#include "engines/engine.h"

/* Whether the position is a sum of heaps, in a game where the misère algebra may apply to such
 * sums. If so, `*largest` is raised to the largest of the heaps. */
bool is_sum_for_algebra(const EngineHost *host, Position position, uint64_t *largest);

/* Whether play from such a sum can probably reach too many whole positions for a search. */
bool sum_looks_too_large(const EngineHost *host, Position position);

/* Whether the position has a number so large that the positions below it could fill any memory. */
bool position_is_huge(const Game *game, Position position);

/* The estimate of an engine that visits what play can reach from the position, and no more. */
Estimate estimate_for_search(const Game *game, Position position, bool replaces_reference);
