/* Outcomes are one condition. Values are a decision list: a greedy set cover chooses a few
 * expressions that between them give every value, and conditions then say where each applies. */
#include "pattern_search/formulas/guess_formula.h"

#include "base/bits.h"
#include "base/budget.h"
#include "pattern_search/formulas/condition.h"

enum { MOST_BRANCHES = 5, LARGEST_OFFSET = 16, OFFSETS = 2 * LARGEST_OFFSET + 1 };

static bool guess_outcomes(const Vocabulary *vocabulary, Text *formula) {
    const Examples *examples = vocabulary->examples;
    Words sides[] = {examples_none(examples), examples_none(examples)};
    for (size_t i = 0; i < examples_count(examples); i++)
        bits_set(sides[examples->labels.at[i] != 0].at, i);
    bool is_found = true;
    if (!bits_words_in_use(&sides[0]) || !bits_words_in_use(&sides[1])) {
        text_format(formula, "wins == %d", bits_words_in_use(&sides[1]) != 0);
    } else {
        text_add(formula, "wins == (");
        is_found = condition_learn(vocabulary, &sides[1], &sides[0], LONGEST_FORMULA, formula);
        text_add(formula, ")");
    }
    VEC_FREE(&sides[0]);
    VEC_FREE(&sides[1]);
    return is_found;
}

/* The expression sign * feature + offset, or without a feature the constant `offset`. */
typedef struct {
    const Feature *feature;
    int64_t sign, offset;
    Words is_right; /* the examples whose value it gives */
} ValueBranch;

static int64_t offset_at(const Examples *examples, const ValueBranch *branch, size_t example) {
    const int64_t own = branch->feature ? branch->sign * branch->feature->values[example] : 0;
    return (int64_t)examples->labels.at[example] - own;
}

static void write_branch(const ValueBranch *branch, Text *text) {
    branch->feature ? feature_write(branch->feature, branch->sign, branch->offset, text)
                    : text_add_integer(text, branch->offset);
}

/* Gives the branch the offset with which it is right at most of the `open` examples. Returns a
 * score that counts those, and prefers the shorter of two branches that are about as often right.
 */
static double fit_offset(const Examples *examples, const Words *open, ValueBranch *branch) {
    size_t votes[OFFSETS] = {0};
    size_t best = LARGEST_OFFSET;
    for (size_t i = 0; i < examples_count(examples); i++) {
        const uint64_t place = (uint64_t)(offset_at(examples, branch, i) + LARGEST_OFFSET);
        if (place < OFFSETS && set_has(open->at, i) && ++votes[place] > votes[best]) best = place;
    }
    steps_add(examples_count(examples));
    branch->offset = (int64_t)best - LARGEST_OFFSET;
    Text text = {0};
    write_branch(branch, &text);
    const double cost = (double)text.count + (branch->feature ? branch->feature->penalty : 0);
    VEC_FREE(&text);
    const bool is_complete = votes[best] == set_count_common(open, open->at);
    return (double)votes[best] * (is_complete ? 2 : 1) / (100 + cost);
}

/* Chooses the branch that is right at most of the `open` examples, and takes those out. */
static ValueBranch choose_branch(const Vocabulary *vocabulary, Words *open) {
    const Examples *examples = vocabulary->examples;
    ValueBranch best = {0};
    double best_score = fit_offset(examples, open, &best);
    VEC_EACH (feature, &vocabulary->features) {
        for (int64_t sign = 1; feature->uses & IN_VALUES && sign >= -1; sign -= 2) {
            ValueBranch branch = {.feature = feature, .sign = sign};
            const double score = fit_offset(examples, open, &branch);
            if (score <= best_score) continue;
            best = branch;
            best_score = score;
        }
    }
    best.is_right = examples_none(examples);
    for (size_t i = 0; i < examples_count(examples); i++)
        if (offset_at(examples, &best, i) == best.offset) bits_set(best.is_right.at, i);
    for (size_t word = 0; word < open->count; word++) open->at[word] &= ~best.is_right.at[word];
    return best;
}

/* Writes the branches from the last, which is the rarest, to the first. A branch must apply where
 * no later one in the text is right, and must not apply where it is wrong itself. */
static bool write_branches(const Vocabulary *vocabulary, const ValueBranch *branches, size_t count,
                           Text *formula) {
    Words open = examples_all(vocabulary->examples);
    Words wanted = examples_none(vocabulary->examples);
    Words barred = examples_none(vocabulary->examples);
    bool is_found = true;
    for (size_t i = count - 1; is_found && i > 0; i--) {
        for (size_t word = 0; word < open.count; word++) {
            wanted.at[word] = open.at[word];
            for (size_t j = 0; j < i; j++) wanted.at[word] &= ~branches[j].is_right.at[word];
            barred.at[word] = open.at[word] & ~branches[i].is_right.at[word];
            open.at[word] &= ~wanted.at[word];
        }
        if (!bits_words_in_use(&wanted)) continue;
        write_branch(&branches[i], formula);
        if (!bits_words_in_use(&barred)) count = 0;
        if (!count) break;
        text_add(formula, " if ");
        is_found = condition_learn(vocabulary, &wanted, &barred,
                                   minus_or_zero(LONGEST_FORMULA / 2, formula->count), formula);
        text_add(formula, " else ");
    }
    if (count) write_branch(&branches[0], formula);
    VEC_FREE(&open);
    VEC_FREE(&wanted);
    VEC_FREE(&barred);
    return is_found;
}

static bool guess_values(const Vocabulary *vocabulary, Text *formula) {
    ValueBranch branches[MOST_BRANCHES];
    size_t count = 0;
    Words open = examples_all(vocabulary->examples);
    do branches[count++] = choose_branch(vocabulary, &open);
    while (count < MOST_BRANCHES && bits_words_in_use(&open));
    text_add(formula, count > 1 ? "grundy == (" : "grundy == ");
    const bool is_found =
        !bits_words_in_use(&open) && write_branches(vocabulary, branches, count, formula);
    text_add(formula, count > 1 ? ")" : "");
    for (size_t i = 0; i < count; i++) VEC_FREE(&branches[i].is_right);
    VEC_FREE(&open);
    return is_found;
}

bool guess_formula(const Examples *examples, bool of_values, Text *formula) {
    Vocabulary vocabulary = vocabulary_new(examples, IN_TESTS | (of_values ? IN_VALUES : 0), NULL);
    const bool is_found = (of_values ? guess_values : guess_outcomes)(&vocabulary, formula);
    vocabulary_free(&vocabulary);
    return is_found;
}
