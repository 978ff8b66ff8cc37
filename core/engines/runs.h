/* The loop that engines with a table share to answer ASK_RUNS. */
#pragma once

#include "engines/query.h"

/* Reads the values of at least one and at most `*count` consecutive positions from `first` on, and
 * sets `*count` to how many it has read. */
typedef bool RunReader(void *state, Component first, size_t *count, Value *values, Error *error);

/* Gives the rest of a range to its visitor, run by run. After a failure, `range->next` is the first
 * position that was not visited. */
bool range_visit_runs(const RangeQuery *range, RunReader *read, void *state, Error *error);
