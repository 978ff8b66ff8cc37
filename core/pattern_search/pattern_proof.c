#include "pattern_search/pattern_proof.h"

#include "base/tuning.h"

void pattern_proof_free(PatternProof *proof) {
    decider_free(&proof->own.decider);
    game_logic_free(proof->own_logic);
    memory_free(proof->own_obstacle);
}

GameLogic *pattern_proof_logic(const PatternProof *proof) {
    return proof->own_logic ? proof->own_logic : patterns_logic(proof->patterns);
}

/* Returns a new logic whose region is the domain, or NULL if a move may leave the domain. */
static GameLogic *logic_of_domain(const Domain *domain, Remainder remainder) {
    GameLogic *logic = game_logic_with_remainder(domain->game, remainder);
    const Logic *region = logic->obstacle ? NULL : domain_logic(domain, logic);
    Decider decider = {
        .factory = {.numeration = numeration_of_base(2), .steps_left = STATEMENT_BUDGET}};
    if (region) game_logic_restrict(logic, region);
    const bool is_closed = region && decider_refutes(&decider, logic->escapes);
    decider_free(&decider);
    if (is_closed) return logic;
    game_logic_free(logic);
    return NULL;
}

bool domain_suits_equations(const Domain *domain, Patterns *patterns, bool of_values) {
    const GameLogic *whole = patterns_logic(patterns);
    if (!domain_is_whole(domain) || whole->obstacle || (whole->most_parts > 1 && !of_values))
        return false;
    if (!domain_is_restricted(domain)) return true;
    GameLogic *logic = logic_of_domain(domain, (Remainder){0});
    const bool is_closed = logic != NULL;
    game_logic_free(logic);
    return is_closed;
}

/* Translates the claim into logic. It is made true outside the domain, unless the logic's region
 * leaves those positions out. Returns false if the claim cannot be stated. */
static bool state_claim(PatternProof *proof, GameLogic *logic, const Claim *claim,
                        const uint64_t *low, ClaimLogic *stated) {
    LogicPool *pool = &logic->pool;
    const Domain *domain = proof->domain;
    proof->obstacle = patterns_logic(proof->patterns)->obstacle;
    const Logic *is_inside = logic->is_position ? domain_logic(domain, logic) : NULL;
    if (!is_inside && !proof->obstacle) proof->obstacle = "the condition is not linear";
    if (!is_inside) return false;
    Translator translator = game_logic_translator(logic, TRACK_OTHER);
    translator.variables[SLOT_GRUNDY] = linear_variable(TRACK_VALUE);
    translator.reads_digit_counts = domain->count == 1;
    const Logic *outside = logic->region || !domain_is_restricted(domain)
                               ? logic_constant(pool, false)
                               : logic_not(pool, is_inside);
    for (size_t i = 0; i < domain->count; i++)
        if (low[i] > domain->smallest[i])
            outside = logic_or(pool, outside,
                               logic_above(pool, linear_constant((int64_t)low[i]),
                                           linear_variable(TRACK_POSITION + i)));
    *stated =
        (ClaimLogic){.is_position = is_inside, .reads_value = claim_reads(claim, SLOT_GRUNDY)};
    stated->if_lost = logic_or(pool, outside, translate_truth(&translator, claim->tree));
    translator.variables[SLOT_WINS] = linear_constant(1);
    stated->if_won = logic_or(pool, outside, translate_truth(&translator, claim->tree));
    translator_free(&translator);
    memory_free(proof->own_obstacle);
    proof->own_obstacle = NULL;
    if (translator.obstacle)
        proof->obstacle = proof->own_obstacle =
            string_format("'%.200s' has %s", claim->source, translator.obstacle);
    return !translator.obstacle;
}

static void note_failure(PatternProof *proof, const Decider *decider) {
    proof->obstacle = decider->factory.error.kind == ERROR_SIZE ? "the automata grow too large"
                      : decider->factory.error.kind == ERROR_DECLINED
                          ? "no one numeration suits all the formulas"
                      : proof->decision.examination.status == EQUATIONS_ENDLESS
                          ? "play is not shown to end"
                          : "no pattern of the game is proved";
}

static bool try_numerations(PatternProof *proof, GameLogic *logic, ClaimLogic stated,
                            Error *error) {
    for (size_t i = 0; i < NUMERATION_COUNT; i++) {
        Decider decider = {
            .factory = {.numeration = &NUMERATIONS[i], .steps_left = THEOREM_BUDGET}};
        const ClaimDecision decision = proof->decision =
            claim_decide_by_equations(logic, &decider, stated);
        note_failure(proof, &decider);
        if (decision.status == CLAIM_PROVED) {
            decider_free(&proof->own.decider);
            proof->own = (FoundPattern){.description = decision.description,
                                        .decider = decider,
                                        .examination = decision.examination};
            proof->pattern = &proof->own;
            return true;
        }
        decider_free(&decider);
        if (decider.factory.error.kind != ERROR_DECLINED)
            return factory_lets_run_go_on(&decider.factory, error);
    }
    return true;
}

bool decide_by_equations(PatternProof *proof, const Claim *claim, const uint64_t *low,
                         Error *error) {
    const Domain *domain = proof->domain;
    const bool is_whole = domain_is_whole(domain);
    GameLogic *own = is_whole && domain_is_restricted(domain)
                         ? logic_of_domain(domain, claim_remainder(claim, domain))
                         : NULL;
    GameLogic *logic = own ? own : patterns_logic(proof->patterns);
    ClaimLogic stated;
    proof->decision = (ClaimDecision){0};
    const bool going = !state_claim(proof, logic, claim, low, &stated) || logic->obstacle ||
                       !is_whole || try_numerations(proof, logic, stated, error);
    if (proof->decision.status == CLAIM_PROVED) {
        game_logic_free(proof->own_logic);
        proof->own_logic = own;
    } else {
        game_logic_free(own);
    }
    return going;
}

/* The numeration of the pattern is tried first. The others follow, since a period can be read in
 * any of them. */
bool decide_by_pattern(PatternProof *proof, const Claim *claim, const uint64_t *low, Error *error) {
    const FoundPattern *truth = proof->pattern;
    GameLogic *logic = patterns_logic(proof->patterns);
    ClaimLogic stated;
    proof->decision = (ClaimDecision){0};
    if (!state_claim(proof, logic, claim, low, &stated)) return true;
    for (size_t i = 0; i <= NUMERATION_COUNT; i++) {
        Decider decider = {
            .factory = {.numeration = i ? &NUMERATIONS[i - 1] : truth->decider.factory.numeration,
                        .steps_left = STATEMENT_BUDGET}};
        proof->decision = claim_decide_by_description(logic, &decider, stated, truth->description);
        note_failure(proof, &decider);
        decider_free(&decider);
        if (decider.factory.error.kind != ERROR_DECLINED)
            return factory_lets_run_go_on(&decider.factory, error);
    }
    return true;
}
