/* Fills in a block of positions whose moves rules/block.h has listed already, which leaves only the
 * look-ups and the mex. While the values are small, the set of a position's options is one word. */
#pragma once

#include "rules/block.h"
#include "tables/mex_set.h"

/* The block must start at the table's end. If a move leaves several parts, the values must add. */
bool fill_block(Fill *fill, MexSet *seen, const MoveBlock *block, Error *error);
