#include "analysis/pattern/prove.h"

#include "analysis/pattern/answer_table.h"
#include "base/budget.h"
#include "game/moves.h"
#include "proof/equations/period_logic.h"
#include "proof/prover.h"

#include <inttypes.h>

/* The longest preperiod plus period that is turned into a description in logic. */
enum { LONGEST_DESCRIBED = 1024 };

/* Makes the proved period the finding's pattern, if it is short enough. */
static bool describe_proved_period(PatternFinding *finding, Error *error) {
    const Periodicity periodicity = finding->period.periodicity;
    Domain domain = finding->domain;
    const Span box = {1,
                      {domain.smallest[0]},
                      {periodicity.preperiod + periodicity.period - 1},
                      .is_range = true};
    if (box.high[0] >= LONGEST_DESCRIBED) return true;
    domain.box_is_stated = true;
    AnswerTable table;
    const bool filled = answer_table_fill(&table, finding->solver, &domain, &box,
                                          finding_is_of_values(finding), error);
    if (filled) {
        const Sequence terms = answer_table_sequence(&table);
        finding->proof.own.description =
            describe_period(patterns_logic(finding->proof.patterns), &terms, periodicity);
        finding->proof.own.decider.factory.numeration = numeration_of_base(2);
        if (pattern_is_found(&finding->proof.own)) finding->proof.pattern = &finding->proof.own;
    }
    answer_table_free(&table);
    return filled;
}

/* Whether `period` would look at the same positions as the domain. */
static bool has_sequence(const Domain *domain) {
    const gamesolve_traits *traits = &domain->game->traits;
    return domain->is_starts || (traits->coordinates == 1 && !traits->has_start);
}

/* Where no argument could prove a period, the search for one ends with the table. */
static bool prove_period_of(PatternFinding *finding, PeriodRequest request, Error *error) {
    const Domain *domain = &finding->domain;
    Game *game = domain->game;
    const bool may_be_proved =
        !proof_obstacle(game) && (!domain->is_starts || game_opens_from(game) != UINT64_MAX);
    request.limit_stated = domain->box_is_stated;
    if (request.limit_stated || !may_be_proved) request.limit = domain->box.high[0];
    if (finding->is_claim) request.of = finding->of;
    if (!period_find(finding->solver, request, &finding->period, error) ||
        !period_was_in_time(&finding->period, error))
        return false;
    finding->of = finding->period.of;
    finding->checked = (Span){
        .dimensions = 1, .low = {finding->period.first}, .high = {finding->period.checked_to}};
    finding->by_period = finding->period.status == PERIOD_PROVED;
    return !finding->by_period || describe_proved_period(finding, error);
}

bool prove_exponent_law(PatternFinding *finding, Error *error) {
    const Domain *domain = &finding->domain;
    const ExponentLaw *law = &finding->law;
    const char *name = domain->names[0];
    if (!finding_is_of_values(finding) || !domain_is_whole(domain)) return true;
    if (!solver_exponent_law(finding->solver, &finding->law, error)) return false;
    finding->by_law = law->from != 0;
    if (!finding->by_law) return true;
    if (law->from > domain->smallest[0])
        text_format(&finding->formula, "%s < %" PRIu64 " or ", name, law->from);
    text_format(&finding->formula, "grundy == valuation(%s, 2)%s", name, law->plus ? " + 1" : "");
    finding->checked =
        (Span){.dimensions = 1, .low = {domain->smallest[0]}, .high = {law->checked_to}};
    return true;
}

/* A pattern of all the game's positions is one of the domain too. */
static void restrict_pattern(PatternFinding *finding, const FoundPattern *whole) {
    const Description description =
        domain_restrict(&finding->domain, finding->proof.patterns->logic, whole->description,
                        whole->decider.factory.numeration);
    if (!description.relation) return;
    finding->proof.own =
        (FoundPattern){.description = description,
                       .decider.factory.numeration = whole->decider.factory.numeration,
                       .examination = whole->examination};
    if (pattern_automaton(&finding->proof.own, description.relation, &(Error){0}))
        finding->proof.pattern = &finding->proof.own;
}

bool prove_automaton(PatternFinding *finding, uint64_t steps, Error *error) {
    const Domain *domain = &finding->domain;
    const bool is_whole = domain_is_whole(domain);
    const bool has_corner = is_whole && domain->box_is_stated;
    if (domain->parameters || (!is_whole && patterns_logic(finding->proof.patterns)->obstacle))
        return true;
    PatternSearch *search = patterns_search(
        finding->proof.patterns, finding_is_of_values(finding) || domain_has_sums(domain));
    search->corner = has_corner ? domain->box.high : NULL;
    const Budget budget = budget_open(has_corner ? UNLIMITED_STEPS : steps);
    const bool ended = pattern_search_run(search, error);
    budget_close(budget);
    search->corner = NULL;
    if (pattern_is_found(&search->proved) && is_whole) {
        finding->proof.pattern = &search->proved;
        finding->checked = search->proved.learnt_from;
    } else if (pattern_is_found(&search->proved)) {
        restrict_pattern(finding, &search->proved);
    } else if (is_whole && span_largest(&search->looked_at) > span_largest(&finding->checked)) {
        finding->checked = search->looked_at;
    }
    return ended || error->kind == ERROR_BUDGET;
}

bool prove_period_or_law(PatternFinding *finding, const PeriodRequest *period, Error *error) {
    if (period && has_sequence(&finding->domain) && !prove_period_of(finding, *period, error))
        return false;
    return finding->by_period || prove_exponent_law(finding, error);
}
