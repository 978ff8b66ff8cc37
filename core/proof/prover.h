/* Seeks the kind of period that the game's argument could prove, and has the checker judge it. */
#pragma once

#include "proof/checker.h"

/* Why no argument can apply to the game, as a clause; NULL if one may. */
const char *proof_obstacle(const Game *game);

/* The argument that may apply to the game, or NULL. */
const Argument *proof_argument(const Game *game, bool has_saltus);

/* Why an observed period is not proved although proof_obstacle is NULL, as a clause. */
const char *proof_shortfall(const Game *game, Periodicity seen);
/* Whether a longer table could prove an observed period. */
bool proof_needs_longer_table(const Game *game, Periodicity seen);

/* Seeks and checks a period of the table. The proof is zeroed if none is proved, which is no
 * failure. */
bool prove_period(Game *game, const Sequence *table, Proof *proof, Error *error);
