#include "analysis/play/opponent.h"

#include <assert.h>

/* Ranks the position that a move leaves; higher is better for the solver. If the solver is `lost`
 * anyway, it prefers a move after which play goes on, so that the user has a chance to slip. */
static bool rank_result(Solver *solver, Position result, bool lost, int *rank, Error *error) {
    static const int ranks[] = {[OUTCOME_P] = 4, [OUTCOME_D] = 3, [OUTCOME_U] = 2, [OUTCOME_N] = 0};
    Outcome outcome = OUTCOME_N;
    Moves replies = {0};
    const bool going = lost ? moves_list_all(solver_game(solver), result, &replies, error)
                            : solver_outcome(solver, result, &outcome, error);
    *rank = lost ? replies.parts.count != 0 : ranks[outcome];
    moves_free(&replies);
    return going;
}

bool opponent_choose(Solver *solver, const Menu *menu, Position position, Outcome *outcome,
                     Moves *chosen, Error *error) {
    if (!solver_outcome(solver, position, outcome, error) ||
        (*outcome == OUTCOME_N && !solver_best_move(solver, position, chosen, error)))
        return false;
    if (chosen->parts.count) return true;
    const Moves *moves = &menu->moves;
    assert(moves->parts.count > 0);
    const int enough = *outcome == OUTCOME_P ? 1 : *outcome == OUTCOME_D ? 3 : 4;
    size_t best = 0;
    int best_rank = -1;
    Words result = {0};
    bool going = true;
    for (size_t i = 0; going && best_rank < enough && i < moves->parts.count; i++) {
        int rank = 0;
        moves_result(moves, i, solver_game(solver), position, &result);
        going = rank_result(solver, position_in(&result), *outcome == OUTCOME_P, &rank, error);
        if (rank > best_rank) best = i, best_rank = rank;
    }
    VEC_FREE(&result);
    if (going) moves_add(chosen, moves->parts.at[best], positions_at(&moves->options, best));
    return going;
}
