/* Plans the stages of the sparse-space method, and keeps its lags. */
#pragma once

#include "tables/codes/sparse_state.h"

/* Starts a stage at the next heap, and sets `pays` and `stage_end`. */
bool sparse_plan(Sparse *sparse, const NonNumbers *non_numbers, const Fill *fill, Error *error);

void sparse_free(Sparse *sparse);

/* Adds a lag to `lags`. Returns whether the shadow reaches back that far, and then also adds the
 * lag to the scan. Otherwise the caller must end the stage. */
bool sparse_add_lag(Sparse *sparse, size_t set, LagHeap part);
