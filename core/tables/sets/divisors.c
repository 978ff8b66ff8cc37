/* The filler for games that subtract a divisor of the heap. It is a segmented sieve, which takes n
 * log n steps in all and no division for each heap.
 *
 * The options of a heap are a word with a bit for each cell. A divisor d can be sieved over a block
 * of up to d heaps at once, since it leads to heaps before the block. So each power of two B has
 * its own blocks, of B heaps, over which it sieves the divisors from B up to 2 B. */
#include "base/budget.h"
#include "base/tuning.h"
#include "tables/dense/dense.h"

#include <string.h>

enum {
    SEGMENT = 1 << 14, /* the longest block; it sieves all larger divisors too */
    SMALL = 16,        /* the shortest block; smaller divisors are looked up heap by heap */
    LARGEST_CELL = 61, /* leaves room in a word for the mex; past it, the moves fill the table */
};

typedef struct {
    bool started;
    uint64_t start; /* the first heap of the segment */
    /* By heap; the last entry takes the marks that fall outside a block. */
    uint64_t options[SEGMENT + 1];
    uint16_t small[SEGMENT];    /* by heap; bit d says that taking d is a move */
    uint64_t multiple[SEGMENT]; /* by divisor: its next multiple to be sieved */
    MexSet seen;
} Sieve;

/* The first multiple of `divisor` from `heap` on, other than 0 and itself. */
static uint64_t proper_multiple(uint64_t divisor, uint64_t heap) {
    return max_u64(2, (heap + divisor - 1) / divisor) * divisor;
}

/* The cells are bytes, and none is ever dropped. */
static const uint8_t *cells_of(const Fill *fill) {
    return cells_at(&fill->cells, 0);
}

static void open_segment(Sieve *sieve, const Fill *fill) {
    const uint64_t start = sieve->start = fill->end / SEGMENT * SEGMENT;
    const uint64_t end = start + SEGMENT;
    const uint8_t *cells = cells_of(fill);
    memset(sieve->options, 0, sizeof sieve->options);
    memset(sieve->small, 0, sizeof sieve->small);
    const uint64_t least = fill->game->shape.flags & GAMESOLVE_TAKE_ONE ? 1 : 2;
    for (uint64_t divisor = least; divisor < SMALL; divisor++)
        for (uint64_t heap = proper_multiple(divisor, start); heap < end; heap += divisor)
            sieve->small[heap - start] |= (uint16_t)(1U << divisor);
    for (uint64_t factor = 2; factor * SEGMENT < end; factor++) {
        uint64_t divisor = max_u64(SEGMENT, (start + factor - 1) / factor);
        for (uint64_t heap = divisor * factor; heap < end; heap += factor, divisor++)
            sieve->options[heap - start] |= UINT64_C(1) << cells[heap - divisor];
    }
}

/* Sieves the block of `length` heaps that holds the next heap. */
static void open_block(Sieve *sieve, const Fill *fill, uint64_t length) {
    const uint64_t end = (fill->end | (length - 1)) + 1;
    const uint64_t start = sieve->start;
    const uint8_t *cells = cells_of(fill);
    /* A divisor has one multiple in the block or none, which no branch would predict. */
    for (uint64_t divisor = length; divisor < 2 * length && divisor < end; divisor++) {
        const uint64_t heap = sieve->multiple[divisor];
        const uint64_t inside = 0 - (uint64_t)(heap < end);
        const uint64_t slot = ((heap - start) & inside) | (SEGMENT & ~inside);
        sieve->options[slot] |= UINT64_C(1) << cells[heap - divisor];
        sieve->multiple[divisor] = heap + (divisor & inside);
    }
}

static void open_blocks(Sieve *sieve, const Fill *fill) {
    const uint64_t heap = fill->end;
    if (!sieve->started)
        for (uint64_t divisor = SMALL; divisor < SEGMENT; divisor++)
            sieve->multiple[divisor] = proper_multiple(divisor, heap);
    if (!sieve->started || heap % SEGMENT == 0) open_segment(sieve, fill);
    for (uint64_t length = SMALL; length < SEGMENT; length *= 2) {
        if (sieve->started && (heap & (length - 1))) break;
        open_block(sieve, fill, length);
    }
    sieve->started = true;
}

static bool step(Sieve *sieve, Fill *fill, Error *error) {
    const uint64_t heap = fill->end;
    if (!sieve->started || heap % SMALL == 0) open_blocks(sieve, fill);
    const uint8_t *cells = cells_of(fill);
    uint64_t options = sieve->options[heap - sieve->start];
    const uint64_t small = sieve->small[heap - sieve->start];
    /* Reading all the last cells is cheaper than a loop whose length no processor could predict. */
    for (ptrdiff_t divisor = 1; divisor < SMALL; divisor++)
        options |= (small >> divisor & 1) << (cells + heap)[-divisor];
    if (heap && (fill->game->shape.flags & GAMESOLVE_TAKE_ALL)) options |= UINT64_C(1) << cells[0];
    /* The cell of a heap below the smallest looks like that of one that wins at once, so only the
     * moves can tell whether this heap has an option. */
    const bool only_left_out = options == 1 << CELL_WINS_AT_ONCE;
    if (only_left_out && fill->scoring == SCORE_FINISH_WINS && fill->game->traits.smallest)
        return dense_fill_next(&sieve->seen, fill, error);
    const bool finished = fill_is_terminal(fill, heap) || !options ||
                          (only_left_out && fill->scoring != SCORE_FINISH_WINS);
    const Cell cell = finished ? fill_finished_cell(fill) : cell_after(fill->scoring, options);
    return fill_append(fill, cell_value(cell), error);
}

static bool run(void *state, Fill *fill, uint64_t end, Error *error) {
    Sieve *sieve = state;
    steps_add((end - fill->end) * DIVISOR_HEAP_STEPS);
    while (fill->end < end && fill->largest <= LARGEST_CELL)
        if (!step(sieve, fill, error)) return false;
    return dense_fill_to(&sieve->seen, fill, end, error);
}

static void clear(void *state) {
    Sieve *sieve = state;
    VEC_FREE(&sieve->seen.marks);
}

static bool suits(Fill *fill, TableContent content) {
    (void)content;
    return fill->game->shape.kind == &divisor_shape;
}

static double heap_steps(const Fill *fill, uint64_t heap) {
    (void)fill, (void)heap;
    return DIVISOR_HEAP_STEPS;
}

const Filler divisor_filler = {
    .name = "divisors",
    .description = "the divisor sieve",
    .suits = suits,
    .heap_steps = heap_steps,
    .state_bytes = sizeof(Sieve),
    .run = run,
    .clear = clear,
};
