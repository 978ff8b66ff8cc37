/* Sets of values as bits, to which a part is added. */
#pragma once

#include "game/value.h"

/* For each value v in `from`, adds v XOR `part` to `to`. Each may be several sets in a row, whose
 * size is a power of two above `part`. They do not overlap. `words` may leave out fours at the end
 * of `from`. */
void sets_add_xored(uint64_t *to, const uint64_t *from, size_t words, Value part);

/* Sets side by side, in whole vectors of 4 words. Set i has the words from starts[i] up to
 * starts[i + 1]. */
typedef struct {
    const uint64_t *words, *starts;
    size_t count;
} SetRun;

/* The same for each set of a run, and the part 64 * `far`, which only moves whole words. The sets
 * of `to` lie `stride` words apart. */
void sets_add_moved(uint64_t *to, size_t stride, const SetRun *from, size_t far);
