#include "analysis/pattern/finding.h"

#include "base/tuning.h"
#include "pattern_search/claim.h"

static bool read_condition(PatternFinding *finding, const char *text, Error *error) {
    Claim *condition = &finding->condition;
    if (!claim_parse(condition, &finding->domain, text, error)) return false;
    finding->domain.condition = condition;
    return (!claim_reads(condition, SLOT_GRUNDY) && !claim_reads(condition, SLOT_WINS)) ||
           FAIL_INPUT(error,
                      "it chooses the positions of a pattern, and so cannot read grundy or wins");
}

bool finding_start(PatternFinding *finding, Solver *solver, PatternRequest request, Error *error) {
    Game *game = solver_game(solver);
    *finding = (PatternFinding){
        .of = measure_for(game, request.period.of),
        .is_claim = request.claim != NULL,
        .solver = solver,
        .proof = {.domain = &finding->domain, .patterns = solver_patterns(solver)}};
    const DomainRequest domain = {
        .range = request.range,
        .limit = request.period.limit_stated ? &request.period.limit : NULL,
        .wants_tuples = request.wants_tuples ||
                        (request.claim && claim_names_coordinate(game, request.claim)) ||
                        (request.where && claim_names_coordinate(game, request.where)),
        .least_parameters = request.least_parameters};
    return domain_choose(&finding->domain, game, domain, error) &&
           (!request.where || read_condition(finding, request.where, error) ||
            FAIL_WITHIN(error, "--where: "));
}

void finding_free(PatternFinding *finding) {
    VEC_FREE(&finding->formula);
    VEC_FREE(&finding->scope);
    period_free(&finding->period);
    strategy_free(&finding->strategy);
    pattern_proof_free(&finding->proof);
    claim_free(&finding->condition);
}

const Automaton *finding_automaton(PatternFinding *finding) {
    FoundPattern *found = finding->proof.pattern;
    if (!found || finding->status == FOUND_FALSE) return NULL;
    GameLogic *logic = pattern_proof_logic(&finding->proof);
    if (logic->remainder.is_used) return NULL;
    if (finding->of == OF_OUTCOME && found->description.of_values && !finding->losses)
        finding->losses = description_losses(logic, found->description);
    return pattern_automaton(found, finding->losses ? finding->losses : found->description.relation,
                             &(Error){0});
}

bool finding_theorem(PatternFinding *finding, const Logic **theorem, Error *error) {
    FoundPattern *found = finding->proof.pattern;
    GameLogic *logic = pattern_proof_logic(&finding->proof);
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
        finding->proof.decision.status == CLAIM_PROVED ? finding->proof.decision.failure : NULL;
    const bool is_binary = *theorem && (!failure || decider_refutes(&decider, failure));
    if (is_binary && failure)
        *theorem = logic_and(&logic->pool, *theorem, logic_never(&logic->pool, failure));
    decider_free(&decider);
    return factory_lets_run_go_on(&decider.factory, error) &&
           (is_binary ||
            FAIL_INPUT(error, "there is no proof in base 2, the only numeration that MONA reads"));
}
