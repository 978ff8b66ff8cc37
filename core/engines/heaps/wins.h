/* Winning moves from a heap of a game with a shape. The shape proposes the moves by ascending take,
 * and where a table or a period covers the heap, it leaps straight to those that win. */
#pragma once

#include "engines/win_finder.h"

/* Whether the shape is a better way than the plugin's list of options. */
bool shape_suits_wins(const WinFinder *finder);

/* Answers ASK_WINS. The function may still decline, but only before it has found a win. */
bool find_wins_by_shape(WinFinder *finder, Error *error);
