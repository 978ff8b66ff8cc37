/* The filler for the values of subtraction games. Each take is a lag of the scan in lag_scan.h,
 * which gives each heap the set of its options' cells.
 *
 * Scalar loops do what the kernel is poor at: run_few serves a set with a few takes, and `step`
 * serves values that are too large for the kernel, and single heaps. Dense sets go to witnesses.h
 * where that pays. */
#include "tables/forecast.h"
#include "tables/lag_scan.h"
#include "tables/mex_set.h"
#include "tables/sets/witnesses.h"

enum {
    SEGMENT = TAKES_AHEAD / 4,
    FEW_TAKES = 12,
    /* The kernel's cost grows with the values, and the scalar loop's does not. The scalar loop is
     * faster from about CACHED_CELLS on while the heaps that it reads are in the cache, and
     * otherwise from MOST_CELLS on. */
    CACHED_CELLS = 384,
    MOST_CELLS = MARK_MOST_VALUES - 1,
    CACHED_TAKE = 1 << 16,
};

typedef struct {
    Takes takes;
    Witnesses witnesses;
    MexSet seen;
    LagScan scan;
    bool scanning;
    size_t lags; /* how many of the takes the scan has */
    /* Entry d is the number of takes that are at most d. */
    uint8_t takes_within[BLOCK_LANES];
    Fill *fill; /* for fill_block: the table, and where to stop */
    uint64_t end;
} Subtraction;

static bool is_finished(const Subtraction *self, const Fill *fill, uint64_t heap) {
    return heap < takes_first_mover(&self->takes, fill) || fill_is_terminal(fill, heap);
}

SPECIALISED void mark_options(MexSet seen, const Words *takes, size_t count, const uint8_t *cells,
                              size_t width) {
    const uint64_t *take = takes->at;
    for (size_t i = 0; i < count; i++)
        seen.marks.at[cell_load(cells, width, -(ptrdiff_t)take[i])] = seen.now;
}

static bool step(Subtraction *self, Fill *fill, Error *error) {
    const uint64_t heap = fill->end;
    if (is_finished(self, fill, heap))
        return fill_append(fill, value_of_finished(fill->scoring), error);
    const Words *takes = &self->takes.list;
    const size_t count = words_below(takes, heap + 1);
    const uint8_t *cells = cells_at(&fill->cells, heap);
    mex_set_clear(&self->seen, fill);
    if (fill->cells.width == 2) {
        mark_options(self->seen, takes, count, cells, 2);
    } else {
        mark_options(self->seen, takes, count, cells, fill->cells.width);
    }
    return fill_append(fill, mex_set_value(&self->seen, fill->scoring), error) &&
           fill_watch(fill, count, error);
}

/* Fills in the heaps below `end`, with each set of options in one word. Each of the `count` takes
 * must be a move from all these heaps, and none of the heaps may be finished. */
SPECIALISED void run_few(Fill *fill, const uint64_t *list, size_t count, uint64_t end) {
    uint64_t takes[FEW_TAKES] = {0};
    for (size_t i = 0; i < count; i++) takes[i] = list[i];
    const Scoring scoring = fill->scoring;
    uint8_t *at = cells_at(&fill->cells, fill->end);
    Cell largest = fill->largest;
    /* For the take 1, the last cell stays in a register: reading it back just after the store would
     * take longer than all the rest. */
    const bool takes_one = takes[0] == 1;
    uint64_t last = UINT64_C(1) << at[-1];
    for (const uint8_t *stop = at + (end - fill->end); at < stop; at++) {
        uint64_t options = takes_one ? last : UINT64_C(1) << *(at - takes[0]);
        for (size_t i = 1; i < count; i++) options |= UINT64_C(1) << *(at - takes[i]);
        const Cell cell = cell_after(scoring, options);
        options |= 1 << CELL_WINS_AT_ONCE | 1 << CELL_FINISHED;
        last = cell == CELL_WINS_AT_ONCE ? 0 : ~options & (options + 1);
        *at = (uint8_t)cell;
        largest = cell > largest ? cell : largest;
    }
    fill->largest = largest;
    fill->end = end;
}

static bool run_few_takes(Subtraction *self, Fill *fill, uint64_t end, Error *error) {
    const Words *takes = &self->takes.list;
    const size_t count = words_below(takes, fill->end + 1);
    if (fill->end < fill->tested_end || fill->end <= takes_first_mover(&self->takes, fill))
        return step(self, fill, error);
    if (count < takes->count) end = min_u64(end, takes->at[count]);
    switch (count) {
    case 2: run_few(fill, takes->at, 2, end); break;
    case 3: run_few(fill, takes->at, 3, end); break;
    case 4: run_few(fill, takes->at, 4, end); break;
    default: run_few(fill, takes->at, count, end);
    }
    return true;
}

/* Returns the cell of a heap from its set in the scan. The set always has a clear bit, since a heap
 * that would fill it makes the scan start again with larger sets. */
static Cell cell_from_set(const uint64_t *set, Scoring scoring) {
    if (scoring == SCORE_FINISH_WINS && (*set >> CELL_FINISHED & 1)) return CELL_WINS_AT_ONCE;
    uint64_t word = *set | 1 << CELL_WINS_AT_ONCE | 1 << CELL_FINISHED;
    Cell cell = 0;
    for (; !~word; cell += 64) word = *(set += BLOCK_LANES);
    return cell + (Cell)__builtin_ctzll(~word);
}

/* The LagScanWork of this filler. Each new heap also adds its cell to the sets of the later heaps
 * of the block that can move to it. */
static bool fill_block(void *context, uint64_t *sets) {
    Subtraction *self = context;
    Fill *fill = self->fill;
    LagScan *scan = &self->scan;
    const uint64_t *takes = self->takes.list.at;
    for (; fill->end < min_u64(self->end, scan->block_end); sets++) {
        const uint64_t heap = fill->end;
        const Cell cell = is_finished(self, fill, heap) ? fill_finished_cell(fill)
                                                        : cell_from_set(sets, fill->scoring);
        if (cell > fill->largest) {
            if (cell + 1 >= 64 * scan->plan.words || cell > cells_most(&fill->cells)) return false;
            fill->largest = cell;
            scan->values = cell + 1;
        }
        cell_store(cells_at(&fill->cells, heap), fill->cells.width, 0, cell);
        scan->position = ++fill->end;
        uint64_t *words = sets + cell / 64 * BLOCK_LANES;
        const size_t later = self->takes_within[scan->block_end - heap - 1];
        for (size_t i = 0; i < later; i++) words[takes[i]] |= UINT64_C(1) << cell % 64;
    }
    return fill->end < self->end;
}

static void start_scan(Subtraction *self, Fill *fill) {
    const size_t words = (fill->largest + 1) / 64 + 1;
    lag_scan_start(&self->scan, (LagScanPlan){fill->kernel, &fill->cells, false, SEGMENT, 1, words},
                   fill->end);
    self->scan.values = fill->largest + 1;
    self->scanning = true;
    self->lags = 0;
    for (size_t lane = 0; lane < BLOCK_LANES; lane++)
        self->takes_within[lane] = (uint8_t)words_below(&self->takes.list, lane + 1);
}

static bool run_scan(Subtraction *self, Fill *fill, uint64_t end, Error *error) {
    LagScan *scan = &self->scan;
    if (!self->scanning) start_scan(self, fill);
    const Words *takes = &self->takes.list;
    while (self->lags < takes->count && takes->at[self->lags] < scan->start + 3 * SEGMENT)
        lag_scan_add_lag(scan, 0, takes->at[self->lags++], 0);
    self->fill = fill;
    self->end = end;
    if (!fill_watch(fill, lag_scan_run(scan, fill_block, self), error)) return false;
    if (fill->end == end || fill->end == scan->start + SEGMENT) return true;
    /* The next heap needs larger sets, or wider cells. */
    self->scanning = false;
    return step(self, fill, error);
}

static bool kernel_pays(const Subtraction *self, const Fill *fill, uint64_t end) {
    const Words *takes = &self->takes.list;
    if (takes->count <= FEW_TAKES || self->takes.end < end + TAKES_AHEAD) return false;
    const bool cached = min_u64(VEC_LAST(takes), fill->end) < CACHED_TAKE;
    return fill->largest < (cached ? CACHED_CELLS : MOST_CELLS);
}

static bool run(void *state, Fill *fill, uint64_t end, Error *error) {
    Subtraction *self = state;
    if (!takes_reach(&self->takes, fill, end, error)) return false;
    const bool few = self->takes.list.count <= FEW_TAKES && fill->largest <= FEW_TAKES + CELL_ZERO;
    while (fill->end < end) {
        const uint64_t before = fill->end;
        if (!witnesses_run(&self->witnesses, &self->takes, fill, end, error)) return false;
        if (fill->end > before) {
            self->scanning = false;
            continue;
        }
        if (kernel_pays(self, fill, end)) {
            if (!run_scan(self, fill, end, error)) return false;
            continue;
        }
        self->scanning = false;
        if (!(few ? run_few_takes(self, fill, end, error) : step(self, fill, error))) return false;
    }
    return true;
}

static void clear(void *state) {
    Subtraction *self = state;
    VEC_FREE(&self->takes.list);
    witnesses_free(&self->witnesses);
    VEC_FREE(&self->seen.marks);
    lag_scan_free(&self->scan);
}

static bool suits(Fill *fill, TableContent content) {
    (void)content;
    return fill->game->shape.kind == &subtraction_shape;
}

static double heap_steps(const Fill *fill, uint64_t heap) {
    return witnesses_heap_steps(fill, 3 + 0.03 * forecast_takes(fill->game, heap));
}

const Filler subtract_filler = {
    .name = "subtraction",
    .description = "the subtraction kernel",
    .uses_kernel = true,
    .trial_end = WITNESSES_TRIAL_END,
    .suits = suits,
    .heap_steps = heap_steps,
    .state_bytes = sizeof(Subtraction),
    .run = run,
    .clear = clear,
};
