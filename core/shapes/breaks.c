/* Take and break, with any number of parts. */
#include "base/numbers.h"
#include "shapes/moves.h"

static const char *read(Shape *shape, const gamesolve_traits *traits) {
    if (!traits->breaks || traits->smallest) return "breaks, and heaps from 0";
    shape->breaks = (Breaks){traits->breaks, traits->break_count};
    shape->smallest_part = 1;
    for (const gamesolve_break *move = traits->breaks; move < traits->breaks + traits->break_count;
         move++) {
        if (!break_shrinks(move)) return "breaks that leave smaller heaps";
        if (move->sizes > GAMESOLVE_NOT_ALL_EQUAL) return "known sizes of parts";
        shape->most_parts = max_u64(shape->most_parts, move->or_more ? ENDLESS : move->parts);
    }
    return NULL;
}

static bool list_moves(const Shape *shape, uint64_t heap, Positions *list, Error *error) {
    SumListing listing = moves_listing(list);
    const bool listed = breaks_list(shape->breaks, heap, &listing);
    VEC_FREE(&listing.parts);
    return listed || wins_decline(error);
}

typedef struct {
    WinSearch *search;
    Words option;
    Error *error;
    bool failed;
} BreakSearch;

static bool try_sum(SumListing *listing) {
    BreakSearch *own = listing->context;
    own->failed =
        !own->search->try_option(own->search, moves_listed_sum(listing, &own->option), own->error);
    return !own->failed && !wins_are_found(own->search);
}

/* Tries the options in the order in which they are listed. Small parts come first, and among so
 * many options a winning one is seldom far. */
static bool find_wins(const Shape *shape, WinSearch *search, Error *error) {
    /* The best move ranks all moves that add counters alike, but the listing orders them by the
     * amount. */
    if (breaks_most_added(shape->breaks) > 1) return wins_decline(error);
    BreakSearch own = {.search = search, .error = error};
    SumListing listing = {.visit = try_sum, .context = &own, .steps_left = LISTING_STEPS};
    breaks_list(shape->breaks, search->heap, &listing);
    VEC_FREE(&listing.parts);
    VEC_FREE(&own.option);
    return listing.too_long
               ? FAIL(error, ERROR_SIZE, LISTING_TOO_LONG "; the outcome can be had without a move")
               : !own.failed;
}

const ShapeKind break_shape = {
    .declared = GAMESOLVE_BREAKS,
    .name = "a take-and-break code with many parts",
    .read = read,
    .list_moves = list_moves,
    .find_wins = find_wins,
};
