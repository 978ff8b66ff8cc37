/* Kernel.mark on vectors.
 *
 * The sets of the lanes are kept transposed, in planes: a plane has a byte for each lane, and that
 * byte has a bit for each of 8 values. A group is a pair of planes, and so covers 16 values. A byte
 * shuffle turns the low 4 bits of a cell into its bit in such a pair, and the high 4 bits choose
 * the group that gets it. HELD_LAGS lags stay in registers while the loop goes through the
 * groups. */
#pragma once

#include "tables/kernels/vector.h"

enum {
    /* Wide cells are narrowed to bytes for one pass over the groups, with those that are too small
     * in group 0 and those that are too large in group 15. */
    PASS_GROUPS = 14,
    /* How many lags are applied to all blocks before the next ones, so that their cells stay in the
     * cache. */
    TILE_LAGS = 64,
    SMALL_TILE_LAGS = 512,
    PREFETCH_LAGS = 16,
};

/* Some lags, a multiple of HELD_LAGS, over one vector of lanes. */
typedef struct {
    const uint8_t *cells;
    const uint64_t *offsets;
    const uint32_t *keys;
    size_t lags;
    size_t lags_to_prefetch; /* counts the lags of later tiles too */
} Tile;

/* Returns the shuffle indices for a lag. With keys, a sum from 16 on gets the top bit, for which a
 * shuffle gives 0. */
LANES_INLINE Lanes small_values(const Tile *tile, size_t lag, bool keyed) {
    const Lanes cells = lanes_load(tile->cells - tile->offsets[lag]);
    if (!keyed) return cells;
    return lanes_add_capped(lanes_xor(cells, lanes_repeat(tile->keys[lag])),
                            lanes_repeat(kernel_key(0x70, 1)));
}

/* Applies a tile where there are at most 16 values. A lag then costs one load, and a shuffle and an
 * OR for each of the `count` planes. */
LANES_INLINE void mark_small(const Tile *tile, Lanes *planes, size_t count, bool keyed) {
    Lanes sets[2] = {planes[0], planes[1]};
#pragma GCC unroll 2
    for (size_t lag = 0; lag < tile->lags; lag += 2) {
        const Lanes one = small_values(tile, lag, keyed);
        const Lanes other = small_values(tile, lag + 1, keyed);
        for (size_t i = 0; i < count; i++)
            sets[i] = lanes_or(sets[i], lanes_or(lanes_shuffle(bit_table(i), one),
                                                 lanes_shuffle(bit_table(i), other)));
    }
    for (size_t i = 0; i < count; i++) planes[i] = sets[i];
}

LANES_INLINE Lanes lag_values(const Tile *tile, size_t lag, size_t width, Lanes base) {
    const uint8_t *from = tile->cells - tile->offsets[lag] * width;
    const Lanes key = lanes_repeat(tile->keys[lag]);
    const Lanes values = lanes_xor(lanes_load(from), key);
    if (width == 1) return values;
    const Lanes more = lanes_xor(lanes_load(from + LANE_BYTES), key);
    return lanes_pack(lanes_subtract(values, base, 2), lanes_subtract(more, base, 2));
}

/* Applies HELD_LAGS lags from `lag` on to the groups from `first` up to `end`. */
LANES_INLINE void mark_lags(const Tile *tile, size_t lag, size_t width, Lanes *planes, size_t first,
                            size_t end) {
    const size_t skipped = width == 1 ? 0 : first - 1;
    const Lanes base = lanes_repeat(kernel_key((uint16_t)(16 * skipped), 2));
    Lanes low[HELD_LAGS];
    Lanes high[HELD_LAGS];
    Lanes groups[HELD_LAGS];
#pragma GCC unroll 8
    for (size_t i = 0; i < HELD_LAGS; i++) {
        const Lanes values = lag_values(tile, lag + i, width, base);
        const Lanes within = lanes_and(values, lanes_repeat(kernel_key(15, 1)));
        low[i] = lanes_shuffle(bit_table(0), within);
        high[i] = lanes_shuffle(bit_table(1), within);
        groups[i] = lanes_group(values);
    }
#pragma GCC unroll 1
    for (size_t group = first; group < end; group++) {
        Lanes sets[] = {planes[2 * group], planes[2 * group + 1]};
#pragma GCC unroll 8
        for (size_t i = 0; i < HELD_LAGS; i++) {
            const Lanes chosen = lanes_in_group(groups[i], group - skipped);
            sets[0] = lanes_or_both(sets[0], low[i], chosen);
            sets[1] = lanes_or_both(sets[1], high[i], chosen);
        }
        planes[2 * group] = sets[0];
        planes[2 * group + 1] = sets[1];
    }
}

LANES_INLINE void mark_groups(Tile tile, size_t width, Lanes *planes, size_t groups) {
    const size_t pass = width == 1 ? groups : PASS_GROUPS;
    for (size_t lag = 0; lag < tile.lags; lag += HELD_LAGS) {
        /* The cells of the lags lie far apart, in an order that the processor cannot foresee. */
        if (lag + PREFETCH_LAGS + HELD_LAGS <= tile.lags_to_prefetch)
            for (size_t i = PREFETCH_LAGS; i < PREFETCH_LAGS + HELD_LAGS; i++)
                for (size_t byte = 63; byte < width * LANE_BYTES + 63; byte += 64)
                    __builtin_prefetch(tile.cells - tile.offsets[lag + i] * width + byte);
        for (size_t first = 0; first < groups; first += pass)
            mark_lags(&tile, lag, width, planes, first,
                      first + pass < groups ? first + pass : groups);
    }
}

static bool has_small_cells(const Marking *marking) {
    return marking->width == 1 && marking->values <= 16;
}

/* Applies a tile to every vector of lanes, each of which has two planes for each group. */
LANES_FUNCTION void mark_tile(const Marking *marking, Tile tile, Lanes *planes) {
    const size_t groups = (marking->values + 15) / 16;
    for (size_t lane = 0; lane < marking->blocks * BLOCK_LANES; lane += LANE_BYTES) {
        if (has_small_cells(marking) && marking->keys) {
            mark_small(&tile, planes, 2, true);
        } else if (has_small_cells(marking)) {
            marking->values <= 8 ? mark_small(&tile, planes, 1, false)
                                 : mark_small(&tile, planes, 2, false);
        } else {
            marking->width == 1 ? mark_groups(tile, 1, planes, groups)
                                : mark_groups(tile, 2, planes, groups);
        }
        tile.cells += LANE_BYTES * marking->width;
        planes += 2 * groups;
    }
}

LANES_INLINE void mark_tiles(const Marking *marking, Lanes *planes) {
    static const uint32_t no_keys[TILE_LAGS] = {0};
    const size_t most = has_small_cells(marking) ? SMALL_TILE_LAGS : TILE_LAGS;
    const size_t end = marking->lags - marking->lags % HELD_LAGS;
    /* Lags with keys are mostly small heaps, so the cells that they read are in the cache
     * anyway. */
    const bool prefetched = !marking->keys;
    for (size_t lag = 0; lag < end; lag += most) {
        const Tile tile = {
            marking->cells, marking->offsets + lag, marking->keys ? marking->keys + lag : no_keys,
            end - lag < most ? end - lag : most, prefetched ? marking->lags - lag : 0};
        mark_tile(marking, tile, planes);
    }
    if (end == marking->lags) return;
    /* The last lags are padded to HELD_LAGS by repeating one, which does no harm. */
    uint64_t offsets[HELD_LAGS];
    uint32_t keys[HELD_LAGS];
    for (size_t i = 0; i < HELD_LAGS; i++) {
        const size_t lag = end + i < marking->lags ? end + i : end;
        offsets[i] = marking->offsets[lag];
        keys[i] = marking->keys ? marking->keys[lag] : 0;
    }
    mark_tile(marking, (Tile){marking->cells, offsets, keys, HELD_LAGS, HELD_LAGS}, planes);
}

/* Turns `count` planes into words, and ORs them into the sets of one vector of lanes. */
LANES_INLINE void add_planes(const Lanes *planes, size_t count, size_t width, uint64_t *sets) {
    enum { EIGHTS = LANE_BYTES / 8 };
    for (size_t first = 0; first < count; first += 8, sets += BLOCK_LANES) {
        Lanes words[8];
        for (size_t i = 0; i < 8; i++) words[i] = lanes_repeat(0);
        for (size_t plane = first + 8 < count ? first + 8 : count; plane-- > first;) {
            const uint8_t *bytes = (const uint8_t *)&planes[plane];
#pragma GCC unroll 8
            for (size_t i = 0; i < 8; i++) {
                /* lanes_pack interleaves its two halves, eight lanes at a time. */
                const size_t lane = i * EIGHTS;
                const size_t packed = lane / 8 % (EIGHTS / 2) * 16 + lane / (LANE_BYTES / 2) * 8;
                words[i] =
                    lanes_push_bytes(words[i], bytes + (width == 1 ? lane : packed + lane % 8));
            }
        }
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            lanes_store(sets + i * EIGHTS, lanes_or(lanes_load(sets + i * EIGHTS), words[i]));
    }
}

LANES_FUNCTION void vector_mark(const Marking *marking) {
    Lanes planes[MARK_MOST_BLOCKS * BLOCK_LANES / LANE_BYTES * MARK_MOST_VALUES / 8];
    const size_t count = (marking->values + 15) / 16 * 2;
    const size_t lanes = marking->blocks * BLOCK_LANES;
    __builtin_memset(planes, 0, count * lanes);
    mark_tiles(marking, planes);
    for (size_t lane = 0; lane < lanes; lane += LANE_BYTES) {
        const Lanes *own = planes + lane / LANE_BYTES * count;
        uint64_t *sets = marking->sets + lane / BLOCK_LANES * marking->stride + lane % BLOCK_LANES;
        marking->width == 1 ? add_planes(own, count, 1, sets) : add_planes(own, count, 2, sets);
    }
}
