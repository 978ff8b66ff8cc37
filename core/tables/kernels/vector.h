/* What the parts of the vector kernel share. A lanes_*.h is included first. */
#pragma once

#include "base/numbers.h"
#include "tables/cells.h"
#include "tables/kernels/kernel.h"

/* Shuffling this gives bit i for the index i + 8 * half, and else 0. */
LANES_INLINE Lanes bit_table(size_t half) {
    static const uint8_t bits[24] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128};
    return lanes_table(bits + 8 - 8 * half);
}

/* The cells of the larger parts, for the smaller parts from `part` on. */
LANES_INLINE Lanes other_parts(const uint8_t *cells, size_t width, uint64_t total, uint64_t part) {
    return lanes_reverse(lanes_load(cells + (total - part + 1) * width - LANE_BYTES), width);
}
