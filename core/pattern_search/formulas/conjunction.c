#include "pattern_search/formulas/conjunction.h"

#include "base/budget.h"
#include "base/tuning.h"

#include <string.h>

enum { BEAM_WIDTH = 4, AND_COST = 8, LEAST_LITERAL_COST = 6 };

/* The examples that matter fall into four classes, by whether they are wanted and can be listed. */
typedef enum {
    WANTED_LARGE,
    WANTED_SMALL,
    BARRED_LARGE,
    BARRED_SMALL,
    EXAMPLE_CLASSES
} ExampleClass;

typedef struct {
    uint32_t of[EXAMPLE_CLASSES];
} ClassCounts;

typedef struct {
    Conjunction conjunction;
    ClassCounts counts; /* of the examples at which it holds */
    double promise;
} BeamEntry;

/* The entries are in descending order of promise. */
typedef struct {
    BeamEntry entries[BEAM_WIDTH];
    size_t count;
} Beam;

/* One word of a set, which is not 0. */
typedef struct {
    size_t index;
    uint64_t bits;
} SetWord;

typedef struct {
    ConjunctionGoal goal;
    double listing; /* as listing_cost gives it */
    Conjunction best;
    double best_score;
    Beam beams[2]; /* for the next length: the first favours many examples, the second few errors */
    /* The conjunction that is being extended, and the examples at which it holds. */
    BeamEntry parent;
    VEC(SetWord) classes[EXAMPLE_CLASSES];
} BeamSearch;

double listing_cost(const Examples *examples) {
    return examples->domain->count == 1 ? 4 : 3 * (double)examples->domain->count + 2.5;
}

Words conjunction_holds(const Vocabulary *vocabulary, const Conjunction *conjunction) {
    Words set = examples_all(vocabulary->examples);
    for (size_t i = 0; i < conjunction->count; i++)
        literal_filter(vocabulary, conjunction->literals[i], &set);
    return set;
}

/* Without an instruction for it, the compiler's own popcount is a call that takes twice as long. */
static inline uint32_t count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (uint32_t)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

static uint32_t wanted_in(ClassCounts counts) {
    return counts.of[WANTED_LARGE] + counts.of[WANTED_SMALL];
}

static uint32_t barred_in(ClassCounts counts) {
    return counts.of[BARRED_LARGE] + counts.of[BARRED_SMALL];
}

/* Makes a conjunction the parent, and sorts the examples at which it holds into their classes. */
static void set_parent(BeamSearch *search, const Conjunction *conjunction) {
    const Words *listable = &search->goal.vocabulary->examples->listable;
    Words holds = conjunction_holds(search->goal.vocabulary, conjunction);
    search->parent = (BeamEntry){.conjunction = *conjunction};
    for (ExampleClass class = WANTED_LARGE; class < EXAMPLE_CLASSES; class ++) {
        const Words *side = class < BARRED_LARGE ? search->goal.wanted : search->goal.barred;
        const bool is_small = class == WANTED_SMALL || class == BARRED_SMALL;
        search->classes[class].count = 0;
        for (size_t i = 0; i < holds.count; i++) {
            const uint64_t bits =
                holds.at[i] & side->at[i] & (is_small ? listable->at[i] : ~listable->at[i]);
            if (bits) VEC_PUSH(&search->classes[class], (SetWord){i, bits});
            search->parent.counts.of[class] += count_bits(bits);
        }
    }
    VEC_FREE(&holds);
}

/* Returns 0 for a conjunction that cannot be used, or that is dearer than a list. */
static double score_of(const BeamSearch *search, ClassCounts counts, double cost) {
    const double gain = search->listing * wanted_in(counts);
    if (counts.of[BARRED_SMALL])
        cost += AND_COST + search->listing * (counts.of[BARRED_SMALL] + 1) + LEAST_LITERAL_COST;
    if (counts.of[BARRED_LARGE] || (!counts.of[WANTED_LARGE] && gain <= cost + AND_COST)) return 0;
    return gain / (cost + search->goal.bias);
}

static Conjunction extended(const BeamSearch *search, Literal literal, double cost) {
    Conjunction conjunction = search->parent.conjunction;
    conjunction.literals[conjunction.count++] = literal;
    conjunction.cost = cost;
    return conjunction;
}

/* Entries with the same counts most likely differ only in the order of their literals. */
static void offer(Beam *beam, BeamEntry entry) {
    for (size_t i = 0; i < beam->count; i++)
        if (!memcmp(&beam->entries[i].counts, &entry.counts, sizeof entry.counts) &&
            beam->entries[i].promise >= entry.promise)
            return;
    size_t place = beam->count < BEAM_WIDTH ? beam->count++ : BEAM_WIDTH - 1;
    for (; place && beam->entries[place - 1].promise < entry.promise; place--)
        beam->entries[place] = beam->entries[place - 1];
    beam->entries[place] = entry;
}

/* Weighs the parent with one more literal, which holds at so many of the parent's examples. */
static void consider(BeamSearch *search, Literal literal, double cost, ClassCounts counts) {
    const double wanted = wanted_in(counts);
    const double barred = barred_in(counts);
    if (!wanted_in(counts) || barred_in(counts) == barred_in(search->parent.counts)) return;
    if (search->parent.conjunction.count) cost += search->parent.conjunction.cost + AND_COST;
    if (search->listing * wanted <= search->best_score * (cost + search->goal.bias)) return;
    const double score = score_of(search, counts, cost);
    if (score > search->best_score) {
        search->best = extended(search, literal, cost);
        search->best_score = score;
    }
    const double precision = wanted / (wanted + barred);
    double promise = wanted * precision / (cost + 2 * AND_COST + search->goal.bias);
    for (size_t i = 0; barred > 0 && i < COUNT_OF(search->beams); i++) {
        Beam *beam = &search->beams[i];
        if (beam->count < BEAM_WIDTH || promise > beam->entries[BEAM_WIDTH - 1].promise)
            offer(beam, (BeamEntry){extended(search, literal, cost), counts, promise});
        promise *= precision * precision;
    }
}

static void consider_both_ways(BeamSearch *search, Literal literal, double cost,
                               ClassCounts counts) {
    consider(search, literal, cost, counts);
    for (size_t class = 0; class < EXAMPLE_CLASSES; class ++)
        counts.of[class] = search->parent.counts.of[class] - counts.of[class];
    literal.is_negated = true;
    consider(search, literal, cost, counts);
}

static ClassCounts count_in(const BeamSearch *search, const uint64_t *set) {
    ClassCounts counts = {0};
    for (size_t class = 0; class < EXAMPLE_CLASSES; class ++) {
        const SetWord *words = search->classes[class].at;
        for (size_t i = 0; i < search->classes[class].count; i++)
            counts.of[class] += count_bits(set[words[i].index] & words[i].bits);
    }
    return counts;
}

/* The lists of a feature's values that are worth a try. */
typedef enum { WITH_ANY_WANTED, WITH_MOSTLY_WANTED, WITH_ONLY_BARRED, VALUE_LISTS } ValueList;

static bool belongs_to(ValueList list, ClassCounts counts) {
    if (list == WITH_ONLY_BARRED) return !wanted_in(counts) && barred_in(counts);
    if (list == WITH_ANY_WANTED) return wanted_in(counts);
    return !counts.of[BARRED_LARGE] && wanted_in(counts) > counts.of[BARRED_SMALL];
}

static void extend_by_feature(BeamSearch *search, const AtomRange *range) {
    const Vocabulary *vocabulary = search->goal.vocabulary;
    uint64_t members[VALUE_LISTS] = {0};
    ClassCounts totals[VALUE_LISTS] = {0};
    for (size_t i = range->first; i < range->end; i++) {
        const AtomicTest *atom = &vocabulary->atoms.at[i];
        const size_t place = i - range->first;
        if (atom->is_repeated && place >= range->equalities) continue;
        const ClassCounts counts = count_in(search, vocabulary_set(vocabulary, i));
        if (!atom->is_repeated) consider_both_ways(search, atom->literal, atom->cost, counts);
        for (ValueList list = WITH_ANY_WANTED; place < range->equalities && list < VALUE_LISTS;
             list++) {
            if (!belongs_to(list, counts)) continue;
            members[list] |= UINT64_C(1) << place;
            for (size_t class = 0; class < EXAMPLE_CLASSES; class ++)
                totals[list].of[class] += counts.of[class];
        }
    }
    for (ValueList list = WITH_ANY_WANTED; list < VALUE_LISTS; list++) {
        if (!(members[list] & (members[list] - 1))) continue;
        Literal literal = vocabulary->atoms.at[range->first].literal;
        literal.kind = TEST_MEMBER;
        literal.members = members[list];
        consider_both_ways(search, literal, literal_cost(vocabulary, literal), totals[list]);
    }
}

/* By the Chinese remainder theorem, a few unrelated moduli can pick out any examples by accident.
 */
static bool clashes_with_parent(const BeamSearch *search, const Feature *feature) {
    enum { LONGEST_JOINT_PERIOD = 24 };
    const Conjunction *parent = &search->parent.conjunction;
    uint64_t joint = (uint64_t)feature->modulus;
    uint64_t largest = max_u64(joint, LONGEST_JOINT_PERIOD);
    for (size_t i = 0; joint && i < parent->count; i++) {
        const Feature *other = &search->goal.vocabulary->features.at[parent->literals[i].feature];
        if (!other->modulus || other->variables != feature->variables) continue;
        joint = joint / gcd(joint, (uint64_t)other->modulus) * (uint64_t)other->modulus;
        largest = max_u64(largest, (uint64_t)other->modulus);
    }
    return joint > largest;
}

static void extend(BeamSearch *search, const BeamEntry *entry) {
    const Vocabulary *vocabulary = search->goal.vocabulary;
    const double least_cost = entry->conjunction.cost + AND_COST + LEAST_LITERAL_COST;
    if (entry->conjunction.count && search->listing * wanted_in(entry->counts) <=
                                        search->best_score * (least_cost + search->goal.bias))
        return;
    set_parent(search, &entry->conjunction);
    for (size_t i = 0; i < vocabulary->features.count; i++)
        if (!clashes_with_parent(search, &vocabulary->features.at[i]))
            extend_by_feature(search, &vocabulary->ranges.at[i]);
    size_t words = 0;
    for (size_t class = 0; class < EXAMPLE_CLASSES; class ++) words += search->classes[class].count;
    steps_add(vocabulary->atoms.count * (ATOM_TRY_STEPS + words));
}

/* Later literals can make an earlier one needless. */
static void drop_needless_literals(BeamSearch *search) {
    for (size_t i = search->best.count; search->best.count > 1 && i-- > 0;) {
        Conjunction shorter = search->best;
        shorter.cost -= AND_COST + literal_cost(search->goal.vocabulary, shorter.literals[i]);
        memmove(shorter.literals + i, shorter.literals + i + 1,
                (--shorter.count - i) * sizeof *shorter.literals);
        set_parent(search, &shorter);
        const double score = score_of(search, search->parent.counts, shorter.cost);
        if (score < search->best_score) continue;
        search->best = shorter;
        search->best_score = score;
    }
}

bool conjunction_find(ConjunctionGoal goal, Conjunction *best) {
    BeamSearch search = {.goal = goal, .listing = listing_cost(goal.vocabulary->examples)};
    extend(&search, &(BeamEntry){0});
    for (size_t length = 1; length < MOST_LITERALS; length++) {
        const Beam beams[] = {search.beams[0], search.beams[1]};
        search.beams[0].count = search.beams[1].count = 0;
        for (size_t i = 0; i < beams[0].count; i++) extend(&search, &beams[0].entries[i]);
        for (size_t i = 0; i < beams[1].count; i++) {
            bool is_new = true;
            for (size_t j = 0; j < beams[0].count; j++)
                is_new &= memcmp(&beams[0].entries[j].counts, &beams[1].entries[i].counts,
                                 sizeof(ClassCounts)) != 0;
            if (is_new) extend(&search, &beams[1].entries[i]);
        }
    }
    drop_needless_literals(&search);
    for (size_t class = 0; class < EXAMPLE_CLASSES; class ++) VEC_FREE(&search.classes[class]);
    *best = search.best;
    return search.best_score > 0;
}
