/* A method for subtraction games with many takes and few values. It solves 64 heaps at a time, one
 * value after another, and stops looking for a value as soon as it is found.
 *
 * To have a value above v, a heap needs only one option of value v, a witness. Where the residue
 * classes (see classes.h) say that a common take leads to a common heap of that value, the first
 * few takes give a witness. For any other heap a witness has a rare take or is a rare heap, and
 * those two lists are short. So a missing value is soon seen to be missing.
 *
 * The work goes in stages, each of which chooses the classes anew. A stage is given up if it turns
 * out to cost more than applying every take as a lag. */
#pragma once

#include "tables/sets/classes.h"

enum { WITNESSES_FIRST_HEAP = 1 << 14, WITNESSES_TRIAL_END = 1 << 15 };

/* What is known of the heaps that have one cell. The two masks repeat a ClassSet: shifted down by a
 * heap's class, a mask has a bit for each of the 64 heaps from that one on. */
typedef struct {
    Unsigned128 common, reaching; /* the cell's common classes, and classes_reaching */
    Words rare;                   /* the cell's heaps outside its common classes, ascending */
} CellHeaps;

/* A zeroed Witnesses is ready, once `classes.of_bits` is set. */
typedef struct {
    HeapClasses classes;
    uint64_t stage_end;
    bool pays;     /* the method is worth using in this stage */
    double credit; /* the tries that the stage may still lose against lags */
    CellHeaps heaps[CLASSES_MOST_CELLS];
    size_t takes; /* how many takes the next two members cover */
    Words rare_takes;
    Words take_bits; /* a bitset read as bytes; bit 64 + k says that k is a take */
} Witnesses;

/* Fills in heaps up to `end` for as long as the method pays, which may be for no heap. `takes` must
 * be listed up to `end`. */
bool witnesses_run(Witnesses *witnesses, const Takes *takes, Fill *fill, uint64_t end,
                   Error *error);

/* Forecasts as Filler.heap_steps does, where a lag for each take would cost `lag_steps`. */
double witnesses_heap_steps(const Fill *fill, double lag_steps);

void witnesses_free(Witnesses *witnesses);
