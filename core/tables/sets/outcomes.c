/* The filler for the outcomes of subtraction games, with a bit for each heap. A heap wins if some
 * take leads to a heap that loses, so the winning heaps are the OR of the bitset of the losing
 * heaps shifted by each take.
 *
 * Takes longer than a segment are applied to all its blocks at once, by several threads, and the
 * other takes block by block. Within a block, each heap that loses marks the later heaps that can
 * reach it, as in a sieve. Dense sets go to witnesses.h where that pays.
 *
 * A finished heap loses unless the scoring is SCORE_FINISH_LOSES, and under SCORE_FINISH_WINS a
 * move to it makes a heap a win. So all three scorings follow the same rule. */
#include "base/workers.h"
#include "tables/forecast.h"
#include "tables/sets/witnesses.h"

#include <string.h>

enum {
    BLOCK = 64 * BIT_BLOCK_WORDS,
    SEGMENT_BLOCKS = 128,
    SEGMENT = SEGMENT_BLOCKS * BLOCK,
    TILE_LAGS = 256,
    BATCH_LAGS = 1 << 14, /* how many takes are applied between two looks at the clock */
};

_Static_assert(SEGMENT / 8 + 16 <= CELL_MARGIN, "a take may reach a segment before heap 0");

typedef struct {
    Takes takes;
    Witnesses witnesses;
    /* The heaps of the open segment, and the end of its open block. */
    uint64_t start, end, block_end;
    size_t far_first, far_end; /* the range of the takes that were applied to the whole segment */
    /* A bit for each heap of the segment that is known to win. */
    uint64_t wins[SEGMENT_BLOCKS * BIT_BLOCK_WORDS];
    uint64_t near[BIT_BLOCK_WORDS]; /* bit k: k is a take */
    size_t near_words;
} Outcomes;

/* The work of applying `lags` takes to `blocks` blocks, the first of which starts at the heap
 * `start`. */
typedef struct {
    const Fill *fill;
    const uint64_t *takes;
    size_t lags;
    uint64_t start;
    uint64_t *wins;
    size_t blocks, task_blocks;
} Merge;

static bool all_win(const uint64_t *wins) {
    for (size_t i = 0; i < BIT_BLOCK_WORDS; i++)
        if (~wins[i]) return false;
    return true;
}

/* Takes that are equal modulo 8 differ by whole bytes, and share one shift. */
static void merge_tile(const Merge *merge, size_t lag, size_t first_block, size_t end_block) {
    uint64_t offsets[8][TILE_LAGS];
    size_t counts[8] = {0};
    for (const size_t end = min_u64(lag + TILE_LAGS, merge->lags); lag < end; lag++) {
        const uint64_t take = merge->takes[lag];
        offsets[take % 8][counts[take % 8]++] = take / 8;
    }
    for (size_t block = first_block; block < end_block; block++) {
        uint64_t *wins = merge->wins + block * BIT_BLOCK_WORDS;
        if (all_win(wins)) continue;
        const uint8_t *bits = cells_at(&merge->fill->cells, (merge->start + block * BLOCK) / 8);
        for (unsigned shift = 0; shift < 8; shift++)
            if (counts[shift])
                merge->fill->kernel->merge(bits, offsets[shift], counts[shift], shift, wins);
    }
}

static void merge_task(void *context, size_t index) {
    const Merge *merge = context;
    const size_t first = index * merge->task_blocks;
    for (size_t lag = 0; lag < merge->lags; lag += TILE_LAGS)
        merge_tile(merge, lag, first, min_u64(first + merge->task_blocks, merge->blocks));
}

static bool open_segment(Outcomes *self, Fill *fill, Error *error) {
    const Words *takes = &self->takes.list;
    self->start = self->block_end = fill->end / 64 * 64;
    /* A short question does not pay for a whole segment, nor a small step for a new one. */
    const uint64_t wanted = max_u64(fill->goal - self->start, self->start / 16);
    const size_t blocks = min_u64(wanted / BLOCK + 1, SEGMENT_BLOCKS);
    self->end = self->start + blocks * BLOCK;
    memset(self->wins, 0, blocks * BIT_BLOCK_WORDS * sizeof *self->wins);
    self->far_first = words_below(takes, blocks * BLOCK);
    self->far_end = words_below(takes, self->end);
    for (size_t lag = self->far_first; lag < self->far_end; lag += BATCH_LAGS) {
        const size_t lags = min_u64(BATCH_LAGS, self->far_end - lag);
        const size_t tasks = lags < TILE_LAGS / 8 ? 1 : min_u64(workers_count(), blocks);
        Merge merge = {fill,
                       takes->at + lag,
                       lags,
                       self->start,
                       self->wins,
                       blocks,
                       (blocks + tasks - 1) / tasks};
        workers_run(tasks, merge_task, &merge);
        if (!fill_watch(fill, lags * blocks, error)) return false;
    }
    return true;
}

static uint64_t *wins_at(Outcomes *self, uint64_t heap) {
    return self->wins + (heap - self->start) / 64;
}

static void open_block(Outcomes *self, const Fill *fill) {
    const Words *takes = &self->takes.list;
    const uint64_t start = self->block_end;
    self->block_end += BLOCK;
    const size_t count = words_below(takes, self->block_end);
    const size_t near = min_u64(self->far_first, count);
    Merge merge = {fill, takes->at, near, start, wins_at(self, start), 1, 1};
    merge_task(&merge, 0);
    /* The open segment has not had the takes that were listed after it was opened. */
    if (count <= self->far_end) return;
    merge.takes += self->far_end;
    merge.lags = count - self->far_end;
    merge_task(&merge, 0);
}

static void list_near_takes(Outcomes *self) {
    VEC_EACH (take, &self->takes.list) {
        if (*take >= BLOCK) return;
        self->near[*take / 64] |= UINT64_C(1) << *take % 64;
        self->near_words = *take / 64 + 1;
    }
}

/* The heaps from `heap` up to `end` that are finished, as bits of the word that they share. */
static uint64_t finished_bits(const Outcomes *self, const Fill *fill, uint64_t heap, uint64_t end) {
    const uint64_t first_mover = takes_first_mover(&self->takes, fill);
    uint64_t bits = 0;
    for (end = min_u64(end, max_u64(first_mover, fill->tested_end)); heap < end; heap++)
        bits |= (uint64_t)(heap < first_mover || fill_is_terminal(fill, heap)) << heap % 64;
    return bits;
}

/* Fills in the heaps up to `end`, which lie in one word, and marks the later heaps of the block
 * that can move to a losing one. */
static void fill_word(Outcomes *self, Fill *fill, uint64_t end) {
    const uint64_t heap = fill->end;
    uint64_t *wins = wins_at(self, heap);
    const size_t words = min_u64(self->near_words + 1, (self->block_end - heap + 63) / 64);
    const uint64_t heaps = UINT64_MAX >> (64 - (end - heap)) << heap % 64;
    const uint64_t finished = finished_bits(self, fill, heap, end);
    const uint64_t forced = fill->scoring == SCORE_FINISH_LOSES ? 0 : finished;
    const uint64_t nearest = self->near[0];
    uint64_t losing = 0;
    for (uint64_t open = (heaps & ~wins[0] & ~finished) | forced; open;) {
        const uint64_t bit = open & (0 - open);
        losing |= bit;
        open &= ~((nearest * bit & ~forced) | bit);
    }
    for (uint64_t left = losing; left; left &= left - 1) {
        const unsigned shift = (unsigned)__builtin_ctzll(left);
        wins[0] |= nearest << shift;
        for (size_t i = 1; i < words; i++)
            wins[i] |= self->near[i] << shift | self->near[i - 1] >> 1 >> (63 - shift);
    }
    uint8_t *bytes = cells_at(&fill->cells, heap / 64 * 8);
    for (size_t i = 0; i < 8; i++) bytes[i] |= (uint8_t)(losing >> 8 * i);
    fill->end = end;
}

static bool run(void *state, Fill *fill, uint64_t end, Error *error) {
    Outcomes *self = state;
    const uint64_t listed = self->takes.end;
    if (!takes_reach(&self->takes, fill, end, error)) return false;
    if (self->takes.end != listed) {
        list_near_takes(self);
        /* The open block has missed takes if the plugin could not list that far ahead. */
        if (listed < self->block_end || self->takes.end < listed) self->end = 0;
    }
    self->witnesses.classes.of_bits = true;
    while (fill->end < end) {
        const uint64_t before = fill->end;
        if (!witnesses_run(&self->witnesses, &self->takes, fill, end, error)) return false;
        if (fill->end > before) {
            self->end = 0;
            continue;
        }
        if (fill->end >= self->end && !open_segment(self, fill, error)) return false;
        if (fill->end >= self->block_end) {
            open_block(self, fill);
            if (!fill_watch(fill, BLOCK + self->far_first, error)) return false;
        }
        fill_word(self, fill, min_u64(end, (fill->end | 63) + 1));
    }
    return true;
}

static void clear(void *state) {
    Outcomes *self = state;
    VEC_FREE(&self->takes.list);
    witnesses_free(&self->witnesses);
}

static bool suits(Fill *fill, TableContent content) {
    return fill->game->shape.kind == &subtraction_shape && content == TABLE_OUTCOMES;
}

static double heap_steps(const Fill *fill, uint64_t heap) {
    return witnesses_heap_steps(fill, 1 + 0.001 * forecast_takes(fill->game, heap));
}

const Filler outcome_filler = {
    .name = "outcome_bits",
    .description = "a bit for each outcome, on the subtraction kernel",
    .uses_kernel = true,
    .packing = PACK_BITS,
    .trial_end = WITNESSES_TRIAL_END,
    .suits = suits,
    .heap_steps = heap_steps,
    .state_bytes = sizeof(Outcomes),
    .run = run,
    .clear = clear,
};
