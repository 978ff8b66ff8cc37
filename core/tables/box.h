/* The positions that a table covers, and the place of each, which is its index in the table's
 * array.
 *
 * The place of a heap is the heap itself, and a table of heaps has no end. The tuples of a box are
 * in row-major order, so the last coordinate runs fastest. A row of the box is a run of tuples that
 * differ only in the last coordinate. */
#pragma once

#include "base/limits.h"
#include "game/game.h"

typedef struct {
    size_t coordinates;
    uint64_t origin;      /* the value of each coordinate at the place 0 */
    uint64_t first_place; /* the places before this are heaps that are too small to be positions */
    uint64_t extents[MAX_COORDINATES]; /* how many values each coordinate takes */
    /* The limit on a move that raises a coordinate, as in GameFacts. UINT64_MAX means that no move
     * to an earlier place could pass the limit, so that no option need be tested. */
    uint64_t highest_rise;
} Box;

#define OUTSIDE_BOX UINT64_MAX

Box box_of_heaps(const Game *game);
/* Returns the box of the tuples from the game's smallest up to and including `corner`. */
Box box_up_to(const Game *game, const uint64_t *corner, uint64_t highest_rise);

/* Returns the place of a position, or OUTSIDE_BOX. `coordinates` must equal box->coordinates; a
 * caller that passes a constant gets an unrolled loop. */
static inline uint64_t box_place(const Box *box, const uint64_t *position, size_t coordinates) {
    uint64_t place = 0;
    for (size_t i = 0; i < coordinates; i++) {
        const uint64_t offset = position[i] - box->origin;
        if (offset >= box->extents[i]) return OUTSIDE_BOX;
        place = place * box->extents[i] + offset;
    }
    return place;
}

/* Writes the coordinates of the position at a place. */
void box_position(const Box *box, uint64_t place, uint64_t *position);

/* Moves a position on by `count` places, which must not pass the end of its row. */
static inline void box_advance(const Box *box, uint64_t *position, uint64_t count) {
    for (size_t i = box->coordinates; i-- > 0; count = 1) {
        position[i] += count;
        if (position[i] - box->origin < box->extents[i]) return;
        position[i] = box->origin;
    }
}
