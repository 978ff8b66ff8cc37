/* The argument of window.c, for bounded takes that depend on the heap only through its remainder
 * modulo some number (see game_stride). The window must then repeat after a common multiple of that
 * modulus and the period. */
#include "proof/argument.h"

#include <inttypes.h>

static bool suits(const ProofFacts *facts) {
    return facts->stride.modulus != 0;
}

static ClaimSearch where_to_seek(const ProofFacts *facts, uint64_t count) {
    (void)facts;
    return (ClaimSearch){count / 2, count};
}

static bool holds(Proof *claim, const ProofFacts *facts, const Sequence *table) {
    const Stride stride = facts->stride;
    const uint64_t period = claim->periodicity.period;
    const uint64_t common = period / gcd(period, stride.modulus) * stride.modulus;
    (void)table;
    claim->take = stride.reach;
    claim->modulus = stride.modulus;
    claim->from = claim->periodicity.preperiod;
    claim->to = max_u64(claim->from + max_u64(stride.reach, 1), stride.from) + common - period;
    return true;
}

static void name(const Proof *proof, Text *text) {
    (void)proof;
    text_add(text, "by the window of bounded takes");
}

static void tell(ProofContext context, Text *text) {
    tell_what_repeats(context, text);
    text_add(text, "All larger heaps");
    if (context.proof->modulus > 1)
        text_format(text, " of one class modulo %" PRIu64, context.proof->modulus);
    text_format(text,
                " have the same takes, and none is above %" PRIu64 ". So that many heaps in a row "
                "decide the next, and having repeated once they repeat for ever.",
                context.proof->take);
}

const Argument stride_argument = {
    .suits = suits,
    .needs_only_length = true,
    .where_to_seek = where_to_seek,
    .holds = holds,
    .name = name,
    .tell = tell,
};
