#include "tables/lag_scan.h"

#include "base/tuning.h"
#include "base/workers.h"

#include <assert.h>
#include <string.h>

/* The work that threads share: applying the far lags to one segment. */
typedef struct {
    LagScan *scan;
    LagScanWork *work; /* if not NULL, the first task fills in the present segment with this */
    void *context;
    uint64_t start;
    uint64_t *sets;
    size_t values, task_blocks;
    size_t lags[LAG_SCAN_MOST_SETS]; /* how many far lags of each set to apply */
} ScanJob;

static size_t block_words(const LagScan *scan) {
    return scan->plan.sets * scan->plan.words * BLOCK_LANES;
}

static size_t segment_blocks(const LagScan *scan) {
    return scan->plan.segment / BLOCK_LANES;
}

static void empty_lags(LagList *lags) {
    lags->offsets.count = lags->keys.count = 0;
}

static void reserve_lags(LagList *lags, size_t more) {
    VEC_RESERVE(&lags->offsets, lags->offsets.count + more);
    VEC_RESERVE(&lags->keys, lags->keys.count + more);
}

void lag_scan_start(LagScan *scan, LagScanPlan plan, uint64_t heap) {
    assert(plan.segment % BLOCK_LANES == 0 && plan.sets <= LAG_SCAN_MOST_SETS);
    scan->plan = plan;
    scan->position = scan->block_end = heap;
    scan->start = heap - plan.segment;
    scan->is_ahead = false;
    for (size_t set = 0; set < LAG_SCAN_MOST_SETS; set++) {
        empty_lags(&scan->lags[set].near);
        empty_lags(&scan->lags[set].far);
    }
    const size_t words = segment_blocks(scan) * block_words(scan);
    VEC_RESERVE(&scan->memory, 2 * words + CACHE_LINE_BYTES / sizeof(uint64_t));
    scan->now = line_start(scan->memory.at);
    scan->ahead = scan->now + words;
}

void lag_scan_add_lag(LagScan *scan, size_t set, uint64_t offset, uint32_t key) {
    LagList *lags = offset < 2 * scan->plan.segment ? &scan->lags[set].near : &scan->lags[set].far;
    VEC_PUSH(&lags->offsets, offset);
    if (scan->plan.keyed) VEC_PUSH(&lags->keys, kernel_key(key, scan->plan.cells->width));
}

/* Returns a Marking of the block that starts at `heap`, still without lags. `sets` are the sets of
 * that block. */
static Marking marking_at(const LagScan *scan, uint64_t heap, uint64_t *sets, size_t set,
                          size_t values) {
    return (Marking){.cells = cells_at(scan->plan.cells, heap),
                     .width = scan->plan.cells->width,
                     .values = values,
                     .blocks = 1,
                     .sets = sets + set * scan->plan.words * BLOCK_LANES,
                     .stride = block_words(scan)};
}

static void apply_lags(const LagScan *scan, Marking *marking, const LagList *lags, size_t first,
                       size_t end) {
    if (first == end) return;
    marking->offsets = lags->offsets.at + first;
    marking->keys = scan->plan.keyed ? lags->keys.at + first : NULL;
    marking->lags = end - first;
    scan->plan.kernel->mark(marking);
}

static uint64_t *open_sets(const LagScan *scan) {
    return scan->now + ((scan->block_end - scan->start) / BLOCK_LANES - 1) * block_words(scan);
}

static Marking open_marking(const LagScan *scan, size_t set) {
    return marking_at(scan, scan->block_end - BLOCK_LANES, open_sets(scan), set, scan->values);
}

void lag_scan_catch_up(LagScan *scan, size_t set, uint64_t offset, uint32_t key) {
    Marking marking = open_marking(scan, set);
    key = kernel_key(key, marking.width);
    apply_lags(scan, &marking, &(LagList){.offsets.at = &offset, .keys.at = &key}, 0, 1);
}

static void open_block(LagScan *scan) {
    scan->block_end += BLOCK_LANES;
    for (size_t set = 0; set < scan->plan.sets; set++) {
        const SetLags *lags = &scan->lags[set];
        Marking marking = open_marking(scan, set);
        apply_lags(scan, &marking, &lags->near, 0, lags->near.offsets.count);
        apply_lags(scan, &marking, &lags->far, lags->applied, lags->far.offsets.count);
    }
}

static void work_on_segment(LagScan *scan, LagScanWork *work, void *context) {
    while (scan->position != scan->start + scan->plan.segment) {
        if (scan->position == scan->block_end) open_block(scan);
        if (!work(context, open_sets(scan) + lag_scan_lane(scan, scan->position))) return;
    }
}

static void run_task(void *context, size_t index) {
    const ScanJob *job = context;
    LagScan *scan = job->scan;
    if (job->work && index-- == 0) {
        work_on_segment(scan, job->work, job->context);
        return;
    }
    const size_t first = index * job->task_blocks;
    const size_t blocks = min_u64(job->task_blocks, segment_blocks(scan) - first);
    uint64_t *sets = job->sets + first * block_words(scan);
    memset(sets, 0, blocks * block_words(scan) * sizeof *sets);
    for (size_t set = 0; set < scan->plan.sets; set++) {
        for (size_t block = 0; block < blocks; block += MARK_MOST_BLOCKS) {
            Marking marking = marking_at(scan, job->start + (first + block) * BLOCK_LANES,
                                         sets + block * block_words(scan), set, job->values);
            marking.blocks = min_u64(blocks - block, MARK_MOST_BLOCKS);
            apply_lags(scan, &marking, &scan->lags[set].far, 0, job->lags[set]);
        }
    }
}

/* Applies the far lags to the next segment, while `work`, unless it is NULL, fills in the present
 * one. Returns the effort. */
static uint64_t run_ahead(LagScan *scan, LagScanWork *work, void *context) {
    const size_t blocks = segment_blocks(scan);
    ScanJob job = {scan,        work,         context, scan->start + scan->plan.segment,
                   scan->ahead, scan->values, 0,       {0}};
    uint64_t effort = 0;
    for (size_t set = 0; set < scan->plan.sets; set++) {
        SetLags *lags = &scan->lags[set];
        /* Lags that `work` adds must not reallocate the list that the other tasks read. */
        reserve_lags(&lags->far, scan->plan.segment);
        job.lags[set] = lags->applied_ahead = lags->far.offsets.count;
        effort += job.lags[set] * blocks * (scan->values / 32 + 1);
    }
    const size_t threads = effort < LEAST_SHARED_STEPS ? 1 : workers_count();
    const size_t share = threads == 1 ? blocks : blocks / (2 * threads);
    job.task_blocks = max_u64(share, 1);
    const size_t tasks = (blocks + job.task_blocks - 1) / job.task_blocks + (work != NULL);
    if (threads > 1) {
        workers_run(tasks, run_task, &job);
    } else {
        for (size_t task = 0; task < tasks; task++) run_task(&job, task);
    }
    scan->is_ahead = true;
    return effort;
}

static void next_segment(LagScan *scan) {
    uint64_t *sets = scan->now;
    scan->now = scan->ahead;
    scan->ahead = sets;
    scan->start += scan->plan.segment;
    scan->is_ahead = false;
    for (size_t set = 0; set < scan->plan.sets; set++)
        scan->lags[set].applied = scan->lags[set].applied_ahead;
}

uint64_t lag_scan_run(LagScan *scan, LagScanWork *work, void *context) {
    const uint64_t first = scan->position;
    uint64_t effort = 0;
    if (first == scan->start + scan->plan.segment) {
        if (!scan->is_ahead) effort += run_ahead(scan, NULL, NULL);
        next_segment(scan);
        effort += run_ahead(scan, work, context);
    } else {
        work_on_segment(scan, work, context);
    }
    return effort + (scan->position - first) * BLOCK_LANES;
}

static void free_lags(LagList *lags) {
    VEC_FREE(&lags->offsets);
    VEC_FREE(&lags->keys);
}

void lag_scan_free(LagScan *scan) {
    for (size_t set = 0; set < LAG_SCAN_MOST_SETS; set++) {
        free_lags(&scan->lags[set].near);
        free_lags(&scan->lags[set].far);
    }
    VEC_FREE(&scan->memory);
}
