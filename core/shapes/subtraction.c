/* A move takes any number from a set, which may be endless. */
#include "base/limits.h"
#include "base/numbers.h"
#include "shapes/moves.h"

#include <inttypes.h>

static const char *read(Shape *shape, const gamesolve_traits *traits) {
    (void)traits;
    return shape->plugin->takes ? NULL : "takes";
}

/* Checks that the largest take up to `size` lies in the classes that the plugin gives. */
static bool check_claims(const Shape *shape, uint64_t size, Error *error) {
    enum { LARGEST_MODULUS = 40 };
    Words takes = {0};
    bool right = shape->largest_take != ENDLESS || shape_takes(shape, size, &takes, error);
    for (uint64_t m = 1; right && m <= LARGEST_MODULUS && takes.count; m++) {
        bool classes[LARGEST_MODULUS] = {0};
        if (shape_take_classes(shape, m, classes) && !classes[VEC_LAST(&takes) % m])
            right = FAIL_INPUT(
                error,
                "the declared shape is wrong: take_classes leaves out the class of the take "
                "%" PRIu64 " modulo %" PRIu64,
                VEC_LAST(&takes), m);
    }
    VEC_FREE(&takes);
    return right;
}

/* Lists the set until it has more than `count` takes, or all up to `most`. */
static bool know_more_takes(const Shape *shape, KnownTakes *takes, size_t count, uint64_t most,
                            Error *error) {
    while (count == takes->list.count && takes->end <= most) {
        /* Looking ahead may meet a fault in the rules that this heap does not reach. */
        const uint64_t ahead = takes->end < MAX_HEAP / 4 ? 2 * takes->end + 256 : MAX_HEAP;
        if (!wins_know_takes(shape, takes, ahead, error) &&
            (ahead <= most || !wins_know_takes(shape, takes, most, error)))
            return false;
    }
    return true;
}

static bool find_wins(const Shape *shape, WinSearch *search, Error *error) {
    if (search->all) return wins_decline(error);
    const Words *takes = &search->takes->list;
    const uint64_t most = min_u64(search->heap - shape->smallest, shape->largest_take);
    for (size_t i = 0; !wins_are_found(search); i++) {
        if (i > MAX_OPTIONS && search->may_be_far)
            return FAIL(error, ERROR_SIZE,
                        "no winning move is among the first takes of a heap, up to the limit of "
                        "%d; the outcome can be had without one",
                        MAX_OPTIONS);
        if (!know_more_takes(shape, search->takes, i, most, error)) return false;
        if (i == takes->count || takes->at[i] > most) break;
        if (!wins_try_heap(shape, search, search->heap - takes->at[i], error)) return false;
    }
    return true;
}

static uint64_t small_takes(const Shape *shape) {
    Words takes = {0};
    Error unused;
    uint64_t bits = 0;
    if (shape_takes(shape, SMALL_TAKES - 1, &takes, &unused))
        VEC_EACH (take, &takes) bits |= UINT64_C(1) << *take;
    VEC_FREE(&takes);
    return bits;
}

static bool state_moves(const Shape *shape, Strings *lines) {
    enum { LARGEST_STATED = 1 << 12 };
    Words takes = {0};
    const bool listed = shape->largest_take <= LARGEST_STATED &&
                        shape_takes(shape, shape->largest_take, &takes, &(Error){0});
    VEC_EACH (take, &takes)
        VEC_PUSH(lines, string_format("[n - %" PRIu64 "] if n >= %" PRIu64, *take,
                                      *take + shape->smallest));
    VEC_FREE(&takes);
    return listed;
}

static bool may_skip_heaps(const Shape *shape) {
    enum { LARGE_TAKE = 1 << 20 };
    return shape->largest_take != ENDLESS && shape->largest_take > LARGE_TAKE;
}

const ShapeKind subtraction_shape = {
    .declared = GAMESOLVE_SUBTRACT,
    .name = "a finite subtraction set",
    .endless_name = "an endless subtraction set",
    .listing = LISTS_LEGAL_TAKES,
    .read = read,
    .list_moves = moves_from_listed_takes,
    .state_moves = state_moves,
    .check_claims = check_claims,
    .find_wins = find_wins,
    .small_takes = small_takes,
    .may_skip_heaps = may_skip_heaps,
    .outcomes_stand_alone = true,
};
