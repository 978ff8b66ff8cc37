/* Periods and automata. */
#pragma once

#include "proof/argument.h"
#include "proof/equations/equations.h"

/* What a pattern says of all heaps. The terms hold its preperiod and one period. The relation is
 * NULL if they are too long, or if one of them is a draw or unknown. */
Description describe_period(GameLogic *logic, const Sequence *terms, Periodicity periodicity);

/* Has the equations judge the period that the terms show, in base 2. The proof is zeroed unless
 * they prove it. It fails only if the run is to end. */
bool prove_period_by_automata(const Game *game, const Sequence *terms, uint64_t steps, Proof *proof,
                              Error *error);

/* Whether, and from where, the moves of heaps repeat. It is worked out once for each game. */
Stride game_stride(const Game *game);
