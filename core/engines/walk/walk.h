/* The walk: a memoised depth-first search over heaps or tuples, which visits only what play can
 * reach.
 *
 * For a value it solves every option. For an outcome it tries the smallest options first, and stops
 * at the first that is lost. Where a loop of the rules runs along a line, the whole segment counts
 * as one child, so that neighbouring positions share the work on it.
 *
 * The walk declines at a cycle, at a fault in the rules, and at a move that a bound might exclude.
 * Whatever it does answer is therefore the same under any bound that admits the position. */
#pragma once

#include "game/value.h"

typedef struct Walk Walk;

/* The walk borrows the game. With `outcomes` it finds only outcomes. `highest_rise` is as in
 * GameFacts. The positions up to `corner`, which may be NULL, are kept in an array instead of a
 * hash table. */
Walk *walk_new(Game *game, bool outcomes, uint64_t highest_rise, const uint64_t *corner);

/* Accepts NULL. */
void walk_free(Walk *walk);

/* Solves one heap or tuple. For outcomes, the value is 0 for a loss and 1 for a win. After the end
 * of a budget, the same question goes on where the walk stopped. */
bool walk_solve(Walk *walk, const uint64_t *cell, Value *value, Error *error);

/* Whether the position is solved already. */
bool walk_knows(const Walk *walk, const uint64_t *cell);

/* How many positions the walk has solved. */
uint64_t walk_solved(const Walk *walk);
