/* The classes of heaps and takes modulo a small number, found from the table so far.
 *
 * In a dense set nearly all takes lie in a few classes, and so do nearly all heaps of one cell.
 * Those classes are common, and a take or a heap outside them is rare. Nothing here need stay true
 * of later heaps: poor classes cost only time. */
#pragma once

#include "tables/sets/takes.h"

enum { CLASSES_MOST_CELLS = 64 };

/* Bit i stands for the class i. */
typedef uint64_t ClassSet;

/* A zeroed HeapClasses has seen no heap. */
typedef struct {
    bool of_bits;                          /* under PACK_BITS, where the only cell is CELL_ZERO */
    uint64_t counted_heaps, counted_takes; /* how many */
    Words heap_counts, take_counts;

    uint64_t modulus;
    ClassSet takes, heaps[CLASSES_MOST_CELLS]; /* the common ones */
} HeapClasses;

/* Chooses the modulus that needs the fewest tries for 64 heaps, and returns that number. */
double classes_update(HeapClasses *classes, const Takes *takes, const Fill *fill);

/* The classes from which a common take leads to a common heap of this cell. */
ClassSet classes_reaching(const HeapClasses *classes, Cell cell);

void classes_free(HeapClasses *classes);

static inline Cell classes_cell(const HeapClasses *classes, const Fill *fill, uint64_t heap) {
    if (!classes->of_bits) return cells_get(&fill->cells, heap);
    return cells_bit(&fill->cells, heap) ? CELL_ZERO : CELL_WINS_AT_ONCE;
}
