#include "proof/checker.h"

extern const Argument window_argument, classes_argument, all_but_argument, divisor_argument,
    guy_smith_argument, stride_argument, saltus_argument;

static const Argument *const ARGUMENTS[] = {
    &stride_argument,  &saltus_argument,  &window_argument,    &classes_argument,
    &all_but_argument, &divisor_argument, &guy_smith_argument,
};

const Argument *argument_for(const ProofFacts *facts, bool has_saltus) {
    for (size_t i = 0; i < COUNT_OF(ARGUMENTS); i++)
        if ((has_saltus ? ARGUMENTS[i]->allows_saltus : !ARGUMENTS[i]->needs_saltus) &&
            ARGUMENTS[i]->suits(facts))
            return ARGUMENTS[i];
    return NULL;
}

static bool holds_in_table(Periodicity claim, const Sequence *table) {
    return claim.period > 0 && claim.preperiod >= table->first && claim.preperiod < table->end &&
           claim.period < table->end - claim.preperiod &&
           sequence_at(table, table->end - 1) != VALUE_NONE &&
           sequence_repeats_from(table, claim.period, claim.saltus) <= claim.preperiod;
}

Proof proof_check(Periodicity claim, const ProofFacts *facts, const Sequence *table) {
    const Argument *argument = argument_for(facts, claim.saltus != 0);
    Proof proof = {.argument = argument, .periodicity = claim};
    const bool proved = argument && !(argument->obstacle && argument->obstacle(facts->shape)) &&
                        facts->terminal_end <= table->end && holds_in_table(claim, table) &&
                        argument->holds(&proof, facts, table) &&
                        proof.to <= table->end - claim.period;
    return proved ? proof : (Proof){0};
}

/* The terms repeat with the proved period, so a claim that holds through one such period holds for
 * ever. */
bool proof_check_following(Periodicity claim, const Proof *of_values, uint64_t from,
                           const Sequence *terms) {
    return of_values->argument && claim.saltus == 0 && holds_in_table(claim, terms) &&
           max_u64(claim.preperiod, from) + of_values->periodicity.period + claim.period <=
               terms->end;
}

/* One period after the preperiod, a saltus has made every number positive. */
bool proof_check_outcomes(Periodicity claim, const Proof *of_values, const Sequence *outcomes) {
    const Periodicity values = of_values->periodicity;
    return outcomes->outcomes &&
           proof_check_following(claim, of_values, values.preperiod + values.period, outcomes);
}

/* Verification reads no more of a heap than the values of its options. */
Proof proof_check_quotient(const Proof *of_values) {
    Proof proof = *of_values;
    if (!proof.argument || !proof.argument->compares_options) return (Proof){0};
    proof.of_quotient = true;
    return proof;
}
