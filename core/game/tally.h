/* Counts over many positions. */
#pragma once

#include "game/value.h"

/* How many positions have each value. A zeroed Tally is empty. */
typedef struct {
    Words numbers; /* indexed by value */
    uint64_t finished, wins_at_once;
} Tally;

/* What `solve --summary` reports. A zeroed Totals is empty. */
typedef struct {
    Unsigned128 positions, losing;
    Unsigned128 valued, value_sum; /* over the positions that have a number */
    Value largest_value;
} Totals;

/* An arithmetic progression of heaps: first + i * step, for each i below `count`. They have the
 * values value + i * rise, and all have the same outcome. */
typedef struct {
    uint64_t first, step, count;
    Value value, rise;
} Progression;

typedef bool ProgressionVisit(void *context, Progression heaps, Error *error);

/* tally_add and totals_add count `count` positions that have one value, which must not be
 * VALUE_NONE. */
void tally_add(Tally *tally, Value value, uint64_t count);
void totals_add(Totals *totals, Scoring scoring, Value value, uint64_t count);

void totals_add_tally(Totals *totals, Scoring scoring, const Tally *tally);
