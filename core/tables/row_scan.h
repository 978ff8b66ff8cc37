/* Applies rows (see kernel.h) to heap after heap, and gives each heap the set of values they reach.
 *
 * Heaps come in segments. A row that is at least two segments long reads only cells from before
 * this segment, even for the next one. So other threads apply those rows to the next segment while
 * one thread applies the rest to this one, a block at a time, and fills in its heaps. The cells of
 * the block itself are still 0 then, and what they add to each other is left to the caller. */
#pragma once

#include "tables/fill.h"

enum { ROW_SCAN_MOST_SETS = 2 };

typedef struct {
    Words offsets;
    VEC(uint32_t) keys;
} RowList;

/* The rows that feed one of the sets of each heap. */
typedef struct {
    RowList near, far;
    size_t applied, applied_ahead; /* how many far rows this segment and the next have had */
} SetRows;

typedef struct {
    const Kernel *kernel;
    const Cells *cells;
    bool keyed;
    size_t segment; /* heaps: a multiple of BLOCK_LANES, and at most a quarter of CELL_MARGIN */
    size_t sets;    /* of each heap */
    size_t words;   /* of each set */
} RowScanPlan;

/* A zeroed RowScan is ready for row_scan_start. */
typedef struct {
    RowScanPlan plan;
    size_t values;     /* as in Marking; the caller may raise it at any time, up to 64 a word */
    uint64_t position; /* the next heap; the caller moves it on, within the open block */
    uint64_t start;    /* of this segment */
    uint64_t block_end;
    SetRows rows[ROW_SCAN_MOST_SETS];
    Words memory;
    uint64_t *now, *ahead; /* the sets of this segment and of the next */
    bool is_ahead;
} RowScan;

/* Starts afresh at a heap, without rows. */
void row_scan_start(RowScan *scan, RowScanPlan plan, uint64_t heap);

/* The row counts from the next block that is opened. It must not be longer than this segment's
 * start plus three segments. A RowScanWork may add one row to each set for each heap. */
void row_scan_add_row(RowScan *scan, size_t set, uint64_t offset, uint32_t key);

/* The place of a heap in the open block. */
static inline size_t row_scan_lane(const RowScan *scan, uint64_t heap) {
    return BLOCK_LANES - (scan->block_end - heap);
}

/* Applies a row to the open block. */
void row_scan_catch_up(RowScan *scan, size_t set, uint64_t offset, uint32_t key);

/* Fills in heaps from the position on, up to the end of the open block at most, and moves the
 * position. Word w of set s of the first is sets[(s * words + w) * BLOCK_LANES], and those of the
 * next heaps follow each. Returns whether to go on. Any thread may run it, while others read the
 * cells, so it must not move them. */
typedef bool RowScanWork(void *context, uint64_t *sets);

/* Calls `work` until it returns false or the segment ends. Returns the effort, for fill_watch. */
uint64_t row_scan_run(RowScan *scan, RowScanWork *work, void *context);

void row_scan_free(RowScan *scan);
