/* Fills in heaps whose moves are listed already. What is left to do is the look-ups and the mex. */
#pragma once

#include "rules/block.h"
#include "tables/mex_set.h"

/* The block starts at the table's end. Where a move splits, the values must add. */
bool fill_block(Fill *fill, MexSet *seen, const MoveBlock *block, Error *error);
