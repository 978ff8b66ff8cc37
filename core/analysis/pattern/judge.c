#include "analysis/pattern/judge.h"

#include "analysis/pattern/answer_table.h"
#include "analysis/pattern/prove.h"
#include "base/budget.h"
#include "rules/algebra.h"

#include <inttypes.h>

/* The table is enlarged to at most so many positions, to find a smallest counterexample. */
enum { WIDEST_TABLE = 1 << 21 };

/* Tests the claim on a table of the box. The box may come back shorter; see answer_table_fill. */
static bool test_on(const PatternFinding *finding, Span *box, Claim *claim, TableVerdict *verdict,
                    Error *error) {
    AnswerTable table;
    const bool tested = answer_table_fill(&table, finding->solver, &finding->domain, box,
                                          finding_is_of_values(finding), error) &&
                        answer_table_test(&table, claim, verdict, error);
    *box = table.box;
    answer_table_free(&table);
    return tested;
}

/* Tests all the positions whose variables add up to no more than `variables` do, unless they were
 * tested already or are too many. */
static bool test_up_to(const PatternFinding *finding, const uint64_t *variables, Claim *claim,
                       TableVerdict *verdict, Error *error) {
    Span wider = finding->checked;
    uint64_t excess = 0;
    bool is_wider = false;
    for (size_t i = 0; i < wider.dimensions; i++)
        excess = min_u64(excess + minus_or_zero(variables[i], wider.low[i]), WIDEST_TABLE);
    for (size_t i = 0; i < wider.dimensions; i++) {
        wider.high[i] = min_u64(wider.low[i] + excess, MAX_HEAP);
        is_wider |= wider.high[i] > finding->checked.high[i];
    }
    return !is_wider || span_count(&wider) > WIDEST_TABLE ||
           test_on(finding, &wider, claim, verdict, error);
}

/* A suspect that is too far out for a table is tested by itself, if its heaps are small enough. */
static bool test_suspect(const PatternFinding *finding, const uint64_t *variables, Claim *claim,
                         TableVerdict *verdict, Error *error) {
    const Domain *domain = &finding->domain;
    Span one = {.dimensions = domain->count, .is_range = true};
    bool is_affordable = domain->parameters && domain->parameters + 1 == domain->count &&
                         variables[0] <= WIDEST_TABLE;
    for (size_t i = 0; i < domain->count; i++) {
        one.low[i] = one.high[i] = variables[i];
        is_affordable &= variables[i] >= domain->box.low[i] && variables[i] <= MAX_HEAP;
    }
    return test_up_to(finding, variables, claim, verdict, error) &&
           (verdict->fails || !is_affordable || test_on(finding, &one, claim, verdict, error));
}

static void read_position(const ClaimDecision *decision, uint64_t *variables) {
    for (size_t i = 0; i < MOST_LOGIC_COORDINATES; i++)
        variables[i] = (uint64_t)decision->position.of[TRACK_POSITION + i];
}

/* The law of the exponent lies outside the arithmetic of automata, and so proves only the claim
 * that states it. */
static bool states_law(const PatternFinding *finding, const Claim *claim) {
    Claim law;
    const bool same =
        claim_parse(&law, &finding->domain, text_string(&finding->formula), &(Error){0}) &&
        (expression_same(law.tree, claim->tree) ||
         (law.tree->operation == OP_OR && finding->domain.box.low[0] >= finding->law.from &&
          expression_same(law.tree->right, claim->tree)));
    claim_free(&law);
    return same;
}

/* Tries to prove or refute a claim that holds in the table: from the rules alone, or else by
 * comparison with a proved pattern. If a larger table refutes the claim, `verdict` says so. */
static bool decide(PatternFinding *finding, const PeriodRequest *period, Claim *claim,
                   TableVerdict *verdict, Error *error) {
    const ClaimDecision *decision = &finding->proof.decision;
    const uint64_t *low = finding->domain.box.low;
    uint64_t suspect[MAX_COORDINATES] = {0};
    if (!decide_by_equations(&finding->proof, claim, low, error)) return false;
    read_position(decision, suspect);
    if (decision->has_suspect && !test_suspect(finding, suspect, claim, verdict, error))
        return false;
    if (decision->status == CLAIM_PROVED || decision->has_counterexample || verdict->fails)
        return true;
    if (finding->proof.own_obstacle) {
        if (!prove_exponent_law(finding, error)) return false;
        finding->by_law = finding->by_law && states_law(finding, claim);
        if (finding->by_law) finding->proof.decision.status = CLAIM_PROVED;
        return true;
    }
    if (!prove_period_or_law(finding, period, error) ||
        (!finding->by_period && !finding->by_law &&
         !prove_automaton(finding, STANDARD_STEPS, error)))
        return false;
    finding->by_law = false;
    return !finding->proof.pattern || decide_by_pattern(&finding->proof, claim, low, error);
}

/* Puts into words which positions the claim is about, unless it is about all. */
static void state_scope(PatternFinding *finding, const TableVerdict *verdict) {
    const Domain *domain = &finding->domain;
    Text *scope = &finding->scope;
    for (size_t i = 0; i < domain->count; i++)
        if (domain->box.low[i] > domain->smallest[i])
            text_format(scope, "%s %s >= %" PRIu64, scope->count ? " and" : " for",
                        domain->names[i], domain->box.low[i]);
    const uint64_t positions = verdict->positions;
    if (!verdict->fails && verdict->tested < positions)
        text_format(
            scope, " where the position has %s, as %" PRIu64 " of the %" PRIu64 " in the table do",
            finding_is_of_values(finding) ? "a value" : "a winner", verdict->tested, positions);
}

static void conclude(PatternFinding *finding, const Claim *claim, const TableVerdict *verdict) {
    finding->by_table = verdict->fails;
    read_position(&finding->proof.decision, finding->counterexample);
    if (verdict->fails) {
        finding->proof.decision =
            (ClaimDecision){.status = CLAIM_FALSE, .has_counterexample = true};
        for (size_t i = 0; i < finding->domain.count; i++)
            finding->counterexample[i] = verdict->counterexample[i];
    }
    const ClaimStatus status = finding->proof.decision.status;
    finding->status = status == CLAIM_PROVED  ? FOUND_PROVED
                      : status == CLAIM_FALSE ? FOUND_FALSE
                                              : FOUND_OBSERVED;
    finding->kind = KIND_FORMULA;
    text_clear(&finding->formula);
    text_add(&finding->formula, claim->source);
}

static bool judge(PatternFinding *finding, const PeriodRequest *period, Claim *claim,
                  Error *error) {
    finding->of = claim_reads(claim, SLOT_GRUNDY) ? OF_GRUNDY : OF_OUTCOME;
    if (finding_is_of_values(finding) && !require_grundy_values(finding->domain.game, error))
        return false;
    Span box = finding->domain.box;
    TableVerdict on_table;
    if (!test_on(finding, &box, claim, &on_table, error)) return false;
    finding->checked = box;
    TableVerdict verdict = on_table;
    if (on_table.fails ? !test_up_to(finding, on_table.counterexample, claim, &verdict, error)
                       : !decide(finding, period, claim, &verdict, error))
        return false;
    finding->checked = box;
    on_table.fails = verdict.fails;
    state_scope(finding, &on_table);
    conclude(finding, claim, &verdict);
    return on_table.tested || finding->status != FOUND_OBSERVED ||
           FAIL_INPUT(error, "no position of the table has what the claim reads, since play can be "
                             "endless or pass the bound");
}

bool judge_claim(PatternFinding *finding, PatternRequest request, Error *error) {
    Claim claim;
    const bool judged = (claim_parse(&claim, &finding->domain, request.claim, error) ||
                         FAIL_WITHIN(error, "--claim: ")) &&
                        judge(finding, &request.period, &claim, error);
    claim_free(&claim);
    return judged;
}
