#include "engines/demand.h"

#include "base/tuning.h"
#include "game/moves.h"

/* A terminal part needs no table, however large it is. A fault is left for the engine to report. */
static bool is_surely_terminal(Game *game, Component part) {
    Error unused;
    bool terminal = false;
    return game_is_terminal(game, part, &terminal, &unused) && terminal;
}

void demand_add(Demand *demand, Game *game, Position largest, double count) {
    const bool is_sum = !position_is_single(largest);
    demand->count += count;
    demand->has_sums |= is_sum;
    POSITION_EACH (part, largest) {
        if (!game_is_numbers(game, part) || (count == 1 && is_surely_terminal(game, part)))
            continue;
        demand->has_numbers = true;
        for (size_t i = 0; i < part.length; i++)
            demand->corner[i] = max_u64(demand->corner[i], part.words[i]);
        if (is_sum) demand->largest_summed = max_u64(demand->largest_summed, part.words[0]);
    }
}

void demand_add_question(Demand *demand, Game *game, const Question *question) {
    for (size_t i = 0; i < positions_count(&question->list); i++)
        demand_add(demand, game, positions_at(&question->list, i), 1);
    const Span *span = &question->span;
    Positions last = {0};
    Error unused;
    demand->open |= span->open;
    if (span->dimensions && position_from_numbers(game, span->open ? span->low : span->high,
                                                  span->dimensions, &last, &unused))
        demand_add(demand, game, positions_at(&last, 0), span->open ? 1 : span_count(span));
    positions_free(&last);
}

double positions_up_to(const Game *game, const uint64_t *corner) {
    double count = 1;
    for (size_t i = 0; i < game->traits.coordinates; i++)
        count *= (double)minus_or_zero(corner[i], game->traits.smallest) + 1;
    return count;
}

bool demand_is_for_few(const Demand *demand, const Game *game) {
    return demand->has_numbers && !demand->open && shape_may_skip_heaps(&game->shape) &&
           demand->count * TABLE_CELLS_FOR_A_QUESTION < positions_up_to(game, demand->corner);
}
