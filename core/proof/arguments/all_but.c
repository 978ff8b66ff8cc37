/* Arithmetic periodicity of all-but subtraction games. Let a be the largest take that is not
 * allowed. Every heap more than a below n is then an option of n. So the set of those heaps'
 * values, with the last a values, is a state that decides all later values. If that state is what
 * it was a period ago, but raised by the saltus, then so is everything after it. */
#include "proof/argument.h"

#include <inttypes.h>

static bool suits(const ProofFacts *facts) {
    const Shape *shape = facts->shape;
    return shape->kind == &all_but_shape;
}

static ClaimSearch where_to_seek(const ProofFacts *facts, uint64_t count) {
    (void)facts;
    return (ClaimSearch){count / 2, count};
}

/* Returns a flag for each number that is `by` more than the value of a heap below `end`. No value
 * is larger than its heap. */
static bool *values_below(const Sequence *table, uint64_t end, uint64_t by) {
    bool *seen = NEW_ARRAY(bool, table->end + by + 1);
    for (Cursor cursor = {.sequence = table, .next = end}; cursor.next > table->first;) {
        const Value value = cursor_back(&cursor);
        if (value <= table->end) seen[value + by] = true;
    }
    return seen;
}

static bool holds(Proof *claim, const ProofFacts *facts, const Sequence *table) {
    const Periodicity periodicity = claim->periodicity;
    const uint64_t a = facts_largest_take(facts);
    const uint64_t n = table->end - periodicity.period;
    if (table->outcomes || n <= periodicity.preperiod + a || n < facts->terminal_end ||
        periodicity.saltus > periodicity.period)
        return false;
    claim->from = n - a;
    claim->to = n;
    claim->take = a;
    /* The smallest heap is finished, and from n on it is always an option. */
    if (table->scoring == SCORE_FINISH_WINS)
        return sequence_at(table, n) == VALUE_WINS_AT_ONCE && periodicity.saltus == 0;
    bool *then = values_below(table, n - a, periodicity.saltus);
    bool *now = values_below(table, table->end - a, 0);
    bool same = true;
    for (uint64_t value = 0; value <= table->end; value++)
        same &= now[value] == (value < periodicity.saltus || then[value]);
    memory_free(then);
    memory_free(now);
    return same;
}

static void name(const Proof *proof, Text *text) {
    (void)proof;
    text_add(text, "by the recurring state of an all-but set");
}

static void tell(ProofContext context, Text *text) {
    tell_what_repeats(context, text);
    text_format(text,
                "Every take above %" PRIu64 " is legal, and the set of values that such takes "
                "reach has moved on by the saltus too. That state decides all later heaps, so it "
                "recurs for ever.",
                context.proof->take);
}

const Argument all_but_argument = {
    .suits = suits,
    .allows_saltus = true,
    .needs_only_length = true,
    .where_to_seek = where_to_seek,
    .holds = holds,
    .name = name,
    .tell = tell,
};
