/* Subtraction games with many takes and few values, 64 heaps at a time and one value after another.
 *
 * A heap needs only one option of each smaller value, a witness. Where the classes (see classes.h)
 * say that a common take leads to a common heap of the value, the first few takes give one. For any
 * other heap a witness has a rare take or is a rare heap, and those two lists are short. So a
 * missing value is soon seen to be missing.
 *
 * The work goes in stages, each of which chooses the classes anew. One that turns out to cost more
 * than a row for each take would is given up. */
#pragma once

#include "tables/sets/classes.h"

enum { WITNESSES_FIRST_HEAP = 1 << 14, WITNESSES_TRIAL_END = 1 << 15 };

/* The classes as patterns: shifted down by a heap's class, one has a bit for each of 64 heaps. */
typedef struct {
    Unsigned128 common, reaching;
    Words rare; /* ascending */
} CellHeaps;

/* A zeroed Witnesses is ready, once `classes.of_bits` is set. */
typedef struct {
    HeapClasses classes;
    uint64_t stage_end;
    bool pays;     /* in this stage */
    double credit; /* the tries that it has saved */
    CellHeaps heaps[CLASSES_MOST_CELLS];
    size_t takes; /* how many of them the next two lists cover */
    Words rare_takes;
    Words take_bits; /* as bytes; bit 64 + k: k is a take */
} Witnesses;

/* Fills in heaps up to `end` for as long as that pays, which may be none. `takes` reaches `end`. */
bool witnesses_run(Witnesses *witnesses, const Takes *takes, Fill *fill, uint64_t end,
                   Error *error);

/* As Filler.heap_steps, where a row for each take would cost `row_steps`. */
double witnesses_heap_steps(const Fill *fill, double row_steps);

void witnesses_free(Witnesses *witnesses);
