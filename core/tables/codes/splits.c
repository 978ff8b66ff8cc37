#include "tables/codes/splits.h"

void non_numbers_update(NonNumbers *non_numbers, const Fill *fill) {
    if (fill->scoring == SCORE_NORMAL) return;
    for (uint64_t heap = max_u64(non_numbers->seen, fill->game->shape.smallest_part);
         heap < fill->end; heap++) {
        const Cell cell = cells_get(&fill->cells, heap);
        if (cell < CELL_ZERO) non_numbers->end = heap + 1;
        if (cell == CELL_FINISHED && !non_numbers->finished[1])
            non_numbers->finished[non_numbers->finished[0] != 0] = heap;
    }
    non_numbers->seen = fill->end;
}

size_t splits_bound(const Fill *fill) {
    const uint64_t largest = max_u64(cell_value(fill->largest), SPLITS_LEAST_BOUND / 2);
    return (size_t)2 << (63 - __builtin_clzll(largest));
}

void split_values_update(SplitValues *values, const Fill *fill) {
    if (splits_bound(fill) > GATHER_MOST_VALUES) return;
    for (uint64_t heap = values->eighths.count; heap < fill->end; heap++) {
        const Value value = fill_value(fill, heap);
        VEC_PUSH(&values->whole, (uint16_t)value);
        VEC_PUSH(&values->eighths, (uint8_t)(value / 8));
        VEC_PUSH(&values->remainders, (uint8_t)(value % 8));
    }
}

void split_values_free(SplitValues *values) {
    VEC_FREE(&values->whole);
    VEC_FREE(&values->eighths);
    VEC_FREE(&values->remainders);
}

SPECIALISED void add_each(const uint8_t *cells, size_t width, uint64_t total, uint64_t first,
                          uint64_t end, uint64_t *set) {
    for (uint64_t part = first; part < end; part++) {
        const Value low = cell_value(cell_load(cells, width, (ptrdiff_t)part));
        const Value high = cell_value(cell_load(cells, width, (ptrdiff_t)(total - part)));
        if (value_is_number(low) && value_is_number(high)) bits_set(set, low ^ high);
    }
}

void splits_add(const Fill *fill, uint64_t total, uint64_t first, uint64_t end, uint64_t *set) {
    const uint8_t *cells = cells_at(&fill->cells, 0);
    if (fill->cells.width == 1) {
        add_each(cells, 1, total, first, end, set);
    } else {
        add_each(cells, fill->cells.width, total, first, end, set);
    }
}

void splits_gather(SplitSource heaps, uint64_t total, uint64_t least, uint64_t *sets) {
    Gathering job = {.values = heaps.values->whole.at,
                     .eighths = heaps.values->eighths.at,
                     .remainders = heaps.values->remainders.at,
                     .total = total,
                     .totals = GATHER_MOST_TOTALS,
                     .first = max_u64(least, heaps.non_numbers->end),
                     .end = (total + 1) / 2,
                     .bound = splits_bound(heaps.fill),
                     .sets = sets,
                     .wanted = heaps.wanted};
    if (job.first + BLOCK_LANES <= job.end && job.bound <= GATHER_MOST_VALUES) {
        heaps.fill->kernel->gather(&job);
    } else {
        job.first = job.end = least;
    }
    for (size_t i = 0; i < job.totals; i++, sets += job.bound / 64) {
        splits_add(heaps.fill, total + i, least, job.first, sets);
        splits_add(heaps.fill, total + i, job.end, (total + i + 1) / 2, sets);
    }
}
