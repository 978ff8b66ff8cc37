#include "analysis/pattern/decide.h"

#include "base/tuning.h"

/* Translates the claim into logic. Returns false if it cannot be translated, and then the finding's
 * obstacle says why. */
static bool state_claim(PatternFinding *finding, const Claim *claim, const uint64_t *low,
                        ClaimLogic *stated) {
    GameLogic *logic = patterns_logic(finding->patterns);
    LogicPool *pool = &logic->pool;
    const Domain *domain = &finding->domain;
    finding->obstacle = logic->obstacle;
    if (!logic->is_position) return false;
    Translator translator = game_logic_translator(logic, TRACK_OTHER);
    translator.variables[SLOT_GRUNDY] = linear_variable(TRACK_VALUE);
    const Logic *outside = logic_constant(pool, false);
    for (size_t i = 0; i < domain->count; i++)
        if (low[i] > domain->smallest[i])
            outside = logic_or(pool, outside,
                               logic_above(pool, linear_constant((int64_t)low[i]),
                                           linear_variable(TRACK_POSITION + i)));
    *stated = (ClaimLogic){.is_position = domain_logic(domain, logic),
                           .reads_value = claim_reads(claim, SLOT_GRUNDY)};
    stated->if_lost = logic_or(pool, outside, translate_truth(&translator, claim->tree));
    translator.variables[SLOT_WINS] = linear_constant(1);
    stated->if_won = logic_or(pool, outside, translate_truth(&translator, claim->tree));
    translator_free(&translator);
    if (!translator.obstacle) return true;
    memory_free(finding->own_obstacle);
    finding->obstacle = finding->own_obstacle =
        string_format("'%.200s' has %s", claim->source, translator.obstacle);
    return false;
}

/* Sets the obstacle that the user is told of if the decider has left the claim open. */
static void note_failure(PatternFinding *finding, const Decider *decider) {
    finding->obstacle = decider->factory.error.kind == ERROR_SIZE ? "the automata grow too large"
                        : decider->factory.error.kind == ERROR_DECLINED
                            ? "no one numeration suits all the formulas"
                        : finding->decision.examination.status == EQUATIONS_ENDLESS
                            ? "play is not shown to end"
                            : "no pattern of the game is proved";
}

bool decide_by_equations(PatternFinding *finding, const Claim *claim, const uint64_t *low,
                         Error *error) {
    GameLogic *logic = patterns_logic(finding->patterns);
    ClaimLogic stated;
    if (!state_claim(finding, claim, low, &stated) || logic->obstacle ||
        !domain_is_whole(&finding->domain))
        return true;
    for (size_t i = 0; i < NUMERATION_COUNT; i++) {
        Decider decider = {
            .factory = {.numeration = &NUMERATIONS[i], .steps_left = STATEMENT_BUDGET}};
        const ClaimDecision decision = finding->decision =
            claim_decide_by_equations(logic, &decider, stated);
        note_failure(finding, &decider);
        if (decision.status == CLAIM_PROVED) {
            decider_free(&finding->own.decider);
            finding->own = (FoundPattern){.description = decision.description,
                                          .decider = decider,
                                          .examination = decision.examination};
            finding->pattern = &finding->own;
            return true;
        }
        decider_free(&decider);
        if (decider.factory.error.kind != ERROR_DECLINED)
            return factory_lets_run_go_on(&decider.factory, error);
    }
    return true;
}

/* The pattern's own numeration is tried first. The others are worth a try because a period can be
 * read in any numeration. */
bool decide_by_pattern(PatternFinding *finding, const Claim *claim, const uint64_t *low,
                       Error *error) {
    FoundPattern *truth = finding->pattern;
    ClaimLogic stated;
    finding->decision = (ClaimDecision){0};
    if (!state_claim(finding, claim, low, &stated)) return true;
    for (size_t i = 0; i <= NUMERATION_COUNT; i++) {
        Decider decider = {
            .factory = {.numeration = i ? &NUMERATIONS[i - 1] : truth->decider.factory.numeration,
                        .steps_left = STATEMENT_BUDGET}};
        finding->decision = claim_decide_by_description(finding->patterns->logic, &decider, stated,
                                                        truth->description);
        note_failure(finding, &decider);
        decider_free(&decider);
        if (decider.factory.error.kind != ERROR_DECLINED)
            return factory_lets_run_go_on(&decider.factory, error);
    }
    return true;
}
