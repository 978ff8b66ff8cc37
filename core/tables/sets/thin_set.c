/* The filler for an infinite subtraction set with very few takes, such as the factorials. It packs
 * two values into a byte.
 *
 * Such a game is cheap and its values are small, so memory is what limits it, and no heap can be
 * forgotten. Heaps come in runs. The cells that each long take reaches from a run are unpacked, for
 * the kernel to apply as a lag; the short takes read a window of the last heaps. The filler stops
 * short when a cell outgrows a nibble or the takes become too many. */
#include "tables/forecast.h"
#include "tables/sets/takes.h"

#include <string.h>

enum { RUN = MARK_MOST_BLOCKS * BLOCK_LANES, MOST_TAKES = 64, MOST_SHORT_TAKES = 12 };

typedef struct {
    Takes takes;
    VEC(uint8_t) lags; /* the cells that each long take reaches from the run, RUN of them */
    Words offsets;
    uint64_t sets[RUN];
    uint8_t window[2 * RUN]; /* the cells before the run, and its own */
} ThinSet;

/* Unpacks the RUN nibbles from `first` on into bytes. `first` may lie up to RUN before heap 0,
 * where the margin has cells that no mex counts. */
static void unpack_run(const Cells *cells, int64_t first, uint8_t *restrict to) {
    const uint8_t *restrict from = cells_at(cells, 0) + (first + RUN) / 2 - RUN / 2;
    if (first % 2) {
        for (size_t i = 0; i < RUN / 2; i++) {
            to[2 * i] = from[i] >> 4;
            to[2 * i + 1] = from[i + 1] & NIBBLE_MOST;
        }
        return;
    }
    for (size_t i = 0; i < RUN / 2; i++) {
        to[2 * i] = from[i] & NIBBLE_MOST;
        to[2 * i + 1] = from[i] >> 4;
    }
}

static void apply_long_takes(ThinSet *self, const Fill *fill, size_t first, size_t end) {
    const size_t lags = end - first;
    memset(self->sets, 0, sizeof self->sets);
    if (!lags) return;
    VEC_RESERVE(&self->lags, lags * RUN);
    while (self->offsets.count < lags) {
        const uint64_t offset = self->offsets.count * RUN;
        VEC_PUSH(&self->offsets, offset);
    }
    for (size_t lag = 0; lag < lags; lag++)
        unpack_run(&fill->cells, (int64_t)fill->end - (int64_t)self->takes.list.at[first + lag],
                   self->lags.at + lag * RUN);
    fill->kernel->mark(&(Marking){.cells = self->lags.at + (lags - 1) * RUN,
                                  .width = 1,
                                  .offsets = self->offsets.at,
                                  .lags = lags,
                                  .values = NIBBLE_MOST + 1,
                                  .blocks = MARK_MOST_BLOCKS,
                                  .sets = self->sets,
                                  .stride = BLOCK_LANES});
}

/* Computes `count` cells of the window, or fewer if one is too large, and returns how many. */
SPECIALISED size_t fill_window(ThinSet *self, const Fill *fill, size_t count, size_t short_takes,
                               bool may_finish) {
    const uint64_t *takes = self->takes.list.at;
    const uint64_t first_mover = takes_first_mover(&self->takes, fill);
    const Scoring scoring = fill->scoring;
    for (size_t i = 0; i < count; i++) {
        uint8_t *at = self->window + RUN + i;
        uint64_t options = self->sets[i];
        for (size_t take = short_takes; take-- > 0;) options |= UINT64_C(1) << *(at - takes[take]);
        const uint64_t heap = fill->end + i;
        const bool finished = may_finish && (heap < first_mover || fill_is_terminal(fill, heap));
        const Cell cell = finished ? fill_finished_cell(fill) : cell_after(scoring, options);
        if (cell > NIBBLE_MOST) return i;
        *at = (uint8_t)cell;
    }
    return count;
}

static void pack_window(const ThinSet *self, Fill *fill, size_t count) {
    const uint8_t *restrict from = self->window + RUN;
    uint8_t *restrict to = cells_at(&fill->cells, fill->end / 2);
    uint8_t largest = (uint8_t)fill->largest;
    for (size_t i = 0; i < count; i++) largest = from[i] > largest ? from[i] : largest;
    const size_t odd = count && fill->end % 2;
    if (odd) *to++ |= (uint8_t)(*from++ << 4);
    for (size_t i = 0; i < (count - odd) / 2; i++)
        to[i] = (uint8_t)(from[2 * i] | from[2 * i + 1] << 4);
    if ((count - odd) % 2) to[(count - odd) / 2] = from[count - odd - 1];
    fill->largest = largest;
    fill->end += count;
}

static bool run(void *state, Fill *fill, uint64_t end, Error *error) {
    ThinSet *self = state;
    if (!takes_reach(&self->takes, fill, end, error)) return false;
    while (fill->end < end) {
        const size_t count = min_u64(end - fill->end, RUN);
        const size_t takes = words_below(&self->takes.list, fill->end + count);
        const size_t short_takes = min_u64(words_below(&self->takes.list, RUN), takes);
        if (takes > MOST_TAKES) return true;
        apply_long_takes(self, fill, short_takes, takes);
        unpack_run(&fill->cells, (int64_t)fill->end - RUN, self->window);
        const bool may_finish =
            fill->end < max_u64(fill->tested_end, takes_first_mover(&self->takes, fill));
        const size_t done = may_finish ? fill_window(self, fill, count, short_takes, true)
                                       : fill_window(self, fill, count, short_takes, false);
        pack_window(self, fill, done);
        if (done < count) return true;
    }
    return true;
}

static void clear(void *state) {
    ThinSet *self = state;
    VEC_FREE(&self->takes.list);
    VEC_FREE(&self->lags);
    VEC_FREE(&self->offsets);
}

static bool suits(Fill *fill, TableContent content) {
    (void)content;
    Game *game = fill->game;
    return shape_is_endless_set(&game->shape) && forecast_takes(game, RUN) <= MOST_SHORT_TAKES &&
           forecast_takes(game, UINT32_MAX) <= MOST_TAKES;
}

static double heap_steps(const Fill *fill, uint64_t heap) {
    return 3 + 0.1 * forecast_takes(fill->game, heap);
}

const Filler thin_set_filler = {
    .name = "thin_set",
    .description = "half a byte for each value, on the subtraction kernel",
    .uses_kernel = true,
    .packing = PACK_NIBBLES,
    .suits = suits,
    .heap_steps = heap_steps,
    .state_bytes = sizeof(ThinSet),
    .run = run,
    .clear = clear,
};
