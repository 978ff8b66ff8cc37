#include "misere_algebra/listing.h"

#include "base/tuning.h"
#include "game/moves.h"
#include "game/print.h"

enum { MAX_LISTED_HEAP = 1 << 30 };

static bool add_option(Listing *listing, uint64_t heap, Position option) {
    const size_t start = listing->words.count;
    VEC_PUSH(&listing->words, 0);
    POSITION_EACH (part, option) {
        if (!part.length) continue;
        if (!game_is_heap(listing->game, part) || part.words[0] >= heap) return false;
        VEC_PUSH(&listing->words, (uint32_t)part.words[0]);
        listing->words.at[start]++;
    }
    listing->splits |= listing->words.at[start] > 1;
    return true;
}

static bool make_room(Listing *listing, Error *error) {
    const size_t needed = listing->words.count + 2 * listing->scratch.words.count;
    if (listing->ends.count > MAX_LISTED_HEAP)
        return FAIL(error, ERROR_SIZE, "the heaps pass the limit of %d", MAX_LISTED_HEAP);
    if ((needed > listing->words.room || listing->ends.count == listing->ends.room) &&
        !memory_require(8.0 * (double)needed + 16.0 * (double)listing->ends.count,
                        "the list of the heaps' options", error))
        return false;
    VEC_RESERVE(&listing->words, needed);
    return true;
}

static bool add_heap(Listing *listing, Error *error) {
    Game *game = listing->game;
    const uint64_t heap = listing->ends.count;
    const Component from = {&heap, 1};
    bool terminal = heap < game->traits.smallest;
    positions_keep(&listing->scratch, 0);
    if ((!terminal && !game_is_terminal(game, from, &terminal, error)) ||
        (!terminal && !game_options(game, from, &listing->scratch, error)) ||
        !make_room(listing, error))
        return false;
    for (size_t i = 0; i < positions_count(&listing->scratch); i++) {
        if (add_option(listing, heap, positions_at(&listing->scratch, i))) continue;
        listing->words.count = listing_start(listing, heap);
        error_set(error, ERROR_INPUT,
                  "a move leaves something other than smaller heaps, which the algebra of misère "
                  "play cannot follow");
        return error_at_component(game, from, error);
    }
    VEC_PUSH(&listing->ends, listing->words.count);
    return true;
}

bool listing_reach(Listing *listing, uint64_t heap, Effort *effort, Error *error) {
    while (listing->ends.count <= heap)
        if (!add_heap(listing, error) ||
            !effort_spend(effort,
                          LISTED_HEAP_EFFORT + LISTED_WORD_EFFORT * listing->scratch.words.count,
                          error))
            return false;
    return true;
}

void listing_forget(Listing *listing) {
    for (size_t i = listing->ends.count; i-- > 0 && listing->ends.at[i];) listing->ends.at[i] = 0;
    listing->words.count = 0;
}

void listing_free(Listing *listing) {
    VEC_FREE(&listing->words);
    VEC_FREE(&listing->ends);
    positions_free(&listing->scratch);
}
