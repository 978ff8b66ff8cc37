#include "analysis/period/words.h"

#include <inttypes.h>

enum { LISTED = 40 };

static void add_cycle(const Period *period, Text *text) {
    if (!period->cycle.count || period->of != OF_GRUNDY) return;
    text_add(text, " One period is:");
    VEC_EACH (value, &period->cycle) {
        text_add(text, value_is_number(*value) ? " " : " (none)");
        if (value_is_number(*value)) text_add_number(text, *value);
    }
    text_add(text, ".");
}

void period_state(const Period *period, Text *text) {
    const Periodicity periodicity = period->periodicity;
    const char *subject = period->of == OF_GRUNDY ? "The Grundy values" : "The outcomes";
    if (period->status == PERIOD_NONE) {
        text_format(text, "%s show no period up to %s = %" PRIu64 ".", subject, period->variable,
                    period->checked_to);
        return;
    }
    text_format(text, "%s have period %" PRIu64, subject, periodicity.period);
    if (periodicity.saltus) text_format(text, " with saltus %" PRIu64, periodicity.saltus);
    text_format(text, " from %s = %" PRIu64 " on", period->variable, periodicity.preperiod);
    if (period->status == PERIOD_PROVED) {
        text_add(text, " (proved).");
    } else {
        text_format(text, " (observed up to %s = %" PRIu64 ", not proved).", period->variable,
                    period->checked_to);
    }
    add_cycle(period, text);
}

static void add_list(const char *variable, const Words *numbers, Text *text) {
    if (numbers->count) text_format(text, "%s = ", variable);
    for (size_t i = 0; i < numbers->count && i < LISTED; i++)
        text_format(text, "%s%" PRIu64, i ? ", " : "", numbers->at[i]);
    if (numbers->count > LISTED)
        text_format(text, ", ..., %" PRIu64 " (%zu in all)", VEC_LAST(numbers), numbers->count);
}

void period_state_losses(const Period *period, Text *text) {
    const uint64_t modulus = period->periodicity.period;
    if (period->status == PERIOD_NONE || period->periodicity.saltus) return;
    Words extra = {0};
    Words missing = {0};
    VEC_EACH (n, &period->exceptions) {
        Words *list = words_contain(&period->residues, *n % modulus) ? &missing : &extra;
        VEC_PUSH(list, *n);
    }
    if (period->status == PERIOD_OBSERVED) {
        text_format(text, "Up to %s = %" PRIu64 ", the first player ", period->variable,
                    period->checked_to);
    } else {
        text_add(text, "The first player ");
    }
    text_add(text, extra.count || period->residues.count ? "loses for " : "never loses");
    add_list(period->variable, &extra, text);
    if (extra.count && period->residues.count) text_add(text, ", and for ");
    if (period->residues.count == modulus) {
        text_format(text, "every %s", period->variable);
    } else if (period->residues.count) {
        add_list(period->variable, &period->residues, text);
        text_format(text, " mod %" PRIu64, modulus);
    }
    if (missing.count) text_add(text, ", except ");
    add_list(period->variable, &missing, text);
    text_add(text, ".");
    VEC_FREE(&extra);
    VEC_FREE(&missing);
}

void period_argue(const Period *period, Text *text) {
    if (period->status == PERIOD_NONE) return;
    if (period->status == PERIOD_OBSERVED) {
        text_format(text, "There is no proof: %s.", period->obstacle);
        return;
    }
    const bool outcomes =
        period->of == OF_OUTCOME && !period->through_values && !period->through_opening;
    text_add(text, "Proof, ");
    period_reason(period, text);
    text_add(text, ". ");
    if (period->proof.of_quotient)
        text_add(text, "Let g(n) be the value of a heap in the verified quotient. ");
    if (period->skips_last_moves)
        text_add(text, "A move that ends the game loses, so let g(n) be the Grundy value without "
                       "such moves. ");
    if (period->through_opening) {
        text_add(text, "All moves from the position n are alike, and leave the heap n");
        if (period->opening_take) text_format(text, " - %" PRIu64, period->opening_take);
        text_add(text, ". So it repeats when the values g of the heaps do. ");
    }
    period->proof.argument->tell((ProofContext){&period->proof, outcomes, period->first,
                                                period->checked_to,
                                                text_string(&period->take_name)},
                                 text);
    if (period->through_values) text_add(text, " The outcomes follow from these values.");
}

void period_reason(const Period *period, Text *text) {
    if (period->proof.of_quotient) {
        text_add(text, "by a complete misère quotient");
    } else if (period->proof.argument) {
        period->proof.argument->name(&period->proof, text);
    } else {
        text_add(text, period->status == PERIOD_OBSERVED
                           ? period->obstacle
                           : "no pattern fills the last half of the range");
    }
}
