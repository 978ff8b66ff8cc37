#include "pattern_search/formulas/special_features.h"

#include "pattern_search/claim.h"

#include <inttypes.h>
#include <string.h>

/* Evaluates a formula at each example. Returns NULL if it faults at one. */
static int64_t *evaluate(const FeatureList *list, const char *text) {
    const Examples *examples = list->examples;
    int64_t *values = feature_list_new_values(list);
    Claim claim;
    bool is_total = claim_parse(&claim, examples->domain, text, &(Error){0});
    for (size_t i = 0; is_total && i < examples_count(examples); i++) {
        const Component variables = {(const uint64_t *)example_at(examples, i),
                                     examples->domain->count};
        is_total = claim_evaluate(&claim, variables, &values[i]) == FAULT_NONE;
    }
    claim_free(&claim);
    if (is_total) return values;
    memory_free(values);
    return NULL;
}

/* Takes over a feature that lacks its values. */
static void add_written(FeatureList *list, Feature feature) {
    char *text = feature.kind == FEATURE_ORDER
                     ? string_format("%s - (%s)", feature.left, feature.right)
                     : string_copy(feature.left);
    feature.values = feature.uses & list->uses ? evaluate(list, text) : NULL;
    memory_free(text);
    feature.values ? feature_list_add(list, feature) : feature_free(&feature);
}

/* Returns the nim sum of the operands other than the one at `skipped`. */
static char *nim_sum_without(const Strings *operands, size_t skipped) {
    Text all = {0};
    for (size_t i = 0; i < operands->count; i++)
        if (i != skipped) text_format(&all, "%s%s", all.count ? ", " : "", operands->at[i]);
    const bool is_one = operands->count == 2 && skipped < 2;
    char *sum = string_format(is_one ? "%s" : "xor(%s)", text_string(&all));
    VEC_FREE(&all);
    return sum;
}

/* As in Nim, a move makes one operand equal to the nim sum of the others, if that is smaller. Each
 * operand reads one variable, and `set` has a bit for each of those. */
static void add_nim_sum(FeatureList *list, const Strings *operands, uint32_t set) {
    char *sum = nim_sum_without(operands, SIZE_MAX);
    const uint32_t operand_set = set;
    const bool is_played = list->formula && strstr(list->formula, sum);
    add_written(list,
                (Feature){FEATURE_NUMBER, IN_TESTS | IN_VALUES, sum, .penalty = 2, .most = 1});
    for (size_t i = 0; is_played && i < operands->count; i++, set &= set - 1) {
        const char *name = list->variables.at[__builtin_ctz(set)].left;
        const char *own = operands->at[i];
        char *others = nim_sum_without(operands, i);
        char *result = string_equal(name, own) ? string_copy(others)
                                               : string_format("%s - %s + %s", name, own, others);
        add_written(list, (Feature){FEATURE_NUMBER, IN_MOVES, .left = result});
        /* As on a staircase, the tokens that leave the heap may go to another. */
        for (size_t v = 0; string_equal(name, own) && v < list->examples->domain->count; v++)
            if (!(operand_set >> v & 1))
                add_written(list, (Feature){FEATURE_NUMBER, IN_MOVES,
                                            .left = string_format("%s + %s - %s",
                                                                  list->variables.at[v].left, name,
                                                                  others)});
        add_written(list, (Feature){FEATURE_ORDER, IN_TESTS, others, .right = string_copy(own)});
    }
}

static void add_nim_sums(FeatureList *list) {
    const Hints *hints = list->examples->hints;
    const size_t played = list->examples->domain->count - list->examples->domain->parameters;
    const uint32_t all = (UINT32_C(1) << played) - 1;
    Strings operands = {0};
    for (uint32_t set = 3; set <= all; set++) {
        for (size_t v = 0; v < played; v++)
            if (set >> v & 1) VEC_PUSH(&operands, string_copy(list->variables.at[v].left));
        if (operands.count > 1) add_nim_sum(list, &operands, set);
        strings_free(&operands);
    }
    for (size_t v = 0; hints->has_axes && v < played; v++) {
        Text operand = {0};
        text_add(&operand, list->variables.at[v].left);
        if (hints->axes[v].divisor > 1)
            text_format(&operand, " / %" PRIu64, hints->axes[v].divisor);
        if (hints->axes[v].modulus) text_format(&operand, " %% %" PRIu64, hints->axes[v].modulus);
        VEC_PUSH(&operands, operand.at);
    }
    if (operands.count) add_nim_sum(list, &operands, all);
    strings_free(&operands);
}

/* `number` is the variable, perhaps with an offset. */
static void add_digit_functions(FeatureList *list, const char *number, bool may_be_zero) {
    enum { PENALTY = 4 };
    for (unsigned base = 2; base <= 10; base++) {
        if (base > 3 && !words_contain(&list->examples->hints->constants, base)) continue;
        char *exponent = string_format("valuation(%s, %u)", number, base);
        for (unsigned parity = 0; may_be_zero && parity < 2; parity++)
            add_written(
                list,
                (Feature){FEATURE_TRUTH, IN_TESTS,
                          string_format("%s > 0 and %s %% 2 == %u", number, exponent, parity),
                          string_format("(%s == 0 or %s %% 2 == %u)", number, exponent, !parity),
                          .penalty = PENALTY});
        for (unsigned modulus = 2; !may_be_zero && modulus <= 3; modulus++)
            add_written(list, (Feature){FEATURE_REMAINDER, IN_TESTS | IN_VALUES,
                                        string_format("%s %% %u", exponent, modulus),
                                        .penalty = PENALTY});
        add_written(list, (Feature){FEATURE_NUMBER, may_be_zero ? 0 : IN_VALUES, exponent,
                                    .penalty = PENALTY});
    }
    add_written(list, (Feature){FEATURE_REMAINDER, IN_TESTS | IN_VALUES,
                                string_format("popcount(%s) %% 2", number), .penalty = PENALTY});
    add_written(list, (Feature){FEATURE_NUMBER, IN_VALUES, string_format("popcount(%s)", number),
                                .penalty = PENALTY});
}

static void add_features_of_one_number(FeatureList *list) {
    static const char *const sets[] = {"powers(2)", "powers(3)", "fibonacci", "squares", "primes"};
    static const int64_t offsets[] = {0, 1, -1, 2};
    const Domain *domain = list->examples->domain;
    const char *formula = list->formula; /* a strategy needs only the functions that it uses */
    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        Text number = {0};
        text_add(&number, domain->names[0]);
        text_add_offset(&number, offsets[i]);
        /* A strategy is only for positions with a move, and may ask about the heap below. */
        if (formula ? i < 3 && (strstr(formula, "valuation") || strstr(formula, "popcount"))
                    : i < 2)
            add_digit_functions(list, number.at, (int64_t)domain->smallest[0] + offsets[i] <= 0);
        for (size_t set = 0; set < COUNT_OF(sets); set++)
            if (!formula || strstr(formula, sets[set]))
                add_written(list, (Feature){FEATURE_TRUTH, IN_TESTS,
                                            string_format("%s in %s", number.at, sets[set]),
                                            string_format("%s not in %s", number.at, sets[set]),
                                            .penalty = 4});
        VEC_FREE(&number);
    }
}

/* The Beatty sequence floor(v (p + sqrt(radicand)) / q), beside which a number u is set. */
typedef struct {
    size_t pair; /* which u and v: see beatty_numbers */
    int64_t radicand, p, q;
} Beatty;

static void beatty_numbers(const int64_t *example, size_t pair, int64_t *u, int64_t *v) {
    const int64_t low = example[0] < example[1] ? example[0] : example[1];
    const int64_t high = example[0] + example[1] - low;
    *u = pair == 0 ? low : high;
    *v = pair == 0 ? high - low : low;
}

/* Whether nearly all lost examples lie on the sequence, or are just the examples below it. The axes
 * often follow a rule of their own, and do not count. */
static bool fits_losses(const Examples *examples, Beatty beatty, const int64_t *roots) {
    size_t lost = 0;
    size_t on = 0;
    size_t misplaced = 0;
    for (size_t i = 0; i < examples_count(examples); i++) {
        int64_t u = 0;
        int64_t v = 0;
        beatty_numbers(example_at(examples, i), beatty.pair, &u, &v);
        if (!example_at(examples, i)[0] || !example_at(examples, i)[1]) continue;
        const int64_t excess = beatty.p * v + roots[i] - beatty.q * u;
        const bool is_lost = examples->labels.at[i] == 0;
        lost += is_lost;
        on += is_lost && excess >= 0 && excess < beatty.q;
        misplaced += is_lost != (excess >= 0);
    }
    return lost >= 8 && (10 * on >= 9 * lost || 10 * misplaced <= lost);
}

static void add_beatty(FeatureList *list, Beatty beatty) {
    const char *const *names = list->examples->domain->names;
    char *low = string_format("min(%s, %s)", names[0], names[1]);
    char *gap = string_format("(%s - %s)", names[0], names[1]);
    char *v = beatty.pair ? string_copy(low) : string_format("abs%s", gap);
    Text right = {0};
    text_format(&right, "%sisqrt(%" PRId64 "*%s^2)", beatty.p && beatty.q > 1 ? "(" : "",
                beatty.radicand, beatty.pair ? low : gap);
    if (beatty.p) text_add(&right, beatty.p > 0 ? " + " : " - ");
    if (magnitude(beatty.p) > 1) text_format(&right, "%" PRIu64 "*", magnitude(beatty.p));
    if (beatty.p) text_add(&right, v);
    if (beatty.q > 1) text_format(&right, "%s / %" PRId64, beatty.p ? ")" : "", beatty.q);
    char *left = string_format("%s(%s, %s)", beatty.pair ? "max" : "min", names[0], names[1]);
    add_written(list, (Feature){FEATURE_ORDER, IN_TESTS, left, .right = right.at});
    memory_free(low);
    memory_free(gap);
    memory_free(v);
}

static void add_beatty_sequences(FeatureList *list) {
    enum { LARGEST_P = 3, LARGEST_Q = 8 };
    static const int64_t radicands[] = {5, 2, 13};
    const Examples *examples = list->examples;
    int64_t *roots[2 * COUNT_OF(radicands)];
    for (size_t choice = 0; choice < COUNT_OF(roots); choice++) {
        roots[choice] = feature_list_new_values(list);
        for (size_t i = 0; i < examples_count(examples); i++) {
            int64_t v = 0;
            beatty_numbers(example_at(examples, i), choice % 2, &(int64_t){0}, &v);
            roots[choice][i] = (int64_t)isqrt((uint64_t)(radicands[choice / 2] * v * v));
        }
    }
    /* Several ratios may agree on a small table, and then the simplest must come first. */
    for (int64_t q = 1; q <= LARGEST_Q; q++)
        for (size_t choice = 0; choice < COUNT_OF(roots); choice++)
            for (int64_t p = -LARGEST_P; p <= LARGEST_P; p++) {
                const Beatty beatty = {choice % 2, radicands[choice / 2], p, q};
                if (fits_losses(examples, beatty, roots[choice])) add_beatty(list, beatty);
            }
    for (size_t choice = 0; choice < COUNT_OF(roots); choice++) memory_free(roots[choice]);
}

void add_special_features(FeatureList *list) {
    const Domain *domain = list->examples->domain;
    add_nim_sums(list);
    if (domain->count == 1) add_features_of_one_number(list);
    if (domain->count == 2 && !list->formula && !domain->parameters) add_beatty_sequences(list);
}
