/* What text output says around its rows, for a reader who does not know the theory. */
#pragma once

#include "cli/options/options.h"
#include "game/game.h"

/* Whether the output is text with a header. */
bool wants_explaining(const Options *options);

/* Prints the game, its rules and an empty line, but only if wants_explaining holds. */
void print_heading(const Options *options, const Game *game);

/* Prints one line that explains outcomes and values. D and U are explained if `may_be_endless` is
 * set or a bound is stated. */
void print_key(const Options *options, bool outcomes, bool values, bool may_be_endless);

/* Prints the heading in any format, without the empty line and the players. */
void print_rules(const Game *game);
