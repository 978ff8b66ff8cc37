/* The values or outcomes of all positions up to a corner, from which a pattern is guessed. */
#pragma once

#include "game/span.h"
#include "proof/equations/game_logic.h"

/* With more coordinates, a sample is too narrow to show an automaton. */
enum { MOST_SAMPLED_COORDINATES = 4 };

/* Where the answers come from. The planner provides it, so that a sample is solved by the same
 * engines as any other range. `solve` appends a term for each position of the span, in order: its
 * value, or without `of_values`, 0 for a loss and 1 for a win. It declines at a position that has
 * no such term. After any failure, the terms so far stay in the list. */
typedef struct {
    bool (*solve)(Game *game, const Span *span, bool of_values, Words *terms, Error *error);
} SampleSource;

/* Set the first three members, and zero the rest. */
typedef struct {
    Game *game;
    size_t coordinates;
    bool of_values; /* otherwise a cell is 0 where the player to move loses, and else 1 */
    uint64_t extents[MOST_SAMPLED_COORDINATES];
    /* The cells start at 0 in each coordinate, and the last coordinate runs fastest. Numbers that
     * are too small to be a position have VALUE_NONE. */
    Words cells;
} Sample;

/* Replaces the cells by the terms of a span, which are in its order. */
void sample_set(Sample *sample, const Span *span, const Words *terms);

/* Solves the positions up to the corner. If that fails, a sample of heaps still grows as far as
 * they are known, and a sample of tuples stays as it was. */
bool sample_fill(Sample *sample, SampleSource source, const uint64_t *corner, Error *error);

/* The positions that the sample holds. The span has no dimensions if the sample is empty. */
Span sample_span(const Sample *sample);

/* Leaves an empty sample of the same game. */
void sample_free(Sample *sample);
