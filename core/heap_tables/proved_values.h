/* The values of all heaps, from a short table and a theorem about the heaps past it. The theorem is
 * a proved period, or else the law of the exponent. */
#pragma once

#include "proof/arguments/exponent.h"
#include "tables/table.h"

typedef struct {
    const Table *table;      /* holds at least the heaps below proved_start */
    Periodicity periodicity; /* if its period is 0, `law` holds in its place */
    ExponentLaw law;
} ProvedValues;

/* Returns the heap from which on the heaps fall into progressions. For a period, that is after the
 * preperiod and one period, when a saltus has made every value positive. */
uint64_t proved_start(const ProvedValues *proved);

Value proved_value(const ProvedValues *proved, uint64_t heap);

/* Reads consecutive values. It serves as Sequence.read, with a ProvedValues as the context. */
void proved_read(const void *proved, uint64_t first, size_t count, Value *values);

/* Visits the heaps from `first` up to `end` as progressions. It declines if `first` lies before
 * proved_start. */
bool proved_visit(const ProvedValues *proved, uint64_t first, uint64_t end, ProgressionVisit *visit,
                  void *context, Error *error);

/* proved_totals and proved_tally add the heaps from `first` up to `end`, in a time that does not
 * depend on their number. The exception is a tally with a saltus, which has an entry for each
 * value. */
void proved_totals(const ProvedValues *proved, Scoring scoring, uint64_t first, uint64_t end,
                   Totals *totals);
bool proved_tally(const ProvedValues *proved, uint64_t first, uint64_t end, Tally *tally,
                  Error *error);

/* For a period with a saltus: finds the largest heap from the preperiod up to `most` that has the
 * number `value`. Returns false if there is none. */
bool proved_find(const ProvedValues *proved, Value value, uint64_t most, uint64_t *heap);

/* For a period with a saltus: returns a gap such that any two heaps that differ by more have a nim
 * sum above `sum`. */
uint64_t proved_widest_gap(const ProvedValues *proved, Value sum);
