/* Finds the pattern that a game's shape gives hope of proving, and has the checker judge it. */
#pragma once

#include "proof/checker.h"

/* Why no argument can apply to the game, as a clause; NULL if one may. */
const char *proof_obstacle(const Game *game);

/* The one that may apply, or NULL. */
const Argument *proof_argument(const Game *game, bool has_saltus);

/* Why a pattern that was seen is not proved although proof_obstacle is NULL, as a clause. */
const char *proof_shortfall(const Game *game, Periodicity seen);
/* Whether a longer table could prove it then. */
bool proof_needs_longer_table(const Game *game, Periodicity seen);

/* The proof has no argument if the table does not yield one. */
bool prove_period(Game *game, const Sequence *table, Proof *proof, Error *error);
