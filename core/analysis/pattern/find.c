/* The search for a pattern has three stages. First prove.c seeks a description that can be proved.
 * Then, unless that description is final, a list of short formulas is tried on a table of answers,
 * since a formula reads better than an automaton. If nothing is proved, a period or an automaton
 * that merely fits the table is reported as observed. */
#include "analysis/pattern/find.h"

#include "analysis/pattern/answer_table.h"
#include "analysis/pattern/decide.h"
#include "analysis/pattern/judge.h"
#include "analysis/pattern/prove.h"
#include "analysis/pattern/short_formulas.h"

#include <inttypes.h>

enum { MOST_RESIDUES = 16 };

static bool is_proved(const PatternFinding *finding) {
    return finding->by_period || finding->by_law || finding->pattern;
}

/* Makes the text the finding's formula if it fits the table and is not refuted. If a pattern is
 * proved already, the formula must be proved to agree with that pattern. */
static bool try_formula(PatternFinding *finding, const AnswerTable *table, const char *text,
                        Error *error) {
    const bool has_proved_pattern = finding->pattern != NULL;
    Claim claim;
    TableVerdict verdict;
    const bool fits = claim_parse(&claim, &finding->domain, text, &(Error){0}) &&
                      answer_table_test(table, &claim, true, &verdict, &(Error){0}) &&
                      !verdict.fails && 2 * verdict.tested > table->terms.count;
    finding->decision = (ClaimDecision){0};
    const bool going = !fits || (has_proved_pattern ? decide_by_pattern : decide_by_equations)(
                                    finding, &claim, finding->domain.smallest, error);
    if (fits && finding->decision.status != CLAIM_FALSE &&
        (!has_proved_pattern || finding->decision.status == CLAIM_PROVED))
        text_add(&finding->formula, text);
    claim_free(&claim);
    return going;
}

static bool seek_formula(PatternFinding *finding, const AnswerTable *table, Error *error) {
    Strings formulas = {0};
    list_short_formulas(&finding->domain, finding_is_of_values(finding), &formulas);
    bool going = true;
    for (size_t i = 0; going && i < formulas.count && !finding->formula.count; i++)
        going = try_formula(finding, table, formulas.at[i], error);
    strings_free(&formulas);
    return going;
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
    if (finding->period.status == PERIOD_OBSERVED || finding->formula.count) return true;
    Sample sample = {
        .game = domain->game, .coordinates = domain->count, .of_values = table->has_values};
    sample_set(&sample, &table->box, &table->terms);
    const bool going =
        pattern_guess_unproved(patterns_logic(finding->patterns), &sample, &finding->own, error);
    sample_free(&sample);
    return going;
}

/* Returns the search of the game's own positions if that has looked at the domain, and otherwise
 * NULL. */
static PatternSearch *search_of(const PatternFinding *finding) {
    PatternSearch *search = patterns_search(finding->patterns, finding_is_of_values(finding));
    return domain_is_whole(&finding->domain) && search->looked_at.dimensions ? search : NULL;
}

/* A pattern is about all of the domain, so the table starts at the smallest values. */
static bool learn_from_table(PatternFinding *finding, Error *error) {
    const Domain *domain = &finding->domain;
    const bool was_proved = is_proved(finding);
    Span box = domain->box;
    for (size_t i = 0; i < box.dimensions; i++) {
        box.low[i] = domain->smallest[i];
        if (!domain->box_is_stated && finding->checked.dimensions)
            box.high[i] =
                max_u64(min_u64(box.high[i], span_largest(&finding->checked)), box.low[i]);
    }
    AnswerTable table;
    const bool going =
        answer_table_fill(&table, finding->solver, domain, &box, finding_is_of_values(finding),
                          error) &&
        seek_formula(finding, &table, error) &&
        (is_proved(finding) || search_of(finding) || observe(finding, &table, error));
    if (!finding->checked.dimensions || (finding->formula.count && !was_proved))
        finding->checked = table.box;
    answer_table_free(&table);
    return going;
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
    const char *obstacle = patterns_logic(finding->patterns)->obstacle;
    FoundPattern *observed = search ? &search->observed : &finding->own;
    if (!finding->pattern && pattern_is_found(observed)) {
        finding->pattern = observed;
        if (search) finding->checked = observed->learnt_from;
    }
    finding->kind = finding->pattern ? KIND_AUTOMATON : KIND_NONE;
    if (!finding->pattern) finding->status = FOUND_NONE;
    finding->obstacle = obstacle  ? obstacle
                        : !search ? "no pattern of the whole game is proved"
                        : observed->examination.status == EQUATIONS_ENDLESS
                            ? "play is not shown to end"
                            : "the automata grow too large";
}

static void conclude(PatternFinding *finding) {
    const PatternSearch *search = search_of(finding);
    const bool period_stands =
        finding->period.status == PERIOD_OBSERVED && !(search && search->refuted_at[0]);
    finding->status = is_proved(finding) ? FOUND_PROVED : FOUND_OBSERVED;
    if (finding->by_period || (!is_proved(finding) && period_stands)) {
        finding->kind = KIND_PERIOD;
        finding->obstacle = finding->period.obstacle;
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
        !prove_pattern(finding, request.skips_period ? NULL : &request.period, error))
        return false;
    const bool is_final = finding->by_law || (finding->by_period && !finding->pattern);
    if (!is_final && !learn_from_table(finding, error)) return false;
    conclude(finding);
    return true;
}
