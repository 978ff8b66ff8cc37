/* Induction modulo the period (induction.h) for an endless subtraction set. The takes that the
 * table lists give the sure options, and the residue classes in which any take can lie give the
 * possible options. */
#include "proof/induction.h"

#include <inttypes.h>

static bool suits(const ProofFacts *facts) {
    const Shape *shape = facts->shape;
    return shape_is_endless_set(shape);
}

/* The smallest take in each class that every heap past the table can make without landing in the
 * preperiod, ascending. */
static Words sure_takes(Periodicity claim, const ProofFacts *facts, const Sequence *table) {
    Words takes = {0};
    bool *seen = NEW_ARRAY(bool, claim.period);
    VEC_EACH (take, facts->takes) {
        if (*take > table->end - claim.preperiod || seen[*take % claim.period]) continue;
        seen[*take % claim.period] = true;
        VEC_PUSH(&takes, *take);
    }
    memory_free(seen);
    return takes;
}

/* A bit for each remainder of a take that would lead from a class to one with the same value, or
 * from P to P. */
static uint64_t barred_classes(const Induction *induction, uint64_t m) {
    const Value *values = induction->values;
    uint64_t barred = 0;
    for (uint64_t r = 0; m < 64 && r < m; r++)
        for (uint64_t c = 0; c < m; c++)
            if (values[r] == values[(r + m - c) % m] &&
                (induction->table->outcomes ? values[r] == 0 : value_is_number(values[r])))
                barred |= small_bit(c);
    return barred;
}

static bool holds(Proof *claim, const ProofFacts *facts, const Sequence *table) {
    const Periodicity periodicity = claim->periodicity;
    const uint64_t m = periodicity.period;
    const uint64_t most_work = (uint64_t)LONGEST_INDUCTION_PERIOD * LONGEST_INDUCTION_PERIOD;
    if (!facts->classes || m > LONGEST_INDUCTION_PERIOD || periodicity.preperiod > most_work / m)
        return false;
    Induction induction = induction_start(periodicity, table);
    const Value *values = induction.values;
    Words takes = sure_takes(periodicity, facts, table);
    for (uint64_t r = 0; r < m && !induction.broken; r++) {
        induction_begin_class(&induction, r);
        VEC_EACH (take, &takes)
            induction_add_sure(&induction, values[(r + m - *take % m) % m], *take);
        for (uint64_t c = 0; c < m; c++)
            if (facts->classes[c]) induction_add_possible(&induction, values[(r + m - c) % m]);
        for (Cursor early = {.sequence = table, .next = periodicity.preperiod};
             early.next > table->first;) {
            const Value option = cursor_back(&early);
            if (facts->classes[(r + m - early.next % m) % m])
                induction_add_possible(&induction, option);
        }
        induction_end_class(&induction);
    }
    claim->barred_classes = barred_classes(&induction, m);
    VEC_FREE(&takes);
    return induction_conclude(&induction, claim);
}

static void tell(ProofContext context, Text *text) {
    const Periodicity periodicity = context.proof->periodicity;
    const uint64_t barred = context.proof->barred_classes;
    const char *kept = induction_ruled_out(context);
    induction_tell(context, text);
    if (!barred) {
        text_format(text, "Of the remainders modulo %" PRIu64 " that a %s can have, none %s",
                    periodicity.period, context.take_name, kept);
    } else if (barred == 1) {
        text_format(text, "But no %s is a multiple of %" PRIu64 ", so no move %s",
                    context.take_name, periodicity.period, kept);
    } else {
        text_format(text, "But no %s has the remainder ", context.take_name);
        tell_numbers(barred, "or", text);
        text_format(text, " modulo %" PRIu64 ", so no move %s", periodicity.period, kept);
    }
    if (periodicity.preperiod > context.first)
        text_format(text, "; the remainders rule that out for the heaps below %" PRIu64 " too",
                    periodicity.preperiod);
    text_add(text, ".");
}

const Argument classes_argument = {
    .suits = suits,
    .where_to_seek = induction_where_to_seek,
    .holds = holds,
    .name = induction_name,
    .tell = tell,
};
