#include "tables/sets/witnesses.h"

#include "base/tuning.h"

#include <math.h>

/* The search for the heaps of one word. */
typedef struct {
    Witnesses *self;
    const Takes *takes;
    Fill *fill;
    uint64_t first; /* the heap of bit 0 */
    unsigned class_of_first;
    uint64_t tries;
} HeapWord;

static Unsigned128 repeated_mask(ClassSet set, uint64_t modulus) {
    Unsigned128 mask = 0;
    for (size_t shift = 0; shift < 128; shift += modulus) mask |= (Unsigned128)set << shift;
    return mask;
}

/* Returns what a lag for each take would cost for a word of heaps, in tries. */
static double lag_tries(const Witnesses *self, const Fill *fill, size_t takes) {
    return (double)takes * (self->classes.of_bits ? 0.04 : 0.25 * (1 + (double)fill->largest / 16));
}

static void list_rare_heaps(Witnesses *self, const Fill *fill) {
    const HeapClasses *classes = &self->classes;
    for (Cell cell = 0; cell < CLASSES_MOST_CELLS; cell++) {
        CellHeaps *heaps = &self->heaps[cell];
        heaps->common = repeated_mask(classes->heaps[cell], classes->modulus);
        heaps->reaching = repeated_mask(classes_reaching(classes, cell), classes->modulus);
        heaps->rare.count = 0;
    }
    for (uint64_t heap = 0, class = 0; heap < fill->end; heap++) {
        const Cell cell = classes_cell(classes, fill, heap);
        if (cell != CELL_WINS_AT_ONCE && !(classes->heaps[cell] >> class & 1))
            VEC_PUSH(&self->heaps[cell].rare, heap);
        class = class + 1 == classes->modulus ? 0 : class + 1;
    }
}

/* Returns whether the method applies: the cells are small, no later heap is finished, and no
 * earlier heap can be forgotten. */
static bool may_start(const Takes *takes, const Fill *fill) {
    return fill->game->shape.largest_take == ENDLESS && fill->largest < CLASSES_MOST_CELLS &&
           fill->end >= fill->game->terminal.heaps_end &&
           fill->end >= takes_first_mover(takes, fill);
}

static void start_stage(Witnesses *self, const Takes *takes, Fill *fill) {
    const size_t count = words_below(&takes->list, fill->end);
    self->stage_end = 2 * fill->end;
    self->pays = count > 4 * isqrt(fill->end) && may_start(takes, fill);
    if (!self->pays) return;
    const double tries = classes_update(&self->classes, takes, fill);
    /* The cost of lags grows with the heaps and that of tries does not, so even a stage that does
     * not pay yet gives a forecast for later ones. */
    if (tries < (double)count && fill->witness_tries == 0) fill->witness_tries = tries;
    self->pays = tries < lag_tries(self, fill, count);
    if (!self->pays) return;
    self->credit = 16 * (double)count;
    self->takes = self->rare_takes.count = 0;
    list_rare_heaps(self, fill);
}

static uint8_t *take_bytes(const Witnesses *self) {
    return (uint8_t *)self->take_bits.at;
}

static void list_takes_below(Witnesses *self, const Takes *takes, uint64_t end) {
    words_pad(&self->take_bits, end / 64 + 4);
    for (; self->takes < takes->list.count && takes->list.at[self->takes] < end; self->takes++) {
        const uint64_t take = takes->list.at[self->takes];
        take_bytes(self)[take / 8 + 8] |= (uint8_t)(1 << take % 8);
        if (!(self->classes.takes >> take % self->classes.modulus & 1))
            VEC_PUSH(&self->rare_takes, take);
    }
}

/* For each offset, takes out of `*wanted` the 64 bits that start so far before the bit `place`.
 * Stops when none is left, and returns the offsets tried. */
static size_t seek_bits(const uint8_t *bytes, uint64_t place, const uint64_t *offsets, size_t count,
                        uint64_t *wanted) {
    uint64_t left = *wanted;
    size_t tried = 0;
    for (; left && tried < count; tried++) {
        const uint64_t bit = place - offsets[tried];
        const uint8_t *at = bytes + bit / 8;
        left &= ~(load_word(at) >> bit % 8 | load_word(at + 1) << (8 - bit % 8));
    }
    *wanted = left;
    return tried;
}

/* Returns those of the `wanted` heaps from which none of these takes leads to the cell. */
static uint64_t seek_by_takes(HeapWord *word, Cell cell, const uint64_t *takes, size_t count,
                              uint64_t wanted) {
    const Cells *cells = &word->fill->cells;
    if (word->self->classes.of_bits) {
        word->tries += seek_bits(cells_at(cells, 0) - 8, word->first + 64, takes, count, &wanted);
    } else {
        word->tries += word->fill->kernel->seek(cells_at(cells, word->first), takes, count,
                                                (uint8_t)cell, &wanted);
    }
    return wanted;
}

/* Returns those of the `open` heaps that have no option with this cell among the heaps filled
 * in. */
static uint64_t without_witness(HeapWord *word, Cell cell, uint64_t open) {
    const Witnesses *self = word->self;
    const CellHeaps *heaps = &self->heaps[cell];
    const uint64_t likely = open & (uint64_t)(heaps->reaching >> word->class_of_first);
    uint64_t unlikely =
        seek_by_takes(word, cell, self->rare_takes.at, self->rare_takes.count, open & ~likely);
    word->tries +=
        seek_bits(take_bytes(self), word->first + 64, heaps->rare.at, heaps->rare.count, &unlikely);
    return unlikely | seek_by_takes(word, cell, word->takes->list.at, self->takes, likely);
}

/* Returns the candidates that get the value. Going up through the word, each candidate gets it
 * unless an earlier one that did is among its options. */
static uint64_t thin_out(uint64_t candidates, uint64_t short_takes) {
    uint64_t chosen = 0;
    while (candidates) {
        const uint64_t bit = candidates & (0 - candidates);
        chosen |= bit;
        candidates &= ~(short_takes * bit | bit);
    }
    return chosen;
}

static void store_heaps(const HeapWord *word, Cell cell, uint64_t lanes) {
    CellHeaps *heaps = &word->self->heaps[cell];
    const Cells *cells = &word->fill->cells;
    const uint64_t common = (uint64_t)(heaps->common >> word->class_of_first);
    for (uint64_t rare = lanes & ~common; rare; rare &= rare - 1)
        VEC_PUSH(&heaps->rare, word->first + (uint64_t)__builtin_ctzll(rare));
    if (word->self->classes.of_bits) {
        for (size_t i = 0; i < 8; i++)
            *cells_at(cells, word->first / 8 + i) |= (uint8_t)(lanes >> 8 * i);
        return;
    }
    uint8_t *bytes = cells_at(cells, word->first);
    for (; lanes; lanes &= lanes - 1) bytes[__builtin_ctzll(lanes)] = (uint8_t)cell;
}

/* Fills in the `open` heaps. If a value is too large, it fills in none and returns false. */
static bool fill_word(HeapWord *word, uint64_t open) {
    const bool of_bits = word->self->classes.of_bits;
    Fill *fill = word->fill;
    /* A cell that is not set says that its heap wins at once. */
    if (fill->scoring == SCORE_FINISH_WINS && !of_bits)
        open = without_witness(word, CELL_FINISHED, open);
    uint64_t lanes[CLASSES_MOST_CELLS];
    Cell end = CELL_ZERO;
    for (; open; end++) {
        if (end == CLASSES_MOST_CELLS) return false;
        lanes[end] =
            thin_out(without_witness(word, end, open), load_word(take_bytes(word->self) + 8));
        open = of_bits ? 0 : open & ~lanes[end];
    }
    for (Cell cell = CELL_ZERO; cell < end; cell++) store_heaps(word, cell, lanes[cell]);
    if (end - 1 > fill->largest) fill->largest = end - 1;
    return true;
}

bool witnesses_run(Witnesses *witnesses, const Takes *takes, Fill *fill, uint64_t end,
                   Error *error) {
    while (fill->end < end && fill->end >= WITNESSES_FIRST_HEAP) {
        if (fill->end >= witnesses->stage_end) start_stage(witnesses, takes, fill);
        if (!witnesses->pays) break;
        const uint64_t first = fill->end / 64 * 64;
        const uint64_t word_end = min_u64(end, first + 64);
        HeapWord word = {
            witnesses, takes, fill, first, (unsigned)(first % witnesses->classes.modulus), 0};
        list_takes_below(witnesses, takes, word_end);
        const bool filled =
            fill_word(&word, UINT64_MAX >> (64 - (word_end - fill->end)) << fill->end % 64);
        if (filled) fill->end = word_end;
        witnesses->credit += lag_tries(witnesses, fill, witnesses->takes) - (double)word.tries;
        witnesses->pays = filled && witnesses->credit > 0;
        if (!fill_watch(fill, WITNESS_TRY_STEPS * word.tries, error)) return false;
    }
    return true;
}

double witnesses_heap_steps(const Fill *fill, double lag_steps) {
    return fill->witness_tries > 0
               ? fmin(lag_steps, 5 + WITNESS_TRY_STEPS * fill->witness_tries / 64)
               : lag_steps;
}

void witnesses_free(Witnesses *witnesses) {
    classes_free(&witnesses->classes);
    for (Cell cell = 0; cell < CLASSES_MOST_CELLS; cell++) VEC_FREE(&witnesses->heaps[cell].rare);
    VEC_FREE(&witnesses->rare_takes);
    VEC_FREE(&witnesses->take_bits);
}
