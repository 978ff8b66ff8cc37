/* The law of the exponent, which is SubDivvy's theorem: where a move takes a divisor of the heap,
 * the Grundy value of a heap is the exponent of 2 in it.
 *
 * The proof is an induction whose base is a short table. docs/proofs.md gives it in full. The law
 * is no period, so it has an interface of its own and is no Argument. */
#pragma once

#include "game/tally.h"
#include "proof/sequence.h"

/* From the heap `from` on, the value is the exponent plus `plus`. A zeroed law is not proved. */
typedef struct {
    uint64_t from, plus;
    uint64_t checked_to; /* the last heap of the induction's base */
} ExponentLaw;

/* How long a table the argument needs, or 0 if the game's rules do not allow the argument. */
uint64_t exponent_law_table_end(const Game *game);

/* Returns the law that a table of values proves. The table starts at the smallest heap. */
ExponentLaw exponent_law_check(const Game *game, const Sequence *table);

/* The value of a heap, which must be at least `law.from`. */
static inline Value exponent_law_value(ExponentLaw law, uint64_t heap) {
    return (Value)__builtin_ctzll(heap) + law.plus;
}
/* Visits the heaps from `first`, which must be at least `law.from`, up to `end`, as one progression
 * for the odd multiples of each power of 2. */
bool exponent_law_visit(ExponentLaw law, uint64_t first, uint64_t end, ProgressionVisit *visit,
                        void *context, Error *error);

/* Appends the induction in whole sentences. */
void exponent_law_tell(ExponentLaw law, Text *text);
