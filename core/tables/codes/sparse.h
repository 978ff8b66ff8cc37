/* Values of octal games by the sparse-space method (see space.h), on the row scan.
 *
 * Every split with a common value has a rare part, so the rows of the few rare heaps give all the
 * common values of a total. The first one that is missing is the heap's value, provided that each
 * smaller rare value is there too. The rows of some common heaps, the witnesses, show most of
 * those. For any other the splits are searched, and if it is not there the heap is rare.
 *
 * The work goes in stages. Each chooses the mask anew, and keeps the codes of the common heaps that
 * its rows can reach in cells of its own, the shadow. */
#pragma once

#include "tables/codes/short_rows.h"
#include "tables/row_scan.h"

enum { SPARSE_SEGMENT = 256, SPARSE_MOST_DIGITS = 64, SPARSE_MOST_WORDS = SPACE_MOST_CODES / 64 };

typedef VEC(RowHeap) RowHeaps;

/* For a stage whose sets are one word each, and the heaps of one rare parity. */
typedef struct {
    uint64_t cell_sets[2][UINT8_MAX + 1]; /* both sets of one cell alone */
    uint8_t cells[64];                    /* of a common heap, by its code */
    uint64_t needed[64];                  /* the rare codes of all smaller values */
} SmallTable;

/* A zeroed Sparse is ready for sparse_plan. */
typedef struct {
    Space space;
    uint64_t stage_end;
    bool pays;   /* in this stage */
    bool listed; /* `rows` has every rare heap so far, and the shadow the last common ones */
    RowHeaps rows[2];
    ShortRows short_rows;
    SmallTable tables[2];
    Cells shadow;
    RowScan scan;

    uint8_t split_takes[SPARSE_MOST_DIGITS], whole_takes[SPARSE_MOST_DIGITS];
    size_t splits, wholes;
    /* Both sets of the totals of the open block, after those of the totals before it. */
    uint64_t recent[(SPARSE_MOST_DIGITS + BLOCK_LANES) * 2 * SPARSE_MOST_WORDS];

    /* What searches have cost beyond their share, in cycles, and the heap where that was so. */
    int64_t debt;
    uint64_t debt_heap;
    uint64_t witness_start; /* the heap from which the witnesses were chosen */
} Sparse;

/* Starts a stage at the next heap, and sets `pays` and `stage_end`. */
bool sparse_plan(Sparse *sparse, const Blanks *blanks, const Fill *fill, Error *error);

/* Fills in heaps up to `end` or the end of the stage, which may come sooner than was planned. */
bool sparse_run(Sparse *sparse, Fill *fill, uint64_t end, Error *error);

void sparse_free(Sparse *sparse);

/* Adds a row to `rows`, and to the row scan if the shadow reaches that far. Returns whether it
 * does.
 */
bool sparse_add_row(Sparse *sparse, size_t set, RowHeap part);

/* For sets of one word, after sparse_tabulate: fills in up to `count` heaps of the open block, of
 * which none is terminal, for as long as the rows alone show each to be common. `sets` are those of
 * the first. Returns how many. */
size_t sparse_fill_usual(Sparse *sparse, Fill *fill, const uint64_t *sets, size_t count);
void sparse_tabulate(Sparse *sparse);

/* Of a total in the open block, or at most the largest take before it. */
static inline uint64_t *recent_sets(Sparse *sparse, uint64_t total, size_t words) {
    const uint64_t before_end = sparse->scan.block_end - total;
    return sparse->recent + (SPARSE_MOST_DIGITS + BLOCK_LANES - before_end) * 2 * words;
}

/* The bit that a code has in the shadow, and that its rows' keys remove. A cell of 0, for any heap
 * that is not common, then gives a value past all planes. */
static inline uint32_t shadow_flag(const Cells *shadow) {
    return shadow->width == 1 ? 0x80 : 0x4000;
}
