/* The scan that applies lags (see kernels/kernel.h) to heap after heap, and so gives each heap the
 * set of the values of its options, as a bitset. The subtraction filler and the sparse-space method
 * both run on it.
 *
 * The scan is a pipeline over segments of consecutive heaps. A lag of at least two segments is far:
 * even for the next segment, it reads only cells from before the present one. So other threads
 * apply the far lags to the next segment, while one thread applies the near lags to the present
 * segment and fills in its heaps. That thread works on one block of BLOCK_LANES heaps at a time,
 * the open block. The cells of the open block are still 0 when its lags are applied, so the caller
 * must add the options that lie within the block. */
#pragma once

#include "tables/fill.h"

enum { LAG_SCAN_MOST_SETS = 2 };

typedef struct {
    Words offsets;
    VEC(uint32_t) keys;
} LagList;

/* The lags that feed one of the sets of each heap. */
typedef struct {
    LagList near, far;
    size_t applied, applied_ahead; /* how many far lags this segment and the next have had */
} SetLags;

/* The parameters of a scan, which stay fixed until it is started again. */
typedef struct {
    const Kernel *kernel;
    const Cells *cells;
    bool keyed;     /* the lags have keys */
    size_t segment; /* heaps: a multiple of BLOCK_LANES, and at most a quarter of CELL_MARGIN */
    size_t sets;    /* how many sets each heap has */
    size_t words;   /* the words in each set */
} LagScanPlan;

/* The state of a scan. A zeroed LagScan is ready for lag_scan_start. */
typedef struct {
    LagScanPlan plan;
    size_t values;      /* as in Marking; the caller may raise it at any time, up to 64 a word */
    uint64_t position;  /* the next heap; the caller moves it on, within the open block */
    uint64_t start;     /* the first heap of the present segment */
    uint64_t block_end; /* one past the last heap of the open block */
    SetLags lags[LAG_SCAN_MOST_SETS];
    Words memory;
    uint64_t *now, *ahead; /* the sets of this segment and of the next */
    bool is_ahead;         /* the far lags have been applied to the next segment */
} LagScan;

/* Starts the scan afresh at a heap, without lags. */
void lag_scan_start(LagScan *scan, LagScanPlan plan, uint64_t heap);

/* Adds a lag, which counts from the next block that is opened. Its offset must not exceed the
 * present segment's start plus three segments. A LagScanWork may add one lag to each set for each
 * heap that it fills in. */
void lag_scan_add_lag(LagScan *scan, size_t set, uint64_t offset, uint32_t key);

/* Returns the lane of a heap, which is its index in the open block. */
static inline size_t lag_scan_lane(const LagScan *scan, uint64_t heap) {
    return BLOCK_LANES - (scan->block_end - heap);
}

/* Applies a lag to the open block, which a lag that was just added has missed. */
void lag_scan_catch_up(LagScan *scan, size_t set, uint64_t offset, uint32_t key);

/* The caller's part of a scan. It fills in heaps from scan->position on, up to the end of the open
 * block at most, moves the position past them, and returns whether the scan should go on.
 *
 * Word w of set s of the i-th of these heaps is sets[(s * words + w) * BLOCK_LANES + i]. The
 * function may run on any thread while other threads read the cells, so it must not move the
 * cells. */
typedef bool LagScanWork(void *context, uint64_t *sets);

/* Calls `work` until it returns false or the segment ends. Returns the effort, for fill_watch. */
uint64_t lag_scan_run(LagScan *scan, LagScanWork *work, void *context);

void lag_scan_free(LagScan *scan);
