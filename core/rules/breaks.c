/* Lists the options of a take-and-break game by generating integer partitions in lexicographic
 * order, with backtracking. A branch is cut where no move could complete the partition. */
#include "rules/breaks.h"

#include "base/limits.h"
#include "base/numbers.h"

/* A partition that is being built, from its smallest part up. */
typedef struct {
    VEC(gamesolve_break) moves; /* the moves that allow the present take */
    SumListing *listing;
    uint64_t rest;  /* the counters that are in no part yet */
    size_t repeats; /* how many parts equal the one before */
} Partition;

static void push(Partition *own, uint64_t part) {
    Words *parts = &own->listing->parts;
    own->repeats += parts->count && VEC_LAST(parts) == part;
    own->rest -= part;
    VEC_PUSH(parts, part);
}

static uint64_t pop(Partition *own) {
    Words *parts = &own->listing->parts;
    const uint64_t part = parts->at[--parts->count];
    own->repeats -= parts->count && VEC_LAST(parts) == part;
    own->rest += part;
    return part;
}

static bool allows_count(const gamesolve_break *move, uint64_t count) {
    return move->or_more ? count >= move->parts : count == move->parts;
}

static bool is_allowed(const Partition *own) {
    const size_t count = own->listing->parts.count;
    const bool all_equal = own->repeats + 1 == count;
    const bool fits[] = {[GAMESOLVE_ANY_SIZES] = true,
                         [GAMESOLVE_ALL_DIFFER] = !own->repeats,
                         [GAMESOLVE_ALL_EQUAL] = all_equal,
                         [GAMESOLVE_NOT_ALL_EQUAL] = !all_equal};
    VEC_EACH (move, &own->moves)
        if (allows_count(move, count) && (count < 2 || fits[move->sizes])) return true;
    return false;
}

/* Returns the largest size that the next part can have under this move if more parts are to follow
 * it, or 0 if none can follow. */
static uint64_t room_under(const Partition *own, const gamesolve_break *move) {
    const Words *parts = &own->listing->parts;
    if (!move->or_more && move->parts < parts->count + 2) return 0;
    const uint64_t to_come = max_u64(minus_or_zero(move->parts, parts->count), 2);
    if (move->sizes == GAMESOLVE_ALL_DIFFER)
        return own->repeats || to_come > UINT32_MAX
                   ? 0
                   : minus_or_zero(own->rest, to_come * (to_come - 1) / 2) / to_come;
    if (move->sizes != GAMESOLVE_ALL_EQUAL || !parts->count) return own->rest / to_come;
    const uint64_t size = parts->at[0];
    return own->repeats + 1 == parts->count && own->rest % size == 0 && own->rest / size >= 2 &&
                   allows_count(move, parts->count + own->rest / size)
               ? size
               : 0;
}

static bool list_partitions(Partition *own) {
    SumListing *listing = own->listing;
    if (!own->rest) return !is_allowed(own) || listing_put(listing);
    for (uint64_t next = 1; listing_spend(listing, 1);) {
        uint64_t room = 0;
        VEC_EACH (move, &own->moves) room = max_u64(room, room_under(own, move));
        if (next <= room) {
            push(own, next);
            continue;
        }
        push(own, own->rest);
        if (is_allowed(own) && !listing_put(listing)) return false;
        pop(own);
        if (!listing->parts.count) return true;
        next = pop(own) + 1;
    }
    return false;
}

static bool list_take(Partition *own, Breaks breaks, uint64_t heap, int64_t take) {
    SumListing *listing = own->listing;
    own->moves.count = listing->parts.count = own->repeats = 0;
    own->rest = heap - (uint64_t)take;
    for (size_t i = 0; i < breaks.count; i++)
        if (break_takes(&breaks.at[i], take)) VEC_PUSH(&own->moves, breaks.at[i]);
    listing->too_long |= own->rest > MAX_HEAP;
    return listing_spend(listing, 1) && (!own->moves.count || list_partitions(own));
}

uint64_t breaks_most_added(Breaks breaks) {
    uint64_t most = 0;
    for (size_t i = 0; i < breaks.count; i++)
        if (breaks.at[i].take < 0) most = max_u64(most, magnitude(breaks.at[i].take));
    return most;
}

bool breaks_list(Breaks breaks, uint64_t heap, SumListing *listing) {
    uint64_t most = 0;
    for (const gamesolve_break *move = breaks.at; move < breaks.at + breaks.count; move++)
        most = max_u64(most, move->step ? heap : move->take > 0 ? (uint64_t)move->take : 0);
    Partition own = {.listing = listing};
    bool going = true;
    for (uint64_t take = 0; going && heap && take <= min_u64(most, heap); take++)
        going = list_take(&own, breaks, heap, (int64_t)take);
    for (uint64_t added = 1; going && heap && added <= breaks_most_added(breaks); added++)
        going = list_take(&own, breaks, heap, -(int64_t)added);
    VEC_FREE(&own.moves);
    return going;
}
