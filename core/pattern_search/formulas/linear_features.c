#include "pattern_search/formulas/linear_features.h"

#include <inttypes.h>
#include <string.h>

enum { LARGEST_SINGLE_MODULUS = 16, LARGEST_DIVISOR = 8, LARGEST_SHIFTED_MODULUS = 16 };

/* A linear form, or min, max or abs of the variables, from which further features are derived. */
typedef struct {
    Feature feature;
    size_t terms;
    int64_t largest_factor;
} BaseFeature;

typedef VEC(BaseFeature) BaseFeatures;

/* Division and remainders round down, as in formulas. */
static int64_t quotient_of(int64_t number, int64_t divisor) {
    return number / divisor - (number % divisor < 0);
}

static void add_term(Text *side, int64_t factor, const char *name) {
    if (side->count) text_add(side, " + ");
    if (factor != 1) text_format(side, "%" PRId64 "*", factor);
    text_add(side, name);
}

static void add_form(const FeatureList *list, const int64_t *factors, BaseFeatures *bases) {
    const Examples *examples = list->examples;
    BaseFeature base = {{FEATURE_LINEAR, .values = feature_list_new_values(list)}, 0, 0};
    Text sides[2] = {0};
    for (size_t v = 0; v < examples->width; v++) {
        if (!factors[v]) continue;
        const int64_t size = (int64_t)magnitude(factors[v]);
        add_term(&sides[factors[v] < 0], size, list->variables.at[v].left);
        for (size_t i = 0; i < examples_count(examples); i++)
            base.feature.values[i] += factors[v] * example_at(examples, i)[v];
        base.feature.variables |= UINT32_C(1) << v;
        base.terms++;
        if (size > base.largest_factor) base.largest_factor = size;
    }
    base.feature.left = sides[0].at;
    base.feature.right = sides[1].at;
    base.feature.penalty = (double)(base.largest_factor - 1);
    VEC_PUSH(bases, base);
}

/* The forms a x + b y of one pair, whose larger factor is `size`. A remainder takes no factor. */
static void add_pair(const FeatureList *list, size_t x, size_t y, int64_t size,
                     BaseFeatures *bases) {
    const bool has_remainder = y == list->examples->domain->count;
    for (int64_t a = 1; a <= size; a++) {
        for (int64_t b = 1; b <= (has_remainder ? 1 : size); b++) {
            if ((a != size && b != size) || gcd((uint64_t)a, (uint64_t)b) != 1 ||
                (size > 3 && a != 1 && b != 1))
                continue;
            for (int64_t sign = -1; sign <= 1; sign += 2) {
                /* A test reads better with the remainder on its left. */
                const int64_t turn = has_remainder ? sign : 1;
                int64_t factors[MOST_EXAMPLE_VARIABLES] = {0};
                factors[x] = turn * a;
                factors[y] = turn * sign * b;
                add_form(list, factors, bases);
            }
        }
    }
}

/* The sums and differences of three variables or more. */
static void add_longer_forms(const FeatureList *list, BaseFeatures *bases) {
    const size_t width = list->examples->width;
    size_t codes = 1;
    for (size_t v = 0; v < width; v++) codes *= 3;
    for (size_t code = 0; code < codes; code++) {
        int64_t factors[MOST_EXAMPLE_VARIABLES] = {0};
        size_t terms = 0;
        int64_t first = 0;
        int64_t total = 0;
        for (size_t v = 0, rest = code; v < width; v++, rest /= 3) {
            factors[v] = rest % 3 == 2 ? -1 : (int64_t)(rest % 3);
            terms += factors[v] != 0;
            total += factors[v];
            if (!first) first = factors[v];
        }
        if (terms > 2 && first > 0 && (width <= 4 || total == (int64_t)width))
            add_form(list, factors, bases);
    }
}

/* Adds min, max, and for a pair abs, of the variables in a set. */
static void add_extremes(const FeatureList *list, uint32_t set, BaseFeatures *bases) {
    const Examples *examples = list->examples;
    const size_t terms = (size_t)__builtin_popcount(set);
    Text names = {0};
    int64_t *values[3];
    for (size_t k = 0; k < COUNT_OF(values); k++) values[k] = feature_list_new_values(list);
    for (size_t v = 0; v < examples->width; v++) {
        if (!(set >> v & 1)) continue;
        for (size_t i = 0; i < examples_count(examples); i++) {
            const int64_t number = example_at(examples, i)[v];
            if (!names.count || number < values[0][i]) values[0][i] = number;
            if (number > values[1][i]) values[1][i] = number;
            values[2][i] = values[1][i] - values[0][i];
        }
        text_format(&names, "%s%s", names.count ? ", " : "", list->variables.at[v].left);
    }
    char *texts[] = {string_format("min(%s)", names.at), string_format("max(%s)", names.at),
                     terms > 2 ? string_format("max(%s) - min(%s)", names.at, names.at)
                               : string_format("abs(%s - %s)",
                                               list->variables.at[__builtin_ctz(set)].left,
                                               list->variables.at[31 - __builtin_clz(set)].left)};
    for (size_t k = 0; k < COUNT_OF(values); k++) {
        Feature feature = {FEATURE_NUMBER, .left = texts[k], .variables = set, .values = values[k]};
        if (k == 2 && terms > 2) {
            feature_free(&feature);
        } else {
            VEC_PUSH(bases, (BaseFeature){feature, terms, 1});
        }
    }
    VEC_FREE(&names);
}

static BaseFeatures list_bases(const FeatureList *list) {
    const size_t width = list->examples->width;
    const size_t played = list->examples->domain->count - list->examples->domain->parameters;
    const int64_t largest_factor = width <= 2 ? 6 : width <= 4 ? 2 : 1;
    BaseFeatures bases = {0};
    for (size_t v = 0; v < width; v++) {
        int64_t factors[MOST_EXAMPLE_VARIABLES] = {0};
        factors[v] = 1;
        add_form(list, factors, &bases);
    }
    for (int64_t size = 1; size <= largest_factor; size++)
        for (size_t y = 1; y < width; y++)
            for (size_t x = 0; x < y; x++) add_pair(list, x, y, size, &bases);
    add_longer_forms(list, &bases);
    for (uint32_t set = 3; set < UINT32_C(1) << played; set++) {
        const size_t terms = (size_t)__builtin_popcount(set);
        if (terms > 1 && (terms == played || (terms == 2 && played <= 4)))
            add_extremes(list, set, &bases);
    }
    return bases;
}

/* The derived feature (base + shift) / divisor % modulus. A divisor of 1 and a modulus of 0 are
 * left out. */
typedef struct {
    int64_t shift, divisor, modulus;
} Derivation;

static void derive(FeatureList *list, const BaseFeature *base, Derivation how, unsigned uses) {
    if (!(uses & list->uses)) return;
    const bool is_sum = how.shift || (base->feature.kind == FEATURE_LINEAR && base->terms > 1);
    Text text = {0};
    text_add(&text, is_sum ? "(" : "");
    feature_write(&base->feature, 1, how.shift, &text);
    text_add(&text, is_sum ? ")" : "");
    if (how.divisor > 1) text_format(&text, " / %" PRId64, how.divisor);
    if (how.modulus) text_format(&text, " %% %" PRId64, how.modulus);
    int64_t *values = feature_list_new_values(list);
    for (size_t i = 0; i < examples_count(list->examples); i++) {
        values[i] = base->feature.values[i] + how.shift;
        if (how.divisor > 1) values[i] = quotient_of(values[i], how.divisor);
        if (how.modulus) values[i] -= how.modulus * quotient_of(values[i], how.modulus);
    }
    const double penalty = 4 * base->feature.penalty + (double)how.modulus / 16;
    feature_list_add(list,
                     (Feature){how.modulus ? FEATURE_REMAINDER : FEATURE_NUMBER, uses, text.at,
                               NULL, penalty, 0, base->feature.variables, values, how.modulus});
}

static bool formula_has_modulus(const FeatureList *list, int64_t modulus) {
    char *text = string_format("%% %" PRId64, modulus);
    bool has = false;
    for (const char *at = list->formula; !has && at && (at = strstr(at, text)); at++)
        has = !is_digit(at[strlen(text)]);
    memory_free(text);
    return has;
}

static void add_remainders(FeatureList *list, const BaseFeature *base) {
    enum { LARGEST_MODULUS = 64 };
    const size_t width = list->examples->width;
    const int64_t usual = base->terms == 1           ? (list->formula ? 8 : LARGEST_SINGLE_MODULUS)
                          : base->largest_factor > 3 ? 0
                          : width > 2 || base->feature.kind != FEATURE_LINEAR ? 4
                                                                              : 8;
    const bool is_simple = base->largest_factor == 1;
    for (int64_t modulus = 2; modulus <= LARGEST_MODULUS; modulus++) {
        const bool is_hinted = words_contain(&list->examples->hints->moduli, (uint64_t)modulus);
        const bool is_in_formula = formula_has_modulus(list, modulus);
        if (modulus > usual && !(is_simple && (is_hinted || is_in_formula))) continue;
        const unsigned in_moves = is_simple && (is_in_formula || modulus == 2) ? IN_MOVES : 0;
        derive(list, base, (Derivation){0, 1, modulus}, IN_TESTS | IN_VALUES | in_moves);
        const unsigned shifted_uses = in_moves | (base->terms == 1 || modulus <= 4 ? IN_VALUES : 0);
        for (int64_t shift = 1; is_simple && shift < modulus && modulus <= LARGEST_SHIFTED_MODULUS;
             shift++)
            derive(list, base,
                   (Derivation){2 * shift > modulus ? shift - modulus : shift, 1, modulus},
                   shifted_uses);
    }
}

static void add_quotients(FeatureList *list, const BaseFeature *base) {
    const int64_t largest = base->terms == 1 ? LARGEST_DIVISOR : 3;
    for (int64_t divisor = 2; base->largest_factor == 1 && divisor <= largest; divisor++) {
        for (int64_t shift = 0; shift < divisor; shift++)
            derive(list, base, (Derivation){shift, divisor, 0},
                   IN_VALUES | (divisor <= 4 ? IN_MOVES : 0));
        for (int64_t modulus = 2; modulus <= largest; modulus++)
            derive(list, base, (Derivation){0, divisor, modulus}, IN_VALUES);
    }
}

static void name_variables(FeatureList *list) {
    const Examples *examples = list->examples;
    for (size_t v = 0; v < examples->width; v++) {
        Text name = {0};
        int64_t *values = feature_list_new_values(list);
        if (v < examples->domain->count) {
            text_add(&name, examples->domain->names[v]);
        } else {
            remainder_write(&examples->hints->remainder, examples->domain->names, &name);
        }
        for (size_t i = 0; i < examples_count(examples); i++)
            values[i] = example_at(examples, i)[v];
        VEC_PUSH(&list->variables, (Feature){.left = name.at, .values = values});
    }
}

static Feature copy_feature(const FeatureList *list, const Feature *feature) {
    Feature copy = *feature;
    copy.left = string_copy(feature->left);
    copy.right = feature->right ? string_copy(feature->right) : NULL;
    copy.values = memcpy(feature_list_new_values(list), feature->values,
                         examples_count(list->examples) * sizeof *copy.values);
    return copy;
}

void add_linear_features(FeatureList *list) {
    name_variables(list);
    BaseFeatures bases = list_bases(list);
    VEC_EACH (base, &bases) {
        base->feature.uses = IN_TESTS | IN_VALUES | IN_MOVES;
        feature_list_add(list, copy_feature(list, &base->feature));
    }
    VEC_EACH (base, &bases) add_remainders(list, base);
    VEC_EACH (base, &bases) {
        add_quotients(list, base);
        feature_free(&base->feature);
    }
    VEC_FREE(&bases);
}
