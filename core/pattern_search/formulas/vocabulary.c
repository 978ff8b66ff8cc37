#include "pattern_search/formulas/vocabulary.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/tuning.h"
#include "pattern_search/formulas/linear_features.h"
#include "pattern_search/formulas/special_features.h"

#include <string.h>

enum { MOST_EQUALITIES = 64, LEAST_REACH = 6, OBSCURE_COST = 12 };

static bool literal_holds(Literal literal, int64_t value) {
    const uint64_t place = (uint64_t)(value - literal.constant);
    const bool holds = literal.kind == TEST_EQUAL     ? value == literal.constant
                       : literal.kind == TEST_AT_MOST ? value <= literal.constant
                                                      : place < 64 && literal.members >> place & 1;
    return holds != literal.is_negated;
}

void literal_filter(const Vocabulary *vocabulary, Literal literal, Words *set) {
    const int64_t *values = vocabulary->features.at[literal.feature].values;
    for (size_t word = 0; word < set->count; word++)
        for (uint64_t left = set->at[word]; left; left &= left - 1)
            if (!literal_holds(literal, values[64 * word + (size_t)__builtin_ctzll(left)]))
                set->at[word] &= ~(left & -left);
}

/* A remainder is tested for the shorter of two lists: its members, or the other remainders. */
static Literal with_shorter_list(const Vocabulary *vocabulary, Literal literal) {
    const AtomRange *range = &vocabulary->ranges.at[literal.feature];
    if (literal.kind != TEST_MEMBER || !range->takes_no_other_value ||
        2 * (size_t)__builtin_popcountll(literal.members) <= range->equalities)
        return literal;
    literal.members ^= UINT64_MAX >> (64 - range->equalities);
    literal.is_negated = !literal.is_negated;
    return literal;
}

static double digits_of(int64_t number) {
    return 1 + (number < 0) + (magnitude(number) > 9) + (magnitude(number) > 99);
}

double literal_cost(const Vocabulary *vocabulary, Literal literal) {
    const Feature *feature = &vocabulary->features.at[literal.feature];
    double cost = feature->penalty + (double)strlen(feature->left);
    if (feature->kind == FEATURE_TRUTH) return cost;
    if (feature->right) cost += (double)strlen(feature->right);
    if (literal.kind != TEST_MEMBER) {
        /* Of two tests that are as long, the one with the smaller constant is likelier to be true.
         */
        const bool is_plain =
            literal.constant == 0 || (literal.kind == TEST_AT_MOST && literal.constant == -1);
        cost += 4 + (double)magnitude(literal.constant) / 128;
        if (feature->most && literal.constant) cost += OBSCURE_COST;
        return feature->right && is_plain
                   ? cost
                   : cost + digits_of(literal.constant) + 3 * !!feature->right;
    }
    literal = with_shorter_list(vocabulary, literal);
    for (uint64_t left = literal.members; left; left &= left - 1)
        cost += 2 + digits_of(literal.constant + __builtin_ctzll(left));
    /* A list of values of 2*x + y is mostly a list of positions in disguise. */
    const bool has_several = feature->variables & (feature->variables - 1);
    if ((has_several || feature->most) && feature->kind != FEATURE_REMAINDER)
        cost += feature->penalty > 0 ? cost + OBSCURE_COST : OBSCURE_COST;
    return cost + 4 + 3 * !!feature->right;
}

static void write_members(const Feature *feature, Literal literal, Text *text) {
    feature_write(feature, 1, 0, text);
    text_add(text, literal.is_negated ? " not in (" : " in (");
    for (uint64_t left = literal.members; left; left &= left - 1) {
        text_add_integer(text, literal.constant + __builtin_ctzll(left));
        text_add(text, left & (left - 1) ? ", " : ")");
    }
}

void literal_write(const Vocabulary *vocabulary, Literal literal, Text *text) {
    const Feature *feature = &vocabulary->features.at[literal.feature];
    const AtomRange *range = &vocabulary->ranges.at[literal.feature];
    if (feature->kind == FEATURE_TRUTH) {
        text_add(text, literal_holds(literal, 1) ? feature->left : feature->right);
        return;
    }
    literal = with_shorter_list(vocabulary, literal);
    if (literal.kind == TEST_MEMBER && literal.members & (literal.members - 1)) {
        write_members(feature, literal, text);
        return;
    }
    if (literal.kind == TEST_MEMBER) literal.constant += __builtin_ctzll(literal.members);
    if (literal.kind != TEST_AT_MOST && literal.is_negated && literal.constant == 1 &&
        feature->kind == FEATURE_REMAINDER && range->equalities == 2)
        literal = (Literal){.kind = TEST_EQUAL};
    const bool is_strict = literal.kind == TEST_AT_MOST && feature->right && literal.constant < 0;
    const char *const signs[][2] = {{"==", "!="}, {"<=", ">"}, {"<", ">="}};
    text_format(text, "%s %s ", feature->left,
                signs[(literal.kind == TEST_AT_MOST) + is_strict][literal.is_negated]);
    if (feature->right) text_add(text, feature->right);
    (feature->right ? text_add_offset : text_add_integer)(text, literal.constant + is_strict);
}

/* Adds an atom with an empty set, and returns that set. It is valid until the next call. */
static uint64_t *add_atom(Vocabulary *vocabulary, size_t feature, TestKind kind, int64_t constant) {
    const Literal literal = {.feature = (uint32_t)feature, .kind = kind, .constant = constant};
    const size_t start = vocabulary->sets.count;
    VEC_PUSH(&vocabulary->atoms, (AtomicTest){literal, literal_cost(vocabulary, literal), false});
    words_pad(&vocabulary->sets, start + examples_words(vocabulary->examples));
    return vocabulary->sets.at + start;
}

/* The constants that a feature is compared with: those that it has at the small positions. */
static void choose_constants(const Examples *examples, const Feature *feature, int64_t *low,
                             int64_t *high) {
    int64_t least = INT64_MAX;
    int64_t most = INT64_MIN;
    int64_t reach = LEAST_REACH;
    for (size_t i = 0; i < examples_count(examples); i++) {
        if (feature->values[i] < least) least = feature->values[i];
        if (feature->values[i] > most) most = feature->values[i];
    }
    for (size_t v = 0; v < examples->domain->count; v++) {
        const int64_t own = (int64_t)(examples->hints->listable[v] - examples->domain->smallest[v]);
        if (own > reach) reach = own;
    }
    if (feature->kind == FEATURE_REMAINDER || reach >= MOST_EQUALITIES) reach = MOST_EQUALITIES - 1;
    if (least < 0 && reach >= MOST_EQUALITIES / 2) reach = MOST_EQUALITIES / 2 - 1;
    if (feature->most || feature->kind == FEATURE_ORDER) reach = feature->most;
    const int64_t centre = least > 0 && feature->kind != FEATURE_ORDER ? least : 0;
    *low = least > -reach && feature->kind != FEATURE_ORDER ? least : -reach;
    *high = most < centre + reach ? most : centre + reach;
    if (feature->kind == FEATURE_TRUTH) *low = *high = 1;
}

/* A rule may change at a large constant, and so may the answers. */
static void add_late_atoms(Vocabulary *vocabulary, size_t index, int64_t past) {
    enum { MOST_CONSTANTS = 4 };
    const Feature *feature = &vocabulary->features.at[index];
    const Words *constants = &vocabulary->examples->hints->constants;
    if (feature->kind != FEATURE_LINEAR || feature->variables & (feature->variables - 1)) return;
    for (size_t i = minus_or_zero(constants->count, MOST_CONSTANTS); i < constants->count; i++) {
        const int64_t constant = (int64_t)constants->at[i];
        for (int64_t k = 0; constant >= past && k < 6; k++) {
            const Literal literal = {.kind = k % 2 ? TEST_AT_MOST : TEST_EQUAL,
                                     .constant = constant + k / 2 - 1};
            uint64_t *set = add_atom(vocabulary, index, literal.kind, literal.constant);
            for (size_t example = 0; example < examples_count(vocabulary->examples); example++)
                if (literal_holds(literal, feature->values[example])) bits_set(set, example);
        }
    }
}

static void add_atoms_of(Vocabulary *vocabulary, size_t index) {
    const Examples *examples = vocabulary->examples;
    const Feature *feature = &vocabulary->features.at[index];
    const size_t words = examples_words(examples);
    const size_t first = vocabulary->atoms.count;
    int64_t low = 0;
    int64_t high = -1;
    if (feature->uses & IN_TESTS) choose_constants(examples, feature, &low, &high);
    VEC_PUSH(&vocabulary->ranges, (AtomRange){first, 0, first, feature->kind == FEATURE_REMAINDER});
    if (low > high) return;
    for (int64_t constant = low; constant <= high; constant++)
        add_atom(vocabulary, index, TEST_EQUAL, constant);
    uint64_t *below = add_atom(vocabulary, index, TEST_AT_MOST, low - 1);
    for (size_t i = 0; i < examples_count(examples); i++) {
        const int64_t value = feature->values[i];
        if (value < low) bits_set(below, i);
        if (value >= low && value <= high)
            bits_set(vocabulary->sets.at + (first + (size_t)(value - low)) * words, i);
    }
    for (int64_t constant = low; constant <= high; constant++) {
        uint64_t *set = add_atom(vocabulary, index, TEST_AT_MOST, constant);
        const uint64_t *equal = vocabulary_set(vocabulary, first + (size_t)(constant - low));
        for (size_t word = 0; word < words; word++) set[word] = (set - words)[word] | equal[word];
    }
    add_late_atoms(vocabulary, index, high);
    VEC_LAST(&vocabulary->ranges).equalities = (size_t)(high - low + 1);
    VEC_LAST(&vocabulary->ranges).end = vocabulary->atoms.count;
}

static void mark_repeated_atoms(Vocabulary *vocabulary) {
    Words all = examples_all(vocabulary->examples);
    Words own = examples_none(vocabulary->examples);
    Words cheapest = {0}; /* for each distinct set, its atom */
    Intern sets = {0};
    for (size_t atom = 0; atom < vocabulary->atoms.count; atom++) {
        const uint64_t *set = vocabulary_set(vocabulary, atom);
        for (size_t word = 0; word < own.count; word++)
            own.at[word] = set[0] & 1 ? set[word] ^ all.at[word] : set[word];
        const InternId id = intern_add(&sets, &(uint64_t){hash_words(own.at, own.count)}, 1);
        if (id >= cheapest.count) {
            VEC_PUSH(&cheapest, atom);
            continue;
        }
        AtomicTest *atoms = vocabulary->atoms.at;
        const bool is_cheaper = atoms[atom].cost < atoms[cheapest.at[id]].cost - 0.5;
        atoms[is_cheaper ? cheapest.at[id] : atom].is_repeated = true;
        if (is_cheaper) cheapest.at[id] = atom;
    }
    steps_add(FEATURE_VALUE_STEPS * vocabulary->sets.count);
    intern_free(&sets);
    VEC_FREE(&cheapest);
    VEC_FREE(&own);
    VEC_FREE(&all);
}

static void free_features(Features *features) {
    VEC_EACH (feature, features) feature_free(feature);
    VEC_FREE(features);
}

Vocabulary vocabulary_new(const Examples *examples, unsigned uses, const char *formula) {
    FeatureList list = {.examples = examples, .uses = uses, .formula = formula};
    add_linear_features(&list);
    add_special_features(&list);
    free_features(&list.variables);
    intern_free(&list.seen);
    Vocabulary vocabulary = {.examples = examples, .features = list.features};
    for (size_t i = 0; i < vocabulary.features.count; i++) add_atoms_of(&vocabulary, i);
    mark_repeated_atoms(&vocabulary);
    return vocabulary;
}

void vocabulary_free(Vocabulary *vocabulary) {
    free_features(&vocabulary->features);
    VEC_FREE(&vocabulary->ranges);
    VEC_FREE(&vocabulary->atoms);
    VEC_FREE(&vocabulary->sets);
}
