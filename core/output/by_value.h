/* Sorts the rows of --only first by their values, for a sequence. Each value comes once, so a row
 * can be written as soon as all smaller values have been. */
#pragma once

#include "analysis/rows/filter.h"
#include "output/rows.h"

typedef struct {
    Value value;
    char *cell; /* the text of the row's second column */
} HeldRow;

/* Set the first two members, and zero the rest. */
typedef struct {
    Rows *rows;
    Filter *filter;
    VEC(HeldRow) held;     /* the rows that wait for a smaller value, in descending order */
    Value next;            /* the value that is due */
    uint64_t waited_since; /* the count of steps at which the present wait began */
} ByValue;

/* Takes over the row that has been filled, and writes the rows that need wait no longer. */
bool by_value_add(ByValue *order, Value value, Error *error);

/* For a range without an end: skips a value that is long in coming, since it may never come. */
bool by_value_limit_wait(ByValue *order, Error *error);

/* Writes all the rows that still wait. */
bool by_value_finish(ByValue *order, Error *error);

void by_value_free(ByValue *order);
