#include "pattern_search/formulas/condition.h"

#include "base/bits.h"
#include "base/budget.h"
#include "pattern_search/formulas/conjunction.h"

#include <string.h>

enum { OR_COST = 7, MOST_TERMS = 12 };

/* A conjunction of a cover, with the set of the examples at which its literals hold. */
typedef struct {
    Conjunction conjunction;
    Words holds;
} CoverTerm;

/* A disjunction of conjunctions. Each leaves out the barred examples at which its literals hold by
 * listing them, and the wanted examples that no conjunction covers are listed at the end. */
typedef struct {
    const Vocabulary *vocabulary;
    const Words *wanted, *barred;
    VEC(CoverTerm) terms;
} Cover;

static void cover_free(Cover *cover) {
    VEC_EACH (term, &cover->terms) VEC_FREE(&term->holds);
    VEC_FREE(&cover->terms);
}

/* Returns the wanted examples that no term covers, if the one at `skipped` is left out. */
static Words uncovered(const Cover *cover, size_t skipped) {
    Words left = {0};
    words_append(&left, cover->wanted->at, cover->wanted->count);
    for (size_t i = 0; i < cover->terms.count; i++)
        for (size_t word = 0; i != skipped && word < left.count; word++)
            left.at[word] &= ~cover->terms.at[i].holds.at[word];
    return left;
}

static bool is_listable(const Examples *examples, const Words *set) {
    return set_count_common(set, examples->listable.at) == set_count_common(set, set->at);
}

static double term_cost(const Cover *cover, const CoverTerm *term) {
    const size_t exceptions = set_count_common(cover->barred, term->holds.at);
    return OR_COST + term->conjunction.cost +
           listing_cost(cover->vocabulary->examples) * (double)(exceptions ? exceptions + 2 : 0);
}

static double cover_cost(const Cover *cover) {
    Words left = uncovered(cover, SIZE_MAX);
    const size_t listed = set_count_common(&left, left.at);
    double cost =
        listed ? OR_COST + listing_cost(cover->vocabulary->examples) * (double)(listed + 1) : 0;
    VEC_EACH (term, &cover->terms) cost += term_cost(cover, term);
    VEC_FREE(&left);
    return cost;
}

/* Later terms can make an earlier one needless, or dearer than a list of what it still adds. */
static void drop_needless_terms(Cover *cover) {
    const Examples *examples = cover->vocabulary->examples;
    for (size_t i = 0; i < cover->terms.count;) {
        CoverTerm *term = &cover->terms.at[i];
        Words left = uncovered(cover, i);
        const size_t own = set_count_common(&left, term->holds.at);
        const size_t listed = set_count_common(&left, left.at) - own;
        const double as_list = listing_cost(examples) * (double)(own && !listed ? own + 2 : own);
        if (is_listable(examples, &left) && as_list < term_cost(cover, term)) {
            VEC_FREE(&term->holds);
            memmove(term, term + 1, (--cover->terms.count - i) * sizeof *term);
        } else {
            i++;
        }
        VEC_FREE(&left);
    }
}

/* Returns false if the cover would be longer than `longest`, or cannot be completed. */
static bool cover_fill(Cover *cover, double bias, size_t longest) {
    double cost = 0;
    for (;;) {
        Words left = uncovered(cover, SIZE_MAX);
        CoverTerm term = {0};
        /* Terms that are dropped at the end can make up for some excess. */
        const bool has_room =
            cover->terms.count < MOST_TERMS && cost <= 1.25 * (double)longest && !budget_is_spent();
        const bool goes_on =
            has_room && bits_words_in_use(&left) &&
            conjunction_find((ConjunctionGoal){cover->vocabulary, &left, cover->barred, bias},
                             &term.conjunction);
        const bool is_complete = is_listable(cover->vocabulary->examples, &left);
        VEC_FREE(&left);
        if (!goes_on && is_complete) drop_needless_terms(cover);
        if (!goes_on) return is_complete;
        term.holds = conjunction_holds(cover->vocabulary, &term.conjunction);
        cost += term_cost(cover, &term);
        VEC_PUSH(&cover->terms, term);
    }
}

static void write_tuple(const Domain *domain, const int64_t *numbers, Text *text) {
    if (domain->count > 1) text_add(text, "(");
    for (size_t v = 0; v < domain->count; v++) {
        if (v) text_add(text, ", ");
        numbers ? text_add_integer(text, numbers[v]) : text_add(text, domain->names[v]);
    }
    if (domain->count > 1) text_add(text, ")");
}

/* Appends the test whether the position is among the examples that are in both sets. */
static void write_list(const Examples *examples, const Words *set, const uint64_t *other,
                       bool is_negated, Text *text) {
    const size_t count = set_count_common(set, other);
    const char *const signs[][2] = {{" == ", " != "}, {" in (", " not in ("}};
    write_tuple(examples->domain, NULL, text);
    text_add(text, signs[count > 1][is_negated]);
    for (size_t i = 0, written = 0; i < examples_count(examples); i++) {
        if (!set_has(set->at, i) || !set_has(other, i)) continue;
        if (written++) text_add(text, ", ");
        write_tuple(examples->domain, example_at(examples, i), text);
    }
    if (count > 1) text_add(text, ")");
}

static size_t parts_of(const Cover *cover, const CoverTerm *term) {
    return term->conjunction.count + (set_count_common(cover->barred, term->holds.at) != 0);
}

/* Appends a term, or by De Morgan's law its negation. Tests of plain variables come first. */
static void write_term(const Cover *cover, const CoverTerm *term, bool is_negated, Text *text) {
    const char *joint = is_negated ? " or " : " and ";
    Conjunction sorted = term->conjunction;
    for (size_t i = 0; i < sorted.count; i++) {
        for (size_t j = sorted.count - 1; j > i; j--) {
            const Literal later = sorted.literals[j];
            if (sorted.literals[j - 1].feature <= later.feature) continue;
            sorted.literals[j] = sorted.literals[j - 1];
            sorted.literals[j - 1] = later;
        }
        if (i) text_add(text, joint);
        sorted.literals[i].is_negated ^= is_negated;
        literal_write(cover->vocabulary, sorted.literals[i], text);
    }
    if (parts_of(cover, term) == sorted.count) return;
    text_add(text, joint);
    write_list(cover->vocabulary->examples, cover->barred, term->holds.at, !is_negated, text);
}

/* A negation is moved inward where that needs no parentheses. */
static void write_cover(const Cover *cover, bool is_negated, Text *text) {
    Words left = uncovered(cover, SIZE_MAX);
    const bool has_list = bits_words_in_use(&left) != 0;
    bool moves_inward = is_negated;
    VEC_EACH (term, &cover->terms)
        moves_inward &= parts_of(cover, term) == 1 || cover->terms.count + has_list == 1;
    const char *joint = moves_inward ? " and " : " or ";
    if (is_negated && !moves_inward) text_add(text, "not (");
    VEC_EACH (term, &cover->terms) {
        if (term > cover->terms.at) text_add(text, joint);
        write_term(cover, term, moves_inward, text);
    }
    if (has_list && cover->terms.count) text_add(text, joint);
    if (has_list) write_list(cover->vocabulary->examples, &left, left.at, moves_inward, text);
    if (is_negated && !moves_inward) text_add(text, ")");
    VEC_FREE(&left);
}

bool condition_learn(const Vocabulary *vocabulary, const Words *wanted, const Words *barred,
                     size_t longest, Text *text) {
    enum { SHORT_ENOUGH = 20 };
    static const double biases[] = {60, 5};
    Text best = {0};
    double least_cost = 0;
    for (size_t attempt = 0;
         attempt < 2 * COUNT_OF(biases) && (!best.count || least_cost > SHORT_ENOUGH); attempt++) {
        const bool covers_barred = attempt % 2 == 0;
        Cover cover = {.vocabulary = vocabulary,
                       .wanted = covers_barred ? barred : wanted,
                       .barred = covers_barred ? wanted : barred};
        Text own = {0};
        if (cover_fill(&cover, biases[attempt / 2], longest))
            write_cover(&cover, covers_barred, &own);
        const double cost = cover_cost(&cover);
        if (own.count && own.count <= longest && (!best.count || cost < least_cost)) {
            text_clear(&best);
            text_add(&best, own.at);
            least_cost = cost;
            longest = min_u64(longest, (size_t)cost);
        }
        VEC_FREE(&own);
        cover_free(&cover);
    }
    const bool is_found = best.count != 0;
    text_add(text, text_string(&best));
    VEC_FREE(&best);
    return is_found;
}

bool condition_learn_part(const Vocabulary *vocabulary, Words *wanted, const Words *barred,
                          Text *text) {
    enum { BIAS = 60 };
    const Cover cover = {.vocabulary = vocabulary, .wanted = wanted, .barred = barred};
    CoverTerm term = {0};
    if (!conjunction_find((ConjunctionGoal){vocabulary, wanted, barred, BIAS}, &term.conjunction))
        return false;
    term.holds = conjunction_holds(vocabulary, &term.conjunction);
    write_term(&cover, &term, false, text);
    for (size_t word = 0; word < wanted->count; word++) wanted->at[word] &= term.holds.at[word];
    VEC_FREE(&term.holds);
    return true;
}
