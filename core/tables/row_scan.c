#include "tables/row_scan.h"

#include "base/tuning.h"
#include "base/workers.h"

#include <string.h>

/* Applies the far rows to one segment. */
typedef struct {
    RowScan *scan;
    RowScanWork *work; /* NULL, or what the first task does meanwhile */
    void *context;
    uint64_t start;
    uint64_t *sets;
    size_t values, task_blocks;
    size_t rows[ROW_SCAN_MOST_SETS];
} ScanJob;

static size_t block_words(const RowScan *scan) {
    return scan->plan.sets * scan->plan.words * BLOCK_LANES;
}

static size_t segment_blocks(const RowScan *scan) {
    return scan->plan.segment / BLOCK_LANES;
}

static void empty_rows(RowList *rows) {
    rows->offsets.count = rows->keys.count = 0;
}

static void reserve_rows(RowList *rows, size_t more) {
    VEC_RESERVE(&rows->offsets, rows->offsets.count + more);
    VEC_RESERVE(&rows->keys, rows->keys.count + more);
}

void row_scan_start(RowScan *scan, RowScanPlan plan, uint64_t heap) {
    scan->plan = plan;
    scan->position = scan->block_end = heap;
    scan->start = heap - plan.segment;
    scan->is_ahead = false;
    for (size_t set = 0; set < ROW_SCAN_MOST_SETS; set++) {
        empty_rows(&scan->rows[set].near);
        empty_rows(&scan->rows[set].far);
    }
    const size_t words = segment_blocks(scan) * block_words(scan);
    VEC_RESERVE(&scan->memory, 2 * words + CACHE_LINE_BYTES / sizeof(uint64_t));
    scan->now = line_start(scan->memory.at);
    scan->ahead = scan->now + words;
}

void row_scan_add_row(RowScan *scan, size_t set, uint64_t offset, uint32_t key) {
    RowList *rows = offset < 2 * scan->plan.segment ? &scan->rows[set].near : &scan->rows[set].far;
    VEC_PUSH(&rows->offsets, offset);
    if (scan->plan.keyed) VEC_PUSH(&rows->keys, kernel_key(key, scan->plan.cells->width));
}

/* A marking of one block, still without rows. `sets` are those of the block. */
static Marking marking_at(const RowScan *scan, uint64_t heap, uint64_t *sets, size_t set,
                          size_t values) {
    return (Marking){.cells = cells_at(scan->plan.cells, heap),
                     .width = scan->plan.cells->width,
                     .values = values,
                     .blocks = 1,
                     .sets = sets + set * scan->plan.words * BLOCK_LANES,
                     .stride = block_words(scan)};
}

static void apply_rows(const RowScan *scan, Marking *marking, const RowList *rows, size_t first,
                       size_t end) {
    if (first == end) return;
    marking->offsets = rows->offsets.at + first;
    marking->keys = scan->plan.keyed ? rows->keys.at + first : NULL;
    marking->rows = end - first;
    scan->plan.kernel->mark(marking);
}

static uint64_t *open_sets(const RowScan *scan) {
    return scan->now + ((scan->block_end - scan->start) / BLOCK_LANES - 1) * block_words(scan);
}

static Marking open_marking(const RowScan *scan, size_t set) {
    return marking_at(scan, scan->block_end - BLOCK_LANES, open_sets(scan), set, scan->values);
}

void row_scan_catch_up(RowScan *scan, size_t set, uint64_t offset, uint32_t key) {
    Marking marking = open_marking(scan, set);
    key = kernel_key(key, marking.width);
    apply_rows(scan, &marking, &(RowList){.offsets.at = &offset, .keys.at = &key}, 0, 1);
}

static void open_block(RowScan *scan) {
    scan->block_end += BLOCK_LANES;
    for (size_t set = 0; set < scan->plan.sets; set++) {
        const SetRows *rows = &scan->rows[set];
        Marking marking = open_marking(scan, set);
        apply_rows(scan, &marking, &rows->near, 0, rows->near.offsets.count);
        apply_rows(scan, &marking, &rows->far, rows->applied, rows->far.offsets.count);
    }
}

static void work_on_segment(RowScan *scan, RowScanWork *work, void *context) {
    while (scan->position != scan->start + scan->plan.segment) {
        if (scan->position == scan->block_end) open_block(scan);
        if (!work(context, open_sets(scan) + row_scan_lane(scan, scan->position))) return;
    }
}

static void run_task(void *context, size_t index) {
    const ScanJob *job = context;
    RowScan *scan = job->scan;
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
            apply_rows(scan, &marking, &scan->rows[set].far, 0, job->rows[set]);
        }
    }
}

/* Applies the far rows to the next segment, and does `work` on this one. Returns the effort. */
static uint64_t run_ahead(RowScan *scan, RowScanWork *work, void *context) {
    const size_t blocks = segment_blocks(scan);
    ScanJob job = {scan,        work,         context, scan->start + scan->plan.segment,
                   scan->ahead, scan->values, 0,       {0}};
    uint64_t effort = 0;
    for (size_t set = 0; set < scan->plan.sets; set++) {
        SetRows *rows = &scan->rows[set];
        /* Rows that `work` adds must not move those that the other tasks read. */
        reserve_rows(&rows->far, scan->plan.segment);
        job.rows[set] = rows->applied_ahead = rows->far.offsets.count;
        effort += job.rows[set] * blocks * (scan->values / 32 + 1);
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

static void next_segment(RowScan *scan) {
    uint64_t *sets = scan->now;
    scan->now = scan->ahead;
    scan->ahead = sets;
    scan->start += scan->plan.segment;
    scan->is_ahead = false;
    for (size_t set = 0; set < scan->plan.sets; set++)
        scan->rows[set].applied = scan->rows[set].applied_ahead;
}

uint64_t row_scan_run(RowScan *scan, RowScanWork *work, void *context) {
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

static void free_rows(RowList *rows) {
    VEC_FREE(&rows->offsets);
    VEC_FREE(&rows->keys);
}

void row_scan_free(RowScan *scan) {
    for (size_t set = 0; set < ROW_SCAN_MOST_SETS; set++) {
        free_rows(&scan->rows[set].near);
        free_rows(&scan->rows[set].far);
    }
    VEC_FREE(&scan->memory);
}
