#include "pattern_search/formulas/formula_search.h"

#include "base/switches.h"
#include "base/tuning.h"
#include "base/watch.h"
#include "pattern_search/formulas/guess_formula.h"

#include <string.h>

enum {
    LARGE_EXAMPLES = 160,   /* of the lost positions, and again of the others */
    ADDED_EXAMPLES = 24,    /* from the counterexamples to one guess */
    MOST_GUESSES = 6,       /* in one round */
    LONGEST_OBSERVED = 120, /* a longer formula that nothing proves is likely to be an accident */
    LONGEST_UNTESTED = 40,  /* the same where there is no larger table to test it on */
};

/* One round of the search. */
typedef struct {
    FormulaSearch *search;
    Words terms; /* of the hints' box, with VALUE_NONE where a formula need not say anything */
    Examples examples;
    uint64_t reach[MAX_COORDINATES]; /* the last counterexample that the automata have found */
} FormulaRound;

static const Domain *domain_of(const FormulaRound *round) {
    return round->search->proof->domain;
}

static bool fill_table(FormulaRound *round, Error *error) {
    FormulaSearch *search = round->search;
    Span *box = &search->hints.box;
    uint64_t at[MAX_COORDINATES];
    round->terms.count = 0;
    if (!search->source.fill(search->source.context, box, search->of_values, &round->terms, error))
        return false;
    memcpy(at, box->low, sizeof at);
    VEC_EACH (term, &round->terms) {
        if (!value_is_number(*term) || !domain_has(domain_of(round), at)) *term = VALUE_NONE;
        span_next(box, at);
    }
    return true;
}

static void position_at(const Span *box, size_t index, uint64_t *at) {
    for (size_t v = box->dimensions; v-- > 0; index /= box->high[v] - box->low[v] + 1)
        at[v] = box->low[v] + index % (box->high[v] - box->low[v] + 1);
}

/* Adds about `wanted` of the cells with these indices, chosen by their hashes. */
static void add_some(FormulaRound *round, const Words *indices, size_t wanted) {
    uint64_t at[MAX_COORDINATES];
    VEC_EACH (index, indices) {
        if (indices->count > wanted && hash_words(index, 1) % indices->count >= wanted) continue;
        position_at(&round->search->hints.box, *index, at);
        examples_add(&round->examples, at, round->terms.at[*index]);
    }
}

/* Returns false if most positions of the domain have no term, as where play is endless. */
static bool choose_examples(FormulaRound *round, size_t number) {
    const Hints *hints = &round->search->hints;
    Words kinds[3] = {0}; /* the small positions, the large lost ones, and the rest */
    uint64_t at[MAX_COORDINATES];
    size_t missing = 0;
    for (size_t i = 0; i < round->terms.count; i++) {
        position_at(&hints->box, i, at);
        if (round->terms.at[i] == VALUE_NONE) {
            missing += domain_has(domain_of(round), at);
        } else {
            Words *kind =
                &kinds[hints_allow_listing(hints, at) ? 0 : 1 + (round->terms.at[i] != 0)];
            VEC_PUSH(kind, i);
        }
    }
    const bool has_enough = kinds[0].count + kinds[1].count + kinds[2].count > missing;
    round->examples = examples_start(domain_of(round), hints);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        add_some(round, &kinds[i], i ? (size_t)LARGE_EXAMPLES << number : SIZE_MAX);
        VEC_FREE(&kinds[i]);
    }
    return has_enough;
}

/* Tests the claim on the table, and adds some of its counterexamples to the examples. */
static bool fits_table(FormulaRound *round, Claim *claim) {
    const Span *box = &round->search->hints.box;
    Words failures = {0};
    uint64_t at[MAX_COORDINATES];
    memcpy(at, box->low, sizeof at);
    for (size_t i = 0; i < round->terms.count; i++, span_next(box, at)) {
        const Value term = round->terms.at[i];
        bool holds = term == VALUE_NONE;
        if (!holds && claim_test(claim, (Component){at, box->dimensions}, term, term != 0, &holds))
            holds = false;
        if (!holds) VEC_PUSH(&failures, i);
    }
    steps_add(ANSWERED_POSITION_STEPS * round->terms.count);
    const bool fits = failures.count == 0;
    add_some(round, &failures, ADDED_EXAMPLES);
    VEC_FREE(&failures);
    return fits;
}

static bool formula_fits_table(FormulaRound *round) {
    Claim claim;
    const bool fits =
        claim_parse(&claim, domain_of(round), text_string(&round->search->formula), &(Error){0}) &&
        fits_table(round, &claim);
    claim_free(&claim);
    return fits;
}

/* Has the automata decide the formula, and drops it if it is false or likely to be. */
static bool decide_formula(FormulaSearch *search, Error *error) {
    PatternProof *proof = search->proof;
    const bool has_pattern = proof->pattern != NULL;
    Claim claim;
    const bool going = claim_parse(&claim, proof->domain, text_string(&search->formula), error) &&
                       (has_pattern ? decide_by_pattern : decide_by_equations)(
                           proof, &claim, proof->domain->smallest, error);
    claim_free(&claim);
    search->is_proved = going && proof->decision.status == CLAIM_PROVED;
    if (!going || proof->decision.status == CLAIM_FALSE || proof->decision.has_suspect ||
        (has_pattern && !search->is_proved))
        text_clear(&search->formula);
    return going;
}

/* Guesses until a formula fits the table, and then has it decided. Sets `*is_found` if one fits. */
static bool guess_and_decide(FormulaRound *round, bool *is_found, Error *error) {
    FormulaSearch *search = round->search;
    for (size_t guesses = 0; !*is_found; guesses++) {
        text_clear(&search->formula);
        if (!watch_check((Progress){"formulas", guesses, 0}, error)) return false;
        if (guesses == MOST_GUESSES || budget_is_spent() ||
            !guess_formula(&round->examples, search->of_values, &search->formula)) {
            text_clear(&search->formula);
            return true;
        }
        switches_trace_if_on("the next guess is", search->formula.at);
        *is_found = formula_fits_table(round);
    }
    if (!decide_formula(search, error)) return false;
    const ClaimDecision *decision = &search->proof->decision;
    for (size_t v = 0; decision->has_counterexample && v < domain_of(round)->count; v++)
        round->reach[v] = (uint64_t)decision->position.of[TRACK_POSITION + v];
    return true;
}

static bool run_rounds(FormulaRound *round, bool *is_tested, Error *error) {
    FormulaSearch *search = round->search;
    const Domain *domain = domain_of(round);
    Span last = {0};
    for (size_t number = 0; number < FORMULA_ROUNDS && !search->is_proved; number++) {
        hints_choose_box(&search->hints, domain, number, round->reach);
        if (!memcmp(last.high, search->hints.box.high, sizeof last.high) && number) continue;
        if (!fill_table(round, error)) return false;
        if (number && span_count(&search->hints.box) <= span_count(&last)) break;
        last = search->hints.box;
        hints_read_table(&search->hints, domain, &round->terms);
        examples_free(&round->examples);
        if (!choose_examples(round, number)) break;
        bool is_found = *is_tested = search->formula.count && formula_fits_table(round);
        if (!is_found && !guess_and_decide(round, &is_found, error)) return false;
        if (search->formula.count) search->checked = last;
        if (!is_found && number && !domain->box_is_stated) break;
    }
    return true;
}

bool formula_search_run(FormulaSearch *search, Error *error) {
    const Domain *domain = search->proof->domain;
    FormulaRound round = {.search = search};
    bool is_tested = false;
    search->hints = hints_start(domain);
    const Budget budget = budget_open(FORMULA_BUDGET);
    const bool ended = hints_read_axes(&search->hints, domain, search->source, error) &&
                       run_rounds(&round, &is_tested, error);
    budget_close(budget);
    const size_t longest = is_tested ? LONGEST_OBSERVED : LONGEST_UNTESTED;
    const bool lacks_stated_box =
        domain->box_is_stated && span_largest(&search->checked) < span_largest(&domain->box);
    if (!search->is_proved && (search->formula.count > longest || lacks_stated_box))
        text_clear(&search->formula);
    examples_free(&round.examples);
    VEC_FREE(&round.terms);
    /* A rule may fault in a larger table than the user has asked about. */
    return ended || error->kind == ERROR_INPUT || error->kind == ERROR_SIZE ||
           error->kind == ERROR_MEMORY || error->kind == ERROR_DECLINED ||
           (error->kind == ERROR_BUDGET && budget_lasts(error));
}

bool formula_search_confirm(FormulaSearch *search, Error *error) {
    return search->is_proved || !search->formula.count || decide_formula(search, error);
}

void formula_search_free(FormulaSearch *search) {
    VEC_FREE(&search->formula);
    hints_free(&search->hints);
}
