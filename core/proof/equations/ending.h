/* Proves termination with a ranking function. Unless all play ends, the equations of a game can
 * have other solutions than its values. */
#pragma once

#include "automata/decider.h"
#include "proof/equations/game_logic.h"

/* A well-founded order of positions: by a weighted total of the coordinates, and then
 * lexicographically, with the coordinates taken in `order`. Within `moves` moves, all play comes to
 * a position that precedes the one that it started from. */
typedef struct {
    int64_t weights[MOST_LOGIC_COORDINATES];
    size_t order[MOST_LOGIC_COORDINATES];
    size_t moves;
    bool needs_lexicographic; /* the total alone does not always fall */
    const Logic *failure;     /* the statement that was refuted */
} Ending;

/* Tries a fixed list of orders. Returns true if one shows that play ends, and leaves it in
 * `*ending`. */
bool ending_find(GameLogic *logic, Decider *decider, Ending *ending);

/* The weighted total of the coordinates on the tracks from `first_track` on. */
Linear ending_total(const GameLogic *logic, const Ending *ending, size_t first_track);

/* The statement that the option's first part precedes the position in the order. */
const Logic *ending_precedes(GameLogic *logic, const Ending *ending);

/* Appends a clause: "every move lowers x + y". */
void ending_tell(const GameLogic *logic, const Ending *ending, Text *text);
