#include "tables/dense/sums.h"

#include <string.h>

enum { SUMS_AT_ONCE = 2048, MASKED_VALUES = 64 };

SPECIALISED void add_spaced(uint8_t *restrict sums, const uint8_t *cells, ptrdiff_t step,
                            ptrdiff_t count) {
    for (ptrdiff_t i = 0; i < count; i++) sums[i] ^= (uint8_t)(cells[i * step] - CELL_ZERO);
}

/* With a constant step the loop becomes vector code. */
SPECIALISED void add_part(uint8_t *sums, const uint8_t *cells, ptrdiff_t step, ptrdiff_t count) {
    switch (step) {
    case -1: add_spaced(sums, cells, -1, count); break;
    case 0: add_spaced(sums, cells, 0, count); break;
    case 1: add_spaced(sums, cells, 1, count); break;
    case 2: add_spaced(sums, cells, 2, count); break;
    case 3: add_spaced(sums, cells, 3, count); break;
    case 4: add_spaced(sums, cells, 4, count); break;
    default: add_spaced(sums, cells, step, count); break;
    }
}

/* The order of the options does not matter, so a segment is walked in the direction in which its
 * widest step is positive. */
static bool is_better_reversed(Segment segment) {
    int64_t widest = 0;
    for (size_t part = 0; part < segment.parts; part++)
        if (magnitude(segment.step[part]) > magnitude(widest)) widest = segment.step[part];
    return widest < 0;
}

/* Returns a word with a bit for each nim sum. All cells must be bytes that hold numbers below
 * MASKED_VALUES. */
SPECIALISED uint64_t mask_sums(const Fill *fill, Segment segment) {
    const bool reversed = is_better_reversed(segment);
    uint8_t sums[SUMS_AT_ONCE];
    uint32_t narrow = 0;
    uint64_t mask = 0;
    for (uint64_t done = 0; done < segment.length; done += SUMS_AT_ONCE) {
        const size_t count = min_u64(segment.length - done, SUMS_AT_ONCE);
        const int64_t start = (int64_t)(reversed ? done + count - 1 : done);
        memset(sums, 0, count);
        for (size_t part = 0; part < segment.parts; part++) {
            const int64_t step = segment.step[part];
            add_part(sums, cells_at(&fill->cells, (uint64_t)(segment.first[part] + start * step)),
                     reversed ? -step : step, (ptrdiff_t)count);
        }
        if (fill->largest < CELL_ZERO + 32) {
            for (size_t i = 0; i < count; i++) narrow |= UINT32_C(1) << sums[i];
        } else {
            for (size_t i = 0; i < count; i++) mask |= UINT64_C(1) << sums[i];
        }
    }
    return mask | narrow;
}

WITH_AVX2 static uint64_t mask_sums_with_avx2(const Fill *fill, Segment segment) {
    return mask_sums(fill, segment);
}

SPECIALISED void add_pairs(MexSet seen, const Fill *fill, Segment segment, size_t width) {
    const uint8_t *one = cells_at(&fill->cells, (uint64_t)segment.first[0]);
    const uint8_t *other = cells_at(&fill->cells, (uint64_t)segment.first[1]);
    const ptrdiff_t steps[] = {segment.step[0], segment.step[1]};
#pragma GCC unroll 4
    for (ptrdiff_t i = 0; i < (ptrdiff_t)segment.length; i++)
        mex_set_add(&seen, cell_value(cell_load(one, width, i * steps[0])) ^
                               cell_value(cell_load(other, width, i * steps[1])));
}

static void add_any_sums(MexSet *seen, const Fill *fill, Segment segment) {
    for (int64_t i = 0; i < (int64_t)segment.length; i++) {
        Value sum = 0;
        for (size_t part = 0; part < segment.parts; part++) {
            const int64_t heap = segment.first[part] + i * segment.step[part];
            sum = value_add(sum, fill_value(fill, (uint64_t)heap));
        }
        mex_set_add(seen, sum);
    }
}

uint64_t add_segment_sums(MexSet *seen, const Fill *fill, Segment segment) {
    const bool all_numbers = fill->scoring == SCORE_NORMAL;
    const size_t width = fill->cells.width;
    const uint64_t reads = segment.length * segment.parts;
    if (all_numbers && width == 1 && fill->largest < CELL_ZERO + MASKED_VALUES) {
        for (uint64_t mask = machine_has_avx2() ? mask_sums_with_avx2(fill, segment)
                                                : mask_sums(fill, segment);
             mask; mask &= mask - 1)
            mex_set_add(seen, (Value)__builtin_ctzll(mask));
        return reads / 8;
    }
    if (!all_numbers || segment.parts != 2 || width > 2) {
        add_any_sums(seen, fill, segment);
        return 2 * reads;
    }
    width == 1 ? add_pairs(*seen, fill, segment, 1) : add_pairs(*seen, fill, segment, 2);
    return reads / 2;
}
