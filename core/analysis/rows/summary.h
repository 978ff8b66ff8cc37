/* Totals, or the sum of a formula, over the positions that a filter keeps. */
#pragma once

#include "analysis/rows/filter.h"

/* Set the first three members, and zero the rest. */
typedef struct {
    Filter *filter;
    bool wants_values;
    RowFormula *term; /* the formula to add up in `sum`, or NULL to gather `totals` */
    Totals totals;
    Signed128 sum;           /* no run lasts long enough to add 2^64 terms */
    uint64_t drawn, unknown; /* how many of the positions have the outcomes D and U */
    bool lacks_values; /* the default bound left a value unknown, so the values have no totals */
    uint64_t seen, meter;
    bool is_too_long; /* the present word has too many positions to visit them all */
} Summary;

/* Adds the positions of a word. */
bool summary_add(Summary *summary, const Question *question, Error *error);
