/* Where periods meet automata: a period as a Description, its proof by the equations, and the
 * period of the rules themselves. */
#pragma once

#include "proof/argument.h"
#include "proof/equations/equations.h"

/* Describes all heaps by a period. The terms must hold its preperiod and one period. The relation
 * is NULL if those are too long, or if one of them is a draw or unknown. */
Description describe_period(GameLogic *logic, const Sequence *terms, Periodicity periodicity);

/* Checks the period that the terms show against the equations, in base 2. The proof is zeroed
 * unless they prove it. Fails only if the whole run must end. */
bool prove_period_by_automata(const Game *game, const Sequence *terms, uint64_t steps, Proof *proof,
                              Error *error);

/* Finds whether the moves of heaps repeat, with which modulus, and from which heap on. The result
 * is kept in the game. */
Stride game_stride(const Game *game);

/* The proof of a period that the equations have confirmed. */
Proof proof_by_automata(Periodicity periodicity);
