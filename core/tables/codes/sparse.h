/* Runs a stage of the sparse-space method, which sparse_state.h describes. */
#pragma once

#include "tables/codes/sparse_state.h"

/* Fills in heaps up to `end` or the end of the stage, which may come sooner than was planned. */
bool sparse_run(Sparse *sparse, Fill *fill, uint64_t end, Error *error);
