/* Forecasts of how many moves a large heap has, extrapolated from the moves of small heaps. */
#pragma once

#include "game/game.h"

/* Forecasts the work of reading a heap's options, in single options. All the options along one line
 * count as a fixed number. */
double forecast_options(Game *game, uint64_t heap);

/* Whether the loops from this tuple run along lines so long that a set of values for each line
 * costs less than a look at every option. */
bool forecast_lines_pay(Game *game, const uint64_t *tuple);

/* Forecasts how many takes are at most `heap`. The game's shape must list its takes. */
double forecast_takes(Game *game, uint64_t heap);
