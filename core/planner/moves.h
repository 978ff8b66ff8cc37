/* The winning moves of a position. Which of them is the best move does not depend on the engine;
 * docs/commands.md gives the rule. */
#pragma once

#include "game/move_list.h"
#include "planner/solver.h"

/* Replaces the list by all winning moves. Moves that leave the same position may both be listed.
 * The list is left empty if a position past the bound could add to it. */
bool solver_winning_moves(Solver *solver, Position position, Moves *moves, Error *error);

/* Replaces the list by the best move, if any move wins. */
bool solver_best_move(Solver *solver, Position position, Moves *moves, Error *error);

/* A shortcut for the best moves of a run of heaps. For each heap, `takes` gets what its best move
 * takes, if that is below SMALL_TAKES and follows from the run's own values. Otherwise it gets 0.
 */
void solver_small_takes(const Solver *solver, uint64_t first, size_t count, const Value *values,
                        uint8_t *takes);
