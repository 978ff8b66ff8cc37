#include "analysis/compare/comparison.h"

#include <inttypes.h>
#include <string.h>

/* On fewer positions, or on terms that hardly vary, some shift would fit by chance. */
enum { LEAST_SHIFT_MATCHES = 16, LEAST_SHIFT_CHANGES = 6 };

void stretch_name(const Stretch *stretch, size_t index, Text *text) {
    if (stretch->label) {
        text_add(text, stretch->label);
    } else {
        text_add_number(text, stretch->first + index);
    }
}

Value answers_term(const Answers *answers, size_t index, Measure of) {
    if (of == OF_GRUNDY) return min_u64(answers->values[index], VALUE_NONE);
    return answers->outcomes[index] < OUTCOME_U ? answers->outcomes[index] : VALUE_NONE;
}

void comparison_start(Comparison *comparison, size_t games, Measure of, bool consecutive) {
    *comparison =
        (Comparison){.of = of, .games = games, .game_totals = NEW_ARRAY(GameTotals, games)};
    for (size_t left = 0; left < games; left++) {
        for (size_t i = 0; i < LARGEST_SHIFT; i++)
            comparison->game_totals[left].terms[i] = VALUE_NONE;
        for (size_t right = left + 1; right < games; right++) {
            Pair pair = {.left = left, .right = right};
            for (size_t i = 0; i < LARGEST_SHIFT; i++)
                pair.shifts[0][i].refuted = pair.shifts[1][i].refuted = !consecutive;
            VEC_PUSH(&comparison->pairs, pair);
        }
    }
}

static void try_shift(ShiftTrial *trial, const Value *late, const Value *early, size_t count) {
    uint64_t matches = 0;
    for (size_t i = 0; !trial->refuted && i < count; i++) {
        if (late[i] == VALUE_NONE || early[i] == VALUE_NONE) continue;
        if (late[i] != early[i]) trial->refuted = true;
        matches++;
        trial->changes += late[i] != trial->last;
        trial->last = late[i];
    }
    trial->matches += matches;
}

static void add_to_pair(const Comparison *comparison, Pair *pair, const Stretch *stretch) {
    const Value *left = comparison->game_totals[pair->left].terms + LARGEST_SHIFT;
    const Value *right = comparison->game_totals[pair->right].terms + LARGEST_SHIFT;
    for (size_t i = 0; i < stretch->count; i++) {
        if (left[i] == VALUE_NONE || right[i] == VALUE_NONE) continue;
        pair->compared++;
        pair->equal += left[i] == right[i];
        if (pair->difference || left[i] == right[i]) continue;
        Text name = {0};
        stretch_name(stretch, i, &name);
        pair->difference = name.at;
        pair->difference_index = comparison->positions + i;
        pair->left_term = left[i];
        pair->right_term = right[i];
    }
    for (size_t shift = 1; shift <= LARGEST_SHIFT; shift++) {
        try_shift(&pair->shifts[0][shift - 1], left, right - shift, stretch->count);
        try_shift(&pair->shifts[1][shift - 1], right, left - shift, stretch->count);
    }
}

void comparison_add(Comparison *comparison, const Stretch *stretch) {
    for (size_t game = 0; game < comparison->games; game++) {
        GameTotals *totals = &comparison->game_totals[game];
        const Answers *answers = &stretch->answers[game];
        for (size_t i = 0; i < stretch->count; i++) {
            totals->known += answers->outcomes[i] < OUTCOME_U;
            totals->lost += answers->outcomes[i] == OUTCOME_P;
            totals->drawn += answers->outcomes[i] == OUTCOME_D;
            totals->unknown += answers->outcomes[i] == OUTCOME_U;
            totals->terms[LARGEST_SHIFT + i] = answers_term(answers, i, comparison->of);
        }
    }
    VEC_EACH (pair, &comparison->pairs) add_to_pair(comparison, pair, stretch);
    for (size_t game = 0; game < comparison->games; game++) {
        Value *terms = comparison->game_totals[game].terms;
        memmove(terms, terms + stretch->count, LARGEST_SHIFT * sizeof *terms);
    }
    comparison->positions += stretch->count;
}

void comparison_free(Comparison *comparison) {
    VEC_EACH (pair, &comparison->pairs) memory_free(pair->difference);
    VEC_FREE(&comparison->pairs);
    memory_free(comparison->game_totals);
    comparison->game_totals = NULL;
}

/* Appends a share with its percentage, which is never rounded to 100% or to 0%. */
static void add_share(uint64_t part, uint64_t whole, Text *text) {
    const double percent = 100 * (double)part / (double)whole;
    text_format(text, "%" PRIu64 " of %" PRIu64 " position%s (", part, whole,
                whole == 1 ? "" : "s");
    if (part < whole && percent > 99.9) {
        text_add(text, "over 99.9%)");
    } else if (part && percent < 0.1) {
        text_add(text, "under 0.1%)");
    } else {
        text_format(text, "%.1f%%)", percent);
    }
}

void comparison_state_share(const Comparison *comparison, size_t game, Text *text) {
    const GameTotals *totals = &comparison->game_totals[game];
    text_add(text, totals->known ? "P at " : "None of these positions has a known outcome");
    if (totals->known) add_share(totals->lost, totals->known, text);
    if (totals->drawn) text_format(text, ", and a draw at %" PRIu64 " of them", totals->drawn);
    text_add(text, ".");
    if (totals->known && totals->unknown)
        text_format(text, " That leaves out %" PRIu64 " whose outcome is unknown.",
                    totals->unknown);
    const uint64_t absent = comparison->positions - totals->known - totals->unknown;
    if (totals->known && absent)
        text_format(text, " The game lacks %" PRIu64 " of the %" PRIu64 " positions.", absent,
                    comparison->positions);
}

static void add_term(Value term, Measure of, Text *text) {
    if (of == OF_GRUNDY) {
        text_add_number(text, term);
    } else {
        text_format(text, "%c", outcome_letter((Outcome)term));
    }
}

static void state_shift(const Pair *pair, const char *const *labels, Text *text) {
    for (size_t shift = 1; shift <= LARGEST_SHIFT; shift++)
        for (size_t way = 0; way < 2; way++) {
            const ShiftTrial *trial = &pair->shifts[way][shift - 1];
            if (trial->refuted || trial->changes < LEAST_SHIFT_CHANGES ||
                trial->matches < max_u64(LEAST_SHIFT_MATCHES, 2 * shift))
                continue;
            const char *late = labels[way ? pair->right : pair->left];
            const char *early = labels[way ? pair->left : pair->right];
            text_format(text, " In this range, %s is %s shifted by %zu: it has at n + %zu what ",
                        late, early, shift, shift);
            text_add(text, "the other has at n.");
            return;
        }
}

void comparison_state_pair(const Comparison *comparison, const Pair *pair,
                           const char *const *labels, Text *text) {
    text_format(text, "%s and %s ", labels[pair->left], labels[pair->right]);
    if (!pair->compared) {
        text_add(text, "have no position to compare.");
        return;
    }
    text_add(text, "agree at ");
    add_share(pair->equal, pair->compared, text);
    if (!pair->difference) {
        text_add(text, ".");
        return;
    }
    text_format(text, ". They first differ at %s: ", pair->difference);
    add_term(pair->left_term, comparison->of, text);
    text_add(text, " and ");
    add_term(pair->right_term, comparison->of, text);
    text_add(text, ".");
    state_shift(pair, labels, text);
}
