#include "engines/bound.h"

#include "base/limits.h"
#include "game/moves.h"

/* Each of these bounds admits about a million positions, which take a second or so to solve. */
enum { HEAP_BOUND = 1000000, PAIR_BOUND = 1000, TUPLE_BOUND = 100 };
enum { HEADROOM = 4, FIRST_STAGE = 8 };

uint64_t bound_least(const Game *game) {
    const size_t coordinates = game->traits.coordinates;
    return coordinates < 2 ? HEAP_BOUND : coordinates == 2 ? PAIR_BOUND : TUPLE_BOUND;
}

/* Returns a bound that leaves room above `size`. It is 1, 2, 3, 4, 6, 8, 12, ... times the least
 * bound, so that neighbouring positions get the same bound and can share a memo. */
static uint64_t rung_for(uint64_t least, uint64_t size) {
    if (size <= least / 2) return least;
    if (size > MAX_HEAP / HEADROOM / 2) return MAX_HEAP;
    uint64_t rung = 2 * least;
    while (2 * rung < HEADROOM * size) rung *= 2;
    return rung >= HEADROOM * size           ? rung
           : rung / 2 * 3 >= HEADROOM * size ? rung / 2 * 3
                                             : min_u64(2 * rung, MAX_HEAP);
}

Bound bound_default(const Game *game, Position position) {
    if (game_surely_ends(game)) return NO_BOUND;
    return (Bound){rung_for(bound_least(game), position_largest(game, position)),
                   rung_for(LEAST_PARTS_BOUND, position_parts(position)), false};
}

/* Each stage has about eight times the positions of the one before. */
Bound bound_stage(const Game *game, Bound bound, uint64_t wanted) {
    const size_t coordinates = game->traits.coordinates;
    const uint64_t growth = coordinates == 1 ? 8 : coordinates == 2 ? 3 : 2;
    if (bound.stated || bound.coordinate == UINT64_MAX || !coordinates) return bound;
    while (bound.coordinate / growth >= max_u64(wanted, FIRST_STAGE)) bound.coordinate /= growth;
    return bound;
}

uint64_t component_largest(const Game *game, Component component) {
    uint64_t largest = 0;
    for (size_t i = 0; game_is_numbers(game, component) && i < component.length; i++)
        largest = max_u64(largest, component.words[i]);
    return largest;
}

uint64_t position_largest(const Game *game, Position position) {
    uint64_t largest = 0;
    POSITION_EACH (part, position) largest = max_u64(largest, component_largest(game, part));
    return largest;
}

bool bound_excludes(Bound bound, Game *game, Component component, bool *excluded, Error *error) {
    *excluded = component_largest(game, component) > bound.coordinate;
    if (!*excluded || bound.stated) return true;
    bool terminal = false;
    if (!game_is_terminal(game, component, &terminal, error)) return false;
    *excluded = !terminal;
    return true;
}
