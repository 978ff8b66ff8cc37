/* Dynamic programming straight from the moves: each position is solved in turn from the cells of
 * its options, which must all lie at earlier places. This is the one routine for every table that
 * no shape speeds up, of heaps or of tuples, and for values, outcomes or remoteness.
 *
 * It declines at the first position with an option that it cannot read: one outside the table or at
 * a later place, or a sum where the table's content does not add. */
#pragma once

#include "game/line_mex.h"
#include "tables/mex_set.h"

/* Fills in the position at fill->end, whose coordinates are given. If the game states its moves as
 * rules, long loops come as segments. `lines` then keeps the values along each line from one
 * position to the next; if it is NULL, every cell of a segment is read. */
bool dense_fill_position(MexSet *seen, LineMex *lines, Fill *fill, const uint64_t *position,
                         Error *error);

/* dense_fill_next fills in the next heap, and dense_fill_to all the heaps below `end`. They serve
 * the fillers of shapes, which leave some heaps to this routine. */
bool dense_fill_next(MexSet *seen, Fill *fill, Error *error);
bool dense_fill_to(MexSet *seen, Fill *fill, uint64_t end, Error *error);
