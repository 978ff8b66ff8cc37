/* The games and positions of a command line, lined up for `compare` and `report`. */
#pragma once

#include "analysis/compare/lineup.h"
#include "cli/asking/games.h"

/* As lineup_read, for games that are open. Free the lineup even after a failure. */
bool lineup_from_options(Lineup *lineup, const Games *games, const Options *options, bool values,
                         const char *without_values, Error *error);

/* Answers the words of standard input. This is the `each_later` of lineup_each. */
bool lineup_each_from_input(Lineup *lineup, Error *error);
