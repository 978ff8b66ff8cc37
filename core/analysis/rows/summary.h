/* Totals, or the sum of a formula, over the positions that a filter keeps. */
#pragma once

#include "analysis/rows/filter.h"

/* Set the first three, and zero the rest. */
typedef struct {
    Filter *filter;
    bool wants_values;
    RowFormula *term; /* or NULL. With one, `sum` takes the place of the totals */
    Totals totals;
    Signed128 sum;           /* no run lasts long enough to add 2^64 terms */
    uint64_t drawn, unknown; /* outcomes among the totals */
    bool lacks_values;       /* the default bound left a value unknown, and so their totals */
    uint64_t seen, meter;
    bool is_too_long; /* the present word, to go through all of it */
} Summary;

/* Adds the positions of a word. */
bool summary_add(Summary *summary, const Question *question, Error *error);
