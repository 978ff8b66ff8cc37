#include "proof/prover.h"

#include "proof/equations/period_logic.h"
#include "proof/finder.h"

static const char *obstacle_for(const ProofFacts *facts) {
    const Argument *argument = argument_for(facts, false);
    if (!argument) return "no argument covers moves of this form";
    if (facts->terminal_end == UINT64_MAX)
        return "the terminal condition may finish heaps of any size";
    return argument->obstacle ? argument->obstacle(facts->shape) : NULL;
}

/* The facts of a game, as yet without takes and classes. */
static ProofFacts facts_of(const Game *game) {
    ProofFacts facts = {.shape = &game->shape, .terminal_end = game->terminal.heaps_end};
    if (obstacle_for(&facts)) facts.stride = game_stride(game);
    if (facts.stride.modulus) facts.terminal_end = facts.stride.from;
    return facts;
}

const char *proof_obstacle(const Game *game) {
    const ProofFacts facts = facts_of(game);
    return obstacle_for(&facts);
}

const Argument *proof_argument(const Game *game, bool has_saltus) {
    const ProofFacts facts = facts_of(game);
    return argument_for(&facts, has_saltus);
}

bool proof_needs_longer_table(const Game *game, Periodicity seen) {
    const Argument *argument = proof_argument(game, seen.saltus != 0);
    return argument && argument->needs_only_length;
}

const char *proof_shortfall(const Game *game, Periodicity seen) {
    if (proof_needs_longer_table(game, seen))
        return "the table is too short for a proof; a larger --limit may give one";
    if (!seen.saltus) return "induction modulo the period does not go through";
    return proof_argument(game, true)
               ? "the argument for a saltus does not go through on this table"
               : "no argument covers a saltus with these moves";
}

static bool check_claim(ProofFacts facts, const Argument *argument, const Sequence *table,
                        Words *takes, Proof *proof, Error *error) {
    const Shape *shape = facts.shape;
    const bool finite = shape_lists_finite_set(shape);
    facts.takes = takes;
    if (finite && !shape_takes(shape, shape->largest_take, takes, error)) return false;
    const ClaimSearch where = argument->where_to_seek(&facts, table->end - table->first);
    Periodicity claim = {0};
    if (!periodicity_find(table, where.window, where.longest, argument->allows_saltus, &claim,
                          error))
        return false;
    if (!claim.period) return true;
    const bool endless = shape->kind->listing != LISTS_NOTHING && !finite;
    if (endless && !shape_takes(shape, table->end - 1, takes, error)) return false;
    bool *classes = endless ? NEW_ARRAY(bool, claim.period) : NULL;
    if (endless && shape_take_classes(shape, claim.period, classes)) facts.classes = classes;
    *proof = proof_check(claim, &facts, table);
    memory_free(classes);
    return true;
}

bool prove_period(Game *game, const Sequence *table, Proof *proof, Error *error) {
    const ProofFacts facts = facts_of(game);
    *proof = (Proof){0};
    if (obstacle_for(&facts) || table->end <= max_u64(table->first, facts.terminal_end) ||
        (shape_lists_finite_set(&game->shape) && game->shape.largest_take >= table->end))
        return true;
    const Argument *rising = argument_for(&facts, true);
    Words takes = {0};
    const bool checked =
        check_claim(facts, argument_for(&facts, false), table, &takes, proof, error) &&
        (proof->argument || !rising || !rising->needs_saltus ||
         check_claim(facts, rising, table, &takes, proof, error));
    VEC_FREE(&takes);
    return checked;
}
