/* The options on a segment of several parts, whose cells lie evenly spaced in the table. */
#pragma once

#include "tables/mex_set.h"

/* Adds the nim sum of each option of the segment to `seen`, and returns the steps that this took.
 * The segment holds places, all of which must be filled in. */
uint64_t add_segment_sums(MexSet *seen, const Fill *fill, Segment segment);
