/* Gathers what `count` needs to know of the positions that a heap may be, and counts with it. */
#pragma once

#include "analysis/count/count.h"
#include "analysis/rows/summary.h"

/* The positions that each summand may be, tallied by value. Set the first two members, and zero the
 * rest. */
typedef struct {
    Solver *solver;
    CountRequest request;
    Tally tally;
    /* Misère values change as the quotient takes in larger heaps. So under misère play the
     * positions are only collected, and tallied at the end. `ranges` has the first heap and the end
     * of each range, and `others` has all other positions. */
    Words ranges;
    Positions others;
    MisereTally misere;
    Words starts, ends; /* the first and last number of each range, to detect overlaps */
} Census;

/* Adds the positions of a word. The signature is that of a QuestionVisit. */
bool census_add(void *census, const Question *question, Error *error);

/* Appends the counts in decimal. */
bool census_count(Census *census, Text *losing, Text *winning, Error *error);

void census_free(Census *census);
