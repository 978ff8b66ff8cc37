#include "analysis/pattern/agreement.h"

#include "analysis/pattern/prove.h"
#include "automata/operations.h"
#include "base/tuning.h"
#include "base/watch.h"

/* Returns whether the finding has come to a proved pattern. */
static bool prove_briefly(PatternFinding *finding, Solver *solver, PatternRequest request) {
    Error unused;
    request.period.limit_stated = false;
    return finding_start(finding, solver, request, &unused) &&
           /* A pattern of values says nothing of the positions that end the game. */
           (!finding_is_of_values(finding) || game_scoring(finding->domain.game) == SCORE_NORMAL) &&
           prove_period_or_law(finding, &request.period, &unused) &&
           (finding->by_period || finding->by_law ||
            prove_automaton(finding, SHORT_PATTERN_BUDGET, &unused)) &&
           finding->proof.pattern;
}

/* The answers at the positions that both games have. The automaton belongs to the decider, which is
 * for this finding alone. */
static const Automaton *answers_of(PatternFinding *finding, const Domain *other, Decider *decider) {
    GameLogic *logic = pattern_proof_logic(&finding->proof);
    const Description description = finding->proof.pattern->description;
    const Logic *answers = finding_is_of_values(finding) ? description.relation
                                                         : description_losses(logic, description);
    return decider_automaton(decider, logic_and(&logic->pool, answers, domain_logic(other, logic)));
}

static Automaton *difference_of(AutomatonFactory *factory, const Automaton *one,
                                const Automaton *other) {
    Automaton *either = automaton_or(factory, one, other);
    Automaton *both = automaton_and(factory, one, other);
    Automaton *not_both = automaton_not(factory, both);
    Automaton *difference = automaton_and(factory, either, not_both);
    automaton_free(either);
    automaton_free(both);
    automaton_free(not_both);
    return difference;
}

static void state_difference(const Automaton *difference, const Domain *domain, Text *text) {
    Assignment first = {0};
    Text position = {0};
    bool is_small = automaton_least(difference, &first, tracks_from(TRACK_POSITION, domain->count));
    for (size_t i = 0; i < domain->count; i++) {
        is_small &= first.of[TRACK_POSITION + i] <= MAX_HEAP;
        if (i) text_add(&position, ",");
        text_add_number(&position, (uint64_t)first.of[TRACK_POSITION + i]);
    }
    if (automaton_is_empty(difference)) {
        text_format(text, " They agree at every %s (proved).",
                    domain->count == 1 ? "n" : "position");
    } else if (is_small) {
        text_format(text, " But they differ at %s (proved).", text_string(&position));
    }
    VEC_FREE(&position);
}

/* Returns false if one of the patterns cannot be read in this numeration. */
static bool compare_in(PatternFinding *findings, const Numeration *numeration, Text *text) {
    const AutomatonFactory factory = {.numeration = numeration, .steps_left = STATEMENT_BUDGET};
    Decider deciders[] = {{.factory = factory}, {.factory = factory}};
    const Automaton *one = answers_of(&findings[0], &findings[1].domain, &deciders[0]);
    const Automaton *other = answers_of(&findings[1], &findings[0].domain, &deciders[1]);
    Automaton *difference = one && other ? difference_of(&deciders[0].factory, one, other) : NULL;
    const bool is_compared = difference != NULL;
    if (is_compared) state_difference(difference, &findings[0].domain, text);
    automaton_free(difference);
    for (size_t i = 0; i < COUNT_OF(deciders); i++) decider_free(&deciders[i]);
    return is_compared;
}

bool state_agreement(Solver *left, Solver *right, PatternRequest request, Text *text,
                     Error *error) {
    const SolverOptions options = solver_options(left);
    PatternFinding findings[2] = {0};
    if (options.has_bound || options.engine == ENGINE_RETROGRADE) return true;
    const Budget budget = budget_open(4 * (uint64_t)SHORT_PATTERN_BUDGET);
    bool is_open =
        prove_briefly(&findings[0], left, request) && prove_briefly(&findings[1], right, request) &&
        findings[0].domain.count == findings[1].domain.count && findings[0].of == findings[1].of;
    budget_close(budget);
    for (size_t i = 0; is_open && i < COUNT_OF(findings); i++)
        is_open =
            !compare_in(findings, findings[i].proof.pattern->decider.factory.numeration, text);
    for (size_t i = 0; i < COUNT_OF(findings); i++) finding_free(&findings[i]);
    return watch_check((Progress){"patterns", 0, 0}, error);
}
