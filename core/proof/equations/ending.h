/* Shows that play ends. Without that, the equations of a game have other solutions than its values.
 */
#pragma once

#include "automata/decider.h"
#include "proof/equations/game_logic.h"

/* Positions are ordered by a weighted total, and then as in a dictionary. No such order has an
 * endless descent. Within `moves` moves, all play comes to a position before the one that it
 * started from. */
typedef struct {
    int64_t weights[MOST_LOGIC_COORDINATES];
    size_t order[MOST_LOGIC_COORDINATES];
    size_t moves;
    bool needs_dictionary; /* the total alone does not always fall */
    const Logic *failure;  /* the statement that was refuted */
} Ending;

/* Returns whether it has shown one. */
bool ending_find(GameLogic *logic, Decider *decider, Ending *ending);

Linear ending_total(const GameLogic *logic, const Ending *ending, size_t first_track);

/* The first option comes before the position. */
const Logic *ending_precedes(GameLogic *logic, const Ending *ending);

/* Appends a clause: "every move lowers x + y". */
void ending_tell(const GameLogic *logic, const Ending *ending, Text *text);
