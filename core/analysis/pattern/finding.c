#include "analysis/pattern/finding.h"

#include "analysis/pattern/claim.h"
#include "base/tuning.h"

bool finding_start(PatternFinding *finding, Solver *solver, PatternRequest request, Error *error) {
    Game *game = solver_game(solver);
    *finding = (PatternFinding){.of = measure_for(game, request.period.of),
                                .is_claim = request.claim != NULL,
                                .solver = solver,
                                .patterns = solver_patterns(solver)};
    const DomainRequest domain = {
        .range = request.range,
        .limit = request.period.limit_stated ? &request.period.limit : NULL,
        .wants_tuples =
            request.wants_tuples || (request.claim && claim_names_coordinate(game, request.claim))};
    return domain_choose(&finding->domain, game, domain, error);
}

void finding_free(PatternFinding *finding) {
    VEC_FREE(&finding->formula);
    VEC_FREE(&finding->scope);
    period_free(&finding->period);
    decider_free(&finding->own.decider);
    memory_free(finding->own_obstacle);
}

const Automaton *finding_automaton(PatternFinding *finding) {
    FoundPattern *found = finding->pattern;
    if (!found || finding->status == FOUND_FALSE) return NULL;
    if (finding->of == OF_OUTCOME && found->description.of_values && !finding->losses)
        finding->losses = description_losses(finding->patterns->logic, found->description);
    return pattern_automaton(found, finding->losses ? finding->losses : found->description.relation,
                             &(Error){0});
}

bool finding_theorem(PatternFinding *finding, const Logic **theorem, Error *error) {
    FoundPattern *found = finding->pattern;
    GameLogic *logic = patterns_logic(finding->patterns);
    if (finding->status != FOUND_PROVED) return FAIL_INPUT(error, "there is no proof to write");
    if (!found || logic->obstacle)
        return FAIL_INPUT(error, "the proof is not one by automata, so MONA cannot check it");
    if (finding->domain.is_starts)
        return FAIL_INPUT(error, "a proof for MONA is about all heaps or tuples of a game, not "
                                 "about its start positions; leave out 'start'");
    if (!domain_is_whole(&finding->domain))
        return FAIL_INPUT(error, "a proof for MONA is about all heaps or tuples of a game; give a "
                                 "range in each coordinate");
    Decider decider = {
        .factory = {.numeration = numeration_of_base(2), .steps_left = THEOREM_BUDGET}};
    *theorem = equations_examine(logic, &decider, found->description).theorem;
    const Logic *failure =
        finding->decision.status == CLAIM_PROVED ? finding->decision.failure : NULL;
    const bool is_binary = *theorem && (!failure || decider_refutes(&decider, failure));
    if (is_binary && failure)
        *theorem = logic_and(&logic->pool, *theorem, logic_never(&logic->pool, failure));
    decider_free(&decider);
    return factory_lets_run_go_on(&decider.factory, error) &&
           (is_binary ||
            FAIL_INPUT(error, "there is no proof in base 2, the only numeration that MONA reads"));
}
