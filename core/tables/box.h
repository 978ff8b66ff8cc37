/* The positions that a table covers, and the place of each in the table's array.
 *
 * The place of a heap is the heap itself, and such a table has no end. The tuples of a box have
 * their places in the order of a dictionary, so the last coordinate runs fastest. */
#pragma once

#include "base/limits.h"
#include "game/game.h"

typedef struct {
    size_t coordinates;
    uint64_t origin;      /* the value of each coordinate at the place 0 */
    uint64_t first_place; /* the places before this are heaps that are too small to be positions */
    uint64_t extents[MAX_COORDINATES];
    /* As in GameFacts. It is UINT64_MAX if no move to an earlier place could pass that limit. */
    uint64_t highest_rise;
} Box;

#define OUTSIDE_BOX UINT64_MAX

Box box_of_heaps(const Game *game);
Box box_up_to(const Game *game, const uint64_t *corner, uint64_t highest_rise);

/* The place of a position, or OUTSIDE_BOX. `coordinates` is that of the box; a caller that passes a
 * constant gets an unrolled loop. */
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
