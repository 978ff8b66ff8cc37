/* The quick path of the sparse-space method, for sets of one word. */
#pragma once

#include "tables/codes/sparse_state.h"

/* Fills in up to `count` heaps of the open block, for as long as the lags alone show each to be
 * common, and returns how many it has filled in. The sets must be one word each, and none of the
 * heaps may be terminal. `sets` are the sets of the first heap. */
size_t sparse_fill_usual(Sparse *sparse, Fill *fill, const uint64_t *sets, size_t count);

/* Builds the SmallTables, which sparse_fill_usual needs. */
void sparse_tabulate(Sparse *sparse);
