/* A move takes a divisor of the heap. Flags say whether 1 and the heap itself count. */
#include "shapes/moves.h"

static bool is_take(const Shape *shape, uint64_t heap, uint64_t take) {
    if (heap % take || heap - take < shape->smallest) return false;
    return take == heap ? shape->flags & GAMESOLVE_TAKE_ALL
                        : take > 1 || shape->flags & GAMESOLVE_TAKE_ONE;
}

static bool list_moves(const Shape *shape, uint64_t heap, Positions *list, Error *error) {
    (void)error;
    for (uint64_t take = 1; take <= heap; take++)
        if (is_take(shape, heap, take)) moves_add_heaps(list, 0, 0, heap - take);
    return true;
}

/* Tries the small divisors, and declines if none wins. One usually does, and then the heap need not
 * be factored. */
static bool find_wins(const Shape *shape, WinSearch *search, Error *error) {
    enum { SMALL = 32 };
    const uint64_t heap = search->heap;
    for (uint64_t take = 1; !search->all && take < SMALL && take < heap; take++) {
        if (is_take(shape, heap, take) && !wins_try_heap(shape, search, heap - take, error))
            return false;
        if (wins_are_found(search)) return true;
    }
    return wins_decline(error);
}

static uint64_t small_takes(const Shape *shape) {
    return UINT64_MAX << (shape->flags & GAMESOLVE_TAKE_ONE ? 1 : 2);
}

const ShapeKind divisor_shape = {
    .declared = GAMESOLVE_DIVISORS,
    .name = "subtracting a divisor",
    .list_moves = list_moves,
    .find_wins = find_wins,
    .small_takes = small_takes,
    .takes_divide = true,
    .outcomes_stand_alone = true,
};
