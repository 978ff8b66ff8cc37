/* Induction modulo the period m (induction.h) for subtracting a divisor. Take a heap n in the class
 * r. A common divisor of r and m divides every such heap, and so gives a sure option. Any divisor d
 * has d e = n (mod m) for some e, so it is a possible take only if gcd(d, m) divides r. No proper
 * divisor takes more than half, so the options stay past the preperiod. */
#include "proof/induction.h"

#include <inttypes.h>

static bool suits(const ProofFacts *facts) {
    const Shape *shape = facts->shape;
    return shape->kind == &divisor_shape;
}

static bool holds(Proof *claim, const ProofFacts *facts, const Sequence *table) {
    const uint64_t m = claim->periodicity.period;
    if (m > LONGEST_INDUCTION_PERIOD || table->end / 2 < max_u64(claim->periodicity.preperiod, m))
        return false;
    Induction induction = induction_start(claim->periodicity, table);
    claim->takes_all = facts->shape->flags & GAMESOLVE_TAKE_ALL && table->first == 0;
    const uint64_t least = facts->shape->flags & GAMESOLVE_TAKE_ONE ? 1 : 2;
    for (uint64_t r = 0; r < m && !induction.broken; r++) {
        induction_begin_class(&induction, r);
        if (claim->takes_all) {
            induction_add_sure(&induction, sequence_at(table, 0), 0);
            induction_add_possible(&induction, sequence_at(table, 0));
        }
        for (uint64_t d = 1; d <= m; d++) {
            const Value option = induction.values[(r + m - d) % m];
            if (d >= least && m % d == 0 && r % d == 0) induction_add_sure(&induction, option, d);
            if (r % gcd(d, m) == 0) induction_add_possible(&induction, option);
        }
        induction_end_class(&induction);
    }
    return induction_conclude(&induction, claim);
}

static void tell(ProofContext context, Text *text) {
    const uint64_t m = context.proof->periodicity.period;
    induction_tell(context, text);
    text_add(text, "No proper divisor d takes more than half");
    if (m == 2) text_add(text, ", and an odd n has only odd ones");
    if (m > 2) text_format(text, ", and gcd(d, %" PRIu64 ") divides n", m);
    text_format(text, ", so none %s.", induction_ruled_out(context));
    if (context.proof->takes_all)
        text_add(text, " Nor does taking the whole heap, which leaves 0.");
}

const Argument divisor_argument = {
    .suits = suits,
    .where_to_seek = induction_where_to_seek,
    .holds = holds,
    .name = induction_name,
    .tell = tell,
};
