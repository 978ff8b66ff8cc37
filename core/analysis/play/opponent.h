/* The solver as a player. */
#pragma once

#include "analysis/play/menu.h"

/* Adds the solver's move to `chosen`, which must be empty, and gives the position's outcome. The
 * menu must be that of the position, and must not be empty. */
bool opponent_choose(Solver *solver, const Menu *menu, Position position, Outcome *outcome,
                     Moves *chosen, Error *error);
