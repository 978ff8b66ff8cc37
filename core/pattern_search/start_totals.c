#include "pattern_search/start_totals.h"

#include "base/budget.h"
#include "base/tuning.h"
#include "game/moves.h"
#include "pattern_search/answers.h"
#include "pattern_search/domain.h"

#include <math.h>

/* A start that overflows is an error, which the visit to each position then reports. */
static bool has_start(Game *game, uint64_t number) {
    Positions start = {0};
    const bool has = game_start(game, number, &start, &(Error){0});
    positions_free(&start);
    return has;
}

bool pattern_total_starts(Patterns *patterns, const Span *numbers, bool with_values, Totals *totals,
                          Error *error) {
    Game *game = patterns->game;
    const double share =
        fmin(span_count(numbers) * BOX_CELL_STEPS / SHARE_OF_TRIES, STANDARD_STEPS);
    Domain domain;
    if (!game->rules || !game->rules->start.times.count || share < LEAST_PATTERN_SEARCH ||
        patterns_logic(patterns)->obstacle || !has_start(game, numbers->low[0]) ||
        !has_start(game, numbers->high[0]) ||
        !domain_choose(&domain, game, (DomainRequest){0}, error))
        return FAIL(error, ERROR_DECLINED, "no pattern suits the start positions");
    PatternSearch *search = patterns_search(patterns, with_values || domain_has_sums(&domain));
    const Budget budget = budget_open((uint64_t)share);
    const bool ended = pattern_search_run(search, error);
    budget_close(budget);
    if (!ended && error->kind != ERROR_BUDGET) return false;
    FoundPattern own = {.decider.factory.numeration = search->proved.decider.factory.numeration};
    if (pattern_is_found(&search->proved))
        own.description = domain_restrict(&domain, patterns->logic, search->proved.description,
                                          own.decider.factory.numeration);
    const bool is_read =
        pattern_is_found(&own) && pattern_automaton(&own, own.description.relation, error);
    const bool is_added =
        is_read ? pattern_total(&(PatternReader){.logic = patterns->logic, .found = &own}, numbers,
                                with_values, totals, error)
                : FAIL(error, ERROR_DECLINED, "no pattern of the start positions is proved");
    patterns->has_answered[own.description.of_values] |= is_added;
    decider_free(&own.decider);
    return is_added;
}
