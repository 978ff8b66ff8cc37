#include "tables/sets/takes.h"

#include "game/moves.h"

static bool list_below(Takes *takes, Game *game, uint64_t end, Error *error) {
    const uint64_t largest = game->shape.largest_take;
    takes->end = 0;
    if (!shape_takes(&game->shape, min_u64(end - 1, largest), &takes->list, error)) return false;
    takes->end = end > largest ? UINT64_MAX : end;
    return true;
}

bool takes_reach(Takes *takes, const Fill *fill, uint64_t end, Error *error) {
    if (takes->end >= end + TAKES_AHEAD) return true;
    /* A goal that is far off may never be reached, and listing up to it could take long. */
    const uint64_t ahead = max_u64(min_u64(fill->goal, 16 * end), end + end / 2);
    Error ignored;
    return list_below(takes, fill->game, ahead + 2 * TAKES_AHEAD, &ignored) ||
           list_below(takes, fill->game, max_u64(end, 2), error);
}

uint64_t takes_first_mover(const Takes *takes, const Fill *fill) {
    return takes->list.count ? fill->game->traits.smallest + takes->list.at[0] : UINT64_MAX;
}
