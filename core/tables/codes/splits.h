/* The values of all ways to split a total into two heaps. */
#pragma once

#include "base/bits.h"
#include "tables/fill.h"

/* Where the parts are whose values are no numbers. A zeroed Blanks has seen no heap. */
typedef struct {
    uint64_t seen;        /* the heaps below this */
    uint64_t end;         /* none is from here on */
    uint64_t finished[2]; /* the smallest that are finished, or 0 */
} Blanks;

void blanks_update(Blanks *blanks, const Fill *fill);

enum { SPLITS_LEAST_BOUND = 128 };

/* A power of two, from that on, that is above every value so far and so above every sum. */
size_t splits_bound(const Fill *fill);

/* The values in the form that Kernel.gather reads, for as long as they fit. A zeroed one is empty.
 */
typedef struct {
    VEC(uint16_t) whole;
    VEC(uint8_t) eighths, remainders;
} SplitValues;

void split_values_update(SplitValues *values, const Fill *fill);
void split_values_free(SplitValues *values);

/* What splits_gather reads, all up to date. */
typedef struct {
    const Fill *fill;
    const Blanks *blanks;
    const SplitValues *values;
    size_t wanted; /* as in Gathering */
} Filled;

/* Sets the bit of each sum of the heaps p and total - p, for p from `first` up to `end`, that is a
 * number. `set` has splits_bound bits. */
void splits_add(const Fill *fill, uint64_t total, uint64_t first, uint64_t end, uint64_t *set);

/* The same for all splits into unequal parts of at least `least`, for GATHER_MOST_TOTALS totals
 * from `total` on, whose sets lie one after another. Any number of threads may call this at once.
 */
void splits_gather(Filled heaps, uint64_t total, uint64_t least, uint64_t *sets);
