/* The vector kernel, written once over the operations of a lanes_*.h, which is included first. */
#pragma once

#include "tables/kernels/vector_gather.h"
#include "tables/kernels/vector_mark.h"

/* Returns a vector that is 0 in the lanes of those parts, from `part` on, whose splits have the
 * value sought. */
LANES_INLINE Lanes misses_from(const PairSearch *search, uint64_t part, size_t width) {
    const Lanes zero = lanes_repeat(kernel_key(CELL_ZERO, width));
    const Lanes low = lanes_load(search->cells + part * width);
    const Lanes high = other_parts(search->cells, width, search->total, part);
    const Lanes sums =
        lanes_xor(lanes_subtract(low, zero, width), lanes_subtract(high, zero, width));
    return lanes_xor(sums, lanes_repeat(kernel_key(search->value, width)));
}

LANES_INLINE uint64_t find_in(const PairSearch *search, size_t width) {
    uint64_t part = search->first;
    /* Wide cells are passed over two vectors at a time. Packing keeps every 0 but moves it, and
     * makes one of a cell that is no number, so the second loop decides. */
    for (; width == 2 && part + LANE_BYTES <= search->end; part += LANE_BYTES) {
        const Lanes misses =
            lanes_pack(misses_from(search, part, 2), misses_from(search, part + LANE_BYTES / 2, 2));
        if (lanes_equal(misses, lanes_repeat(0), 1)) break;
    }
    for (; part < search->end; part += LANE_BYTES / width) {
        const uint64_t equal =
            lanes_equal(misses_from(search, part, width), lanes_repeat(0), width);
        if (!equal) continue;
        const uint64_t found = part + (uint64_t)__builtin_ctzll(equal);
        return found < search->end ? found : search->end;
    }
    return search->end;
}

LANES_FUNCTION uint64_t vector_find(const PairSearch *search) {
    return search->width == 1 ? find_in(search, 1) : find_in(search, 2);
}

LANES_FUNCTION void vector_merge(const uint8_t *bits, const uint64_t *offsets, size_t lags,
                                 unsigned shift, uint64_t *words) {
    enum { VECTORS = 8 * (BIT_BLOCK_WORDS + 1) / LANE_BYTES };
    Lanes sums[VECTORS];
    for (size_t i = 0; i < VECTORS; i++) sums[i] = lanes_repeat(0);
    for (size_t lag = 0; lag < lags; lag++) {
        const uint8_t *from = bits - 8 - offsets[lag];
#pragma GCC unroll 8
        for (size_t i = 0; i < VECTORS; i++)
            sums[i] = lanes_or(sums[i], lanes_load(from + i * LANE_BYTES));
    }
    uint64_t merged[BIT_BLOCK_WORDS + 1];
#pragma GCC unroll 8
    for (size_t i = 0; i < VECTORS; i++) lanes_store(merged + i * LANE_BYTES / 8, sums[i]);
    merge_shifted(merged, shift, words);
}

LANES_FUNCTION size_t vector_seek(const uint8_t *cells, const uint64_t *offsets, size_t lags,
                                  uint8_t cell, uint64_t *wanted) {
    const Lanes sought = lanes_repeat(kernel_key(cell, 1));
    uint64_t left = *wanted;
    size_t lag = 0;
    for (; left && lag < lags; lag++)
        for (size_t lane = 0; lane < BLOCK_LANES; lane += LANE_BYTES)
            left &= ~(lanes_equal(lanes_load(cells - offsets[lag] + lane), sought, 1) << lane);
    *wanted = left;
    return lag;
}

#define VECTOR_KERNEL(name, gather)                                                                \
    { name, vector_mark, vector_find, gather, vector_merge, vector_seek }
