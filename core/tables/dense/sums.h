/* The options on a segment of several parts, whose cells lie evenly spaced in the table. */
#pragma once

#include "tables/mex_set.h"

/* Every heap of the segment is filled in. Returns the steps that it took. */
uint64_t add_segment_sums(MexSet *seen, const Fill *fill, Segment segment);
