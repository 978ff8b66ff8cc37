/* The search for a pattern goes from the plainest description to the most general: a period, the
 * law of the exponent, a formula, and an automaton. Where the rules alone cannot prove a formula,
 * the automaton comes first, and formulas are compared with it. What cannot be proved may be
 * observed. */
#include "analysis/pattern/find.h"

#include "analysis/pattern/answer_table.h"
#include "analysis/pattern/judge.h"
#include "analysis/pattern/prove.h"
#include "base/budget.h"
#include "base/tuning.h"
#include "pattern_search/formulas/strategy_search.h"

#include <inttypes.h>

enum { MOST_RESIDUES = 16, LATE_START = 16 };

static bool is_proved(const PatternFinding *finding) {
    return finding->by_period || finding->by_law || finding->proof.pattern;
}

/* Fits TableSource, with the finding as its context. */
static bool fill_terms(void *context, Span *box, bool of_values, Words *terms, Error *error) {
    const PatternFinding *finding = context;
    AnswerTable table;
    const bool filled =
        answer_table_fill(&table, finding->solver, &finding->domain, box, of_values, error);
    if (filled) words_append(terms, table.terms.at, table.terms.count);
    if (filled) *box = table.box;
    answer_table_free(&table);
    return filled;
}

/* Seeks a period and an automaton in the table alone, where no search has seen its positions. */
static bool observe(PatternFinding *finding, const AnswerTable *table, Error *error) {
    const Domain *domain = &finding->domain;
    const Sequence terms = answer_table_sequence(table);
    VEC_EACH (outcome, &table->outcomes)
        if (*outcome == OUTCOME_U)
            return FAIL(error, ERROR_SIZE,
                        "no pattern can be sought, since play can pass the default "
                        "bound and some outcomes in the table are unknown");
    if (domain->count == 1 && !finding->period.checked_to &&
        !period_observe(domain->game, &terms, "no pattern of the whole game is proved",
                        &finding->period, error))
        return false;
    finding->period.variable = domain->names[0];
    if (finding->period.status == PERIOD_OBSERVED || finding->formula.count || domain->parameters ||
        domain->count > MOST_SAMPLED_COORDINATES)
        return true;
    Sample sample = {
        .game = domain->game, .coordinates = domain->count, .of_values = table->has_values};
    sample_set(&sample, &table->box, &table->terms);
    const bool going = pattern_guess_unproved(patterns_logic(finding->proof.patterns), &sample,
                                              &finding->proof.own, error);
    sample_free(&sample);
    return going;
}

/* Returns the search of the game's own positions if that has looked at the domain, and otherwise
 * NULL. */
static PatternSearch *search_of(const PatternFinding *finding) {
    PatternSearch *search = patterns_search(finding->proof.patterns, finding_is_of_values(finding));
    return domain_is_whole(&finding->domain) && search->looked_at.dimensions ? search : NULL;
}

/* A pattern is about all of the domain, so the table starts at the smallest values. */
static bool observe_in_table(PatternFinding *finding, Error *error) {
    const Domain *domain = &finding->domain;
    Span box = domain->box;
    for (size_t i = 0; i < box.dimensions; i++) {
        box.low[i] = domain->smallest[i];
        if (!domain->box_is_stated && finding->checked.dimensions)
            box.high[i] =
                max_u64(min_u64(box.high[i], span_largest(&finding->checked)), box.low[i]);
    }
    AnswerTable table;
    const bool going = answer_table_fill(&table, finding->solver, domain, &box,
                                         finding_is_of_values(finding), error) &&
                       (search_of(finding) || observe(finding, &table, error));
    if (!finding->checked.dimensions) finding->checked = table.box;
    answer_table_free(&table);
    return going;
}

/* Seeks a formula and an automaton, in the order that suits the domain. */
static bool seek_formula(PatternFinding *finding, FormulaSearch *search, bool is_brief,
                         Error *error) {
    const bool automaton_is_last =
        !is_brief &&
        domain_suits_equations(&finding->domain, finding->proof.patterns, search->of_values);
    if (!is_proved(finding) && !automaton_is_last &&
        !prove_automaton(finding, is_brief ? SHORT_PATTERN_BUDGET : STANDARD_STEPS, error))
        return false;
    if (is_brief && !is_proved(finding)) return true;
    const Budget budget = budget_open(is_brief ? 2 * SHORT_PATTERN_BUDGET : UNLIMITED_STEPS);
    const bool ended = formula_search_run(search, error);
    budget_close(budget);
    if (!ended && error->kind != ERROR_BUDGET) return false;
    if (is_proved(finding) || !automaton_is_last) return true;
    return prove_automaton(finding, STANDARD_STEPS, error) &&
           (!is_proved(finding) || formula_search_confirm(search, error));
}

static bool describe(PatternFinding *finding, PatternRequest request, Error *error) {
    FormulaSearch search = {.proof = &finding->proof,
                            .of_values = finding_is_of_values(finding),
                            .source = {fill_terms, finding}};
    bool going = seek_formula(finding, &search, request.is_brief, error);
    text_add(&finding->formula, text_string(&search.formula));
    if (search.formula.count && (!is_proved(finding) || !finding->checked.dimensions))
        finding->checked = search.checked;
    if (going && search.is_proved && request.wants_strategy)
        going = strategy_search_run(&search, &finding->strategy, error);
    formula_search_free(&search);
    return going && (is_proved(finding) || request.is_brief || observe_in_table(finding, error));
}

/* Writes a period of outcomes as a formula, if it has few residues. */
static void state_period_of_outcomes(PatternFinding *finding) {
    const Period *period = &finding->period;
    const char *name = finding->domain.names[0];
    Text *formula = &finding->formula;
    if (finding_is_of_values(finding) || !period->residues.count ||
        period->residues.count > MOST_RESIDUES)
        return;
    if (period->exceptions.count)
        text_format(formula, "%s <= %" PRIu64 " or ", name, VEC_LAST(&period->exceptions));
    text_format(formula, "wins == (%s %% %" PRIu64 " not in (", name, period->periodicity.period);
    VEC_EACH (residue, &period->residues)
        text_format(formula, "%s%" PRIu64, residue > period->residues.at ? ", " : "", *residue);
    text_add(formula, "))");
}

static void conclude_with_automaton(PatternFinding *finding) {
    PatternSearch *search = search_of(finding);
    const char *obstacle = patterns_logic(finding->proof.patterns)->obstacle;
    FoundPattern *observed = search ? &search->observed : &finding->proof.own;
    if (!finding->proof.pattern && pattern_is_found(observed)) {
        finding->proof.pattern = observed;
        if (search) finding->checked = observed->learnt_from;
    }
    finding->kind = finding->proof.pattern ? KIND_AUTOMATON : KIND_NONE;
    if (!finding->proof.pattern) finding->status = FOUND_NONE;
    finding->proof.obstacle = obstacle  ? obstacle
                              : !search ? "no pattern of the whole game is proved"
                              : observed->examination.status == EQUATIONS_ENDLESS
                                  ? "play is not shown to end"
                                  : "the automata grow too large";
}

static void conclude(PatternFinding *finding) {
    const PatternSearch *search = search_of(finding);
    /* A period that starts late in its table may have endless exceptions, which a formula can name.
     */
    const bool starts_late =
        LATE_START * finding->period.periodicity.preperiod > finding->period.checked_to;
    const bool period_stands = finding->period.status == PERIOD_OBSERVED &&
                               !(search && search->refuted_at[0]) &&
                               !(finding->formula.count && starts_late);
    const bool is_narrower = finding->formula.count && finding->domain.condition;
    finding->status = is_proved(finding) ? FOUND_PROVED : FOUND_OBSERVED;
    if (!is_narrower && (finding->by_period || (!is_proved(finding) && period_stands))) {
        finding->kind = KIND_PERIOD;
        finding->proof.obstacle = finding->period.obstacle;
        finding->checked.high[0] = finding->period.checked_to;
        if (!finding->formula.count) state_period_of_outcomes(finding);
    } else if (finding->formula.count) {
        finding->kind = KIND_FORMULA;
    } else {
        conclude_with_automaton(finding);
    }
}

bool pattern_seek(Solver *solver, PatternRequest request, PatternFinding *finding, Error *error) {
    if (!finding_start(finding, solver, request, error)) return false;
    const Domain *domain = &finding->domain;
    if (request.claim) return judge_claim(finding, request, error);
    if (domain->count > MOST_LOGIC_COORDINATES)
        return FAIL(
            error, ERROR_SIZE,
            "a pattern is sought in at most %d coordinates, and this game has %zu; fix some "
            "of them in a range, or test a formula with --claim",
            MOST_LOGIC_COORDINATES, domain->count);
    if ((finding_is_of_values(finding) && !require_grundy_values(domain->game, error)) ||
        !prove_period_or_law(finding, request.is_brief ? NULL : &request.period, error))
        return false;
    const bool is_final = finding->by_law || (finding->by_period && !finding->proof.pattern);
    if (!is_final && !describe(finding, request, error)) return false;
    conclude(finding);
    if (finding->formula.count && finding_is_of_values(finding) &&
        game_scoring(domain->game) != SCORE_NORMAL)
        text_add(&finding->scope, " where the position has a value");
    return true;
}
