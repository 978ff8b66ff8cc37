#include "engines/facts.h"

#include "engines/bound.h"

static bool rules_split(const Game *game) {
    if (game->rules)
        VEC_EACH (rule, &game->rules->book.rules)
            if (rule->times.count > 1 || rule->repeats) return true;
    return false;
}

GameFacts facts_of(const Game *game, SolverOptions options) {
    const bool surely_ends = game_surely_ends(game);
    return (GameFacts){.scoring = game_scoring(game),
                       .values_add = game_values_add(game),
                       .surely_ends = surely_ends,
                       .may_split = shape_most_parts(&game->shape) > 1 || rules_split(game),
                       .highest_rise = options.has_bound ? options.bound
                                       : surely_ends     ? UINT64_MAX
                                                         : bound_least(game)};
}
