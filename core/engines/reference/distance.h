/* Retrograde analysis: finds how many moves a win or a loss takes, in a graph with cycles, by
 * working back from the positions that are decided.
 *
 * The graph is solved under two readings of the bound. In the sure reading, a position past the
 * bound is neither won nor lost. In the hopeful reading it counts as both won and lost in 0 moves.
 * So the sure distances are upper bounds on the true ones, and the hopeful distances are lower
 * bounds. */
#pragma once

#include "base/intern.h"

typedef enum { READING_SURE, READING_HOPEFUL, READING_COUNT } BoundReading;

#define NEVER UINT32_MAX

/* The moves until the player to move has won, or has lost, under best play; or NEVER. */
typedef struct {
    uint32_t win[READING_COUNT], loss[READING_COUNT];
} Distances;

#define UNDECIDED ((Distances){{NEVER, NEVER}, {NEVER, NEVER}})

/* The distances of a position with moves, before distances_add_option has added any option. */
#define BEFORE_OPTIONS ((Distances){{NEVER, NEVER}, {0, 0}})

/* Takes one option into account: the winner takes the quickest win, and the loser the slowest
 * loss. */
void distances_add_option(Distances *position, const Distances *option);

/* A move, packed as (option << 32 | position), so that sorting groups the moves by their option. */
static inline uint64_t edge_between(InternId position, InternId option) {
    return (uint64_t)option << 32 | position;
}

/* Fills in the distances of the positions that are still UNDECIDED. `edges` must hold every move of
 * those positions, and is sorted in place. The distances of all other positions must be final. */
bool distances_settle(Distances *distances, Words *edges, Error *error);
