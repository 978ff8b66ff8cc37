/* The values or outcomes of the positions up to a corner, to guess a pattern from. */
#pragma once

#include "engines/lines/line_walk.h"
#include "engines/tables/table.h"
#include "game/span.h"
#include "proof/automata/game_logic.h"

/* Set the first three members, and zero the rest. */
typedef struct {
    Game *game;
    size_t coordinates;
    bool of_values; /* if not, a cell is 0 where the player to move loses, and else 1 */
    uint64_t extents[MOST_LOGIC_COORDINATES];
    Words cells; /* the last coordinate fastest; VALUE_NONE for what is no position */
    Table *table;
    LineWalk *walk;
} Sample;

/* It declines where play has a cycle or a fault. If a budget is spent first, heaps are there as far
 * as they are known, and tuples as they were before. */
bool sample_fill(Sample *sample, const uint64_t *corner, Error *error);

/* The positions that the sample holds. It has no dimensions if the sample is empty. */
Span sample_span(const Sample *sample);

void sample_free(Sample *sample);
