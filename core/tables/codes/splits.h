/* The nim sums of all ways to split a total into two heaps. */
#pragma once

#include "base/bits.h"
#include "tables/fill.h"

/* Where the heaps lie whose values are not numbers, which the kernels must not XOR. A zeroed
 * NonNumbers has seen no heap. */
typedef struct {
    uint64_t seen;        /* the heaps below this have been looked at */
    uint64_t end;         /* every heap seen from here on has a number as its value */
    uint64_t finished[2]; /* the two smallest parts that are finished, or 0 */
} NonNumbers;

/* Looks at the heaps that have been filled in since the last call. */
void non_numbers_update(NonNumbers *non_numbers, const Fill *fill);

enum { SPLITS_LEAST_BOUND = 128 };

/* Returns a power of two, at least SPLITS_LEAST_BOUND, that is above every value so far and so
 * above every nim sum. */
size_t splits_bound(const Fill *fill);

/* A copy of the table's values in the form that Kernel.gather reads. The copy stops growing once
 * the values pass GATHER_MOST_VALUES. A zeroed SplitValues is empty. */
typedef struct {
    VEC(uint16_t) whole;
    VEC(uint8_t) eighths, remainders;
} SplitValues;

void split_values_update(SplitValues *values, const Fill *fill);
void split_values_free(SplitValues *values);

/* What splits_gather reads. Every member must be up to date with the table. */
typedef struct {
    const Fill *fill;
    const NonNumbers *non_numbers;
    const SplitValues *values;
    size_t wanted; /* as in Gathering */
} SplitSource;

/* For each p from `first` up to `end`, sets the bit of the nim sum of the heaps p and total - p, if
 * both values are numbers. `set` has splits_bound bits. */
void splits_add(const Fill *fill, uint64_t total, uint64_t first, uint64_t end, uint64_t *set);

/* Does as splits_add for all splits into unequal parts of at least `least`, for the
 * GATHER_MOST_TOTALS totals from `total` on. Their sets lie one after another. Any number of
 * threads may call this at once. */
void splits_gather(SplitSource heaps, uint64_t total, uint64_t least, uint64_t *sets);
