/* Sets of values as bits, to which a part is added. */
#pragma once

#include "game/value.h"

/* For each value v in `from`, adds v XOR `part` to `to`. Each may be several sets in a row, whose
 * size is a power of two above `part`. They do not overlap. `words` may leave out fours at the end
 * of `from`. */
void sets_add_xored(uint64_t *to, const uint64_t *from, size_t words, Value part);
