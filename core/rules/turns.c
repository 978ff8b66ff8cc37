#include "rules/turns.h"

#include "base/numbers.h"

uint64_t turns_most_coins(Turns turns, uint64_t head) {
    uint64_t most = 0;
    for (size_t i = 0; i < turns.count; i++)
        most = max_u64(most, min_u64(turns.at[i].most, turns.at[i].span));
    return min_u64(most, head);
}

/* Steps to the next combination of ascending places below `end`, in lexicographic order. Returns
 * false after the last. */
static bool next_choice(uint64_t *places, size_t count, uint64_t end) {
    size_t moved = count;
    while (moved && places[moved - 1] + (count - moved) + 1 >= end) moved--;
    if (!moved) return false;
    places[moved - 1]++;
    for (; moved < count; moved++) places[moved] = places[moved - 1] + 1;
    return true;
}

/* Lists the turns whose leftmost coin is `first`. listing->parts already has an entry for each coin
 * but `head`. A visit may append `head`, but must remove it again. */
static bool list_between(uint32_t flags, uint64_t first, uint64_t head, SumListing *listing) {
    VEC_RESERVE(&listing->parts, listing->parts.count + 1);
    uint64_t *places = listing->parts.at;
    const size_t count = listing->parts.count;
    const bool is_even = flags & (GAMESOLVE_EVENLY_SPACED | GAMESOLVE_ADJACENT);
    const bool is_mirrored = !is_even && flags & GAMESOLVE_SYMMETRIC;
    const bool has_middle = is_mirrored && count % 2 == 0;
    if (is_even ? (head - first) % count : has_middle && (head - first) % 2) return true;
    const size_t chosen = is_even ? 0 : is_mirrored ? (count - 1) / 2 : count - 1;
    for (size_t i = 0; i < count; i++)
        places[i] = first + i * (is_even ? (head - first) / count : 1);
    if (has_middle) places[count / 2] = first + (head - first) / 2;
    do {
        for (size_t i = 1; is_mirrored && i <= chosen; i++)
            places[count - i] = head - (places[i] - first);
        if (!listing_put(listing)) return false;
    } while (next_choice(places + 1, chosen, is_mirrored ? first + (head - first + 1) / 2 : head));
    return true;
}

static bool list_turn(const gamesolve_turn *turn, uint64_t head, uint64_t coins,
                      SumListing *listing) {
    if (coins < turn->fewest || coins > turn->most || coins > head) return true;
    uint64_t leftmost = turn_leftmost(turn, head);
    uint64_t first = head - coins + 1;
    if (coins == 1 || turn->flags & GAMESOLVE_ADJACENT) leftmost = max_u64(leftmost, first);
    if (turn->flags & GAMESOLVE_WITH_FIRST) first = 1;
    if (first < leftmost) return true;
    if (!listing_spend(listing, coins)) return false;
    listing->parts.count = 0;
    words_pad(&listing->parts, coins - 1);
    if (coins == 1) return listing_put(listing);
    for (; first >= leftmost; first--)
        if (!listing_spend(listing, 1) || !list_between(turn->flags, first, head, listing))
            return false;
    return true;
}

bool turns_list(Turns turns, uint64_t head, uint64_t coins, SumListing *listing) {
    for (size_t i = 0; i < turns.count; i++)
        if (!listing_spend(listing, 1) || !list_turn(&turns.at[i], head, coins, listing))
            return false;
    return true;
}

bool turns_list_all(Turns turns, uint64_t head, SumListing *listing) {
    for (uint64_t coins = 1; coins <= turns_most_coins(turns, head); coins++)
        if (!turns_list(turns, head, coins, listing)) return false;
    return true;
}
