/* Guesses at how many moves a large heap has, from those of small ones. */
#pragma once

#include "game/game.h"

double forecast_options(Game *game, uint64_t heap);

/* Whether the loops from this tuple run along lines so long that a set of values for each line
 * costs less than a look at every option. */
bool forecast_lines_pay(Game *game, const uint64_t *tuple);

/* For a shape that lists its takes. */
double forecast_takes(Game *game, uint64_t heap);
