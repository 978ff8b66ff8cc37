#include "proof/equations/claims.h"

/* The claim as a relation between a position and a value. */
static const Logic *claim_on_values(LogicPool *pool, ClaimLogic claim) {
    const Logic *is_zero = logic_equal(pool, linear_variable(TRACK_VALUE), (Linear){0});
    const Logic *lost = logic_and(pool, claim.if_lost, is_zero);
    return logic_or(pool, lost, logic_but_not(pool, claim.if_won, is_zero));
}

/* Sets the decision's position to the first one, in the given order, at which `decision->failure`
 * holds. Returns false if none is found below 2^63. */
static bool find_first(GameLogic *logic, Decider *decider, const Ending *order,
                       ClaimDecision *decision) {
    LogicPool *pool = &logic->pool;
    const Logic *has_total =
        logic_equal(pool, linear_variable(TRACK_VALUE), ending_total(logic, order, TRACK_POSITION));
    const Automaton *failures =
        decider_automaton(decider, logic_and(pool, decision->failure, has_total));
    Assignment *first = &decision->position;
    bool found = failures && automaton_next(failures, first, TRACK_VALUE, 0);
    const Logic *earlier =
        logic_and(pool, ending_precedes(logic, order), said_of_part(logic, decision->failure, 0));
    for (size_t i = 0; found && i < logic->coordinates; i++) {
        const size_t track = TRACK_POSITION + order->order[i];
        found = automaton_next(failures, first, track, 0) && first->of[track] <= MAX_HEAP;
        const Logic *is_first =
            logic_equal(pool, linear_variable(track), linear_constant((int64_t)first->of[track]));
        earlier = logic_exists(pool, tracks_from(track, 1), logic_and(pool, earlier, is_first));
    }
    return found && decider_refutes(decider, earlier);
}

/* Whether the claim leaves no position two answers. A claim about outcomes must also leave each
 * position one. */
static bool gives_one_answer(GameLogic *logic, Decider *decider, ClaimLogic claim,
                             const Logic *relation) {
    LogicPool *pool = &logic->pool;
    if (!claim.reads_value)
        return decider_refutes(decider,
                               logic_but_not(pool, within_region(logic, logic->is_position),
                                             logic_differ(pool, claim.if_lost, claim.if_won)));
    const Logic *is_larger =
        logic_above(pool, linear_variable(TRACK_OTHER), linear_variable(TRACK_VALUE));
    const Logic *other =
        logic_and(pool, logic_swap(pool, relation, TRACK_VALUE, TRACK_OTHER, 1), is_larger);
    return decider_refutes(decider, within_region(logic, logic_and(pool, relation, other)));
}

/* A claim may leave some outcomes open and still contradict the rules. It does so where it calls a
 * position won but allows no option to be lost, or calls a position and an option both lost. */
static void seek_contradiction(GameLogic *logic, Decider *decider, ClaimLogic claim,
                               ClaimDecision *decision) {
    LogicPool *pool = &logic->pool;
    if (claim.reads_value || logic->most_parts > 1 || logic->remainder.is_used) return;
    const Logic *may_lose = logic_and(pool, logic->is_position, claim.if_lost);
    const Logic *must_lose = logic_but_not(pool, logic->is_position, claim.if_won);
    const Logic *must_win = logic_but_not(pool, logic->is_position, claim.if_lost);
    const Logic *wrongly_won = logic_but_not(pool, must_win, equations_wins(logic, may_lose));
    decision->failure =
        logic_or(pool, wrongly_won, logic_and(pool, must_lose, equations_wins(logic, must_lose)));
    decision->failure = within_region(logic, decision->failure);
    const Automaton *failures = decider_automaton(decider, decision->failure);
    Ending *ending = &decision->examination.ending;
    if (!failures || automaton_is_empty(failures) || !ending_find(logic, decider, ending)) return;
    decision->status = CLAIM_FALSE;
    decision->has_suspect = find_first(logic, decider, ending, decision);
}

/* The first position that breaks the equations has the right answers at all its options, so the
 * claim is wrong there. */
ClaimDecision claim_decide_by_equations(GameLogic *logic, Decider *decider, ClaimLogic claim) {
    LogicPool *pool = &logic->pool;
    ClaimDecision decision = {.description.of_values = claim.reads_value};
    const Logic *relation = decision.description.relation =
        claim.reads_value ? logic_and(pool, claim_on_values(pool, claim), logic->has_number)
                          : logic_and(pool, claim.if_lost, logic->is_position);
    const bool is_exact =
        logic->most_parts < 2 || decider->factory.numeration == numeration_of_base(2);
    if (!gives_one_answer(logic, decider, claim, relation)) {
        seek_contradiction(logic, decider, claim, &decision);
        return decision;
    }
    decision.examination = equations_examine(logic, decider, decision.description);
    decision.failure = decision.examination.broken;
    if (decision.examination.status == EQUATIONS_PROVED) decision.status = CLAIM_PROVED;
    if (decision.examination.status == EQUATIONS_BROKEN && logic->remainder.is_used) {
        decision.has_suspect =
            automaton_least(decider_automaton(decider, decision.failure), &decision.position,
                            tracks_from(TRACK_POSITION, logic->coordinates));
        return decision;
    }
    Ending *ending = &decision.examination.ending;
    if (decision.examination.status != EQUATIONS_BROKEN || !is_exact ||
        !ending_find(logic, decider, ending))
        return decision;
    decision.status = CLAIM_FALSE;
    decision.has_counterexample =
        ending->moves == 1 && find_first(logic, decider, ending, &decision);
    return decision;
}

ClaimDecision claim_decide_by_description(GameLogic *logic, Decider *decider, ClaimLogic claim,
                                          Description truth) {
    static const Ending by_total = {.weights = {1, 1, 1, 1, 1, 1}, .order = {0, 1, 2, 3, 4, 5}};
    LogicPool *pool = &logic->pool;
    ClaimDecision decision = {0};
    if (claim.reads_value) {
        decision.failure =
            logic_exists(pool, tracks_from(TRACK_VALUE, 1),
                         logic_but_not(pool, truth.relation, claim_on_values(pool, claim)));
    } else {
        const Logic *lost = description_losses(logic, truth);
        const Logic *won = logic_but_not(pool, claim.is_position, lost);
        const Logic *wrongly_lost = logic_but_not(pool, lost, claim.if_lost);
        decision.failure = logic_or(pool, wrongly_lost, logic_but_not(pool, won, claim.if_won));
    }
    const Automaton *failures = decider_automaton(decider, decision.failure);
    if (failures) decision.status = automaton_is_empty(failures) ? CLAIM_PROVED : CLAIM_FALSE;
    decision.has_counterexample =
        decision.status == CLAIM_FALSE && find_first(logic, decider, &by_total, &decision);
    return decision;
}
