/* The residue classes of the heaps and takes of a subtraction game modulo a small number, found
 * from the table so far. witnesses.h uses them.
 *
 * In many dense sets nearly all takes lie in a few classes, and so do nearly all heaps that have
 * the same cell. Those classes are common, and a take or a heap outside them is rare. Nothing here
 * need stay true of later heaps: poor classes cost only time. */
#pragma once

#include "tables/sets/takes.h"

enum { CLASSES_MOST_CELLS = 64 };

/* Bit i stands for the class i. */
typedef uint64_t ClassSet;

/* A zeroed HeapClasses has seen no heap. */
typedef struct {
    bool of_bits; /* the table is PACK_BITS, so a losing heap counts as CELL_ZERO */
    uint64_t counted_heaps, counted_takes; /* how many heaps and takes are in the counts */
    Words heap_counts, take_counts; /* histograms by residue; that of the heaps is by cell first */

    uint64_t modulus;
    /* The common classes of the takes, and of each cell's heaps. */
    ClassSet takes, heaps[CLASSES_MOST_CELLS];
} HeapClasses;

/* Chooses the modulus that needs the fewest tries for 64 heaps, and returns that number of tries. A
 * try tests one take, or one rare heap, against 64 heaps at once. */
double classes_update(HeapClasses *classes, const Takes *takes, const Fill *fill);

/* The classes from which a common take leads to a common heap of this cell. */
ClassSet classes_reaching(const HeapClasses *classes, Cell cell);

void classes_free(HeapClasses *classes);

static inline Cell classes_cell(const HeapClasses *classes, const Fill *fill, uint64_t heap) {
    if (!classes->of_bits) return cells_get(&fill->cells, heap);
    return cells_bit(&fill->cells, heap) ? CELL_ZERO : CELL_WINS_AT_ONCE;
}
