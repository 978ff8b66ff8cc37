/* The options of the heaps 0, 1, 2, ... as sums of smaller heaps. */
#pragma once

#include "game/game.h"
#include "misere_algebra/effort.h"

/* Set `game`, and zero the rest. */
typedef struct {
    Game *game;
    VEC(uint32_t) words; /* for each option, the number of its heaps and then the heaps */
    Words ends;          /* where the options of each heap end */
    bool splits;         /* some option has held several heaps */
    Positions scratch;
} Listing;

/* `option` points at each option's number of heaps in turn. */
#define LISTING_EACH(option, listing, heap)                                                        \
    for (const uint32_t *option = (listing)->words.at + listing_start(listing, heap);              \
         (option) < (listing)->words.at + (listing)->ends.at[heap]; (option) += 1 + *(option))

static inline size_t listing_start(const Listing *listing, uint64_t heap) {
    return heap ? listing->ends.at[heap - 1] : 0;
}

/* How many words the heap's options take. It is 0 for a finished heap, and below `smallest`. */
static inline size_t listing_size(const Listing *listing, uint64_t heap) {
    return listing->ends.at[heap] - listing_start(listing, heap);
}

/* Lists the heaps up to `heap`. Fails with ERROR_INPUT at an option that is no sum of smaller
 * heaps. */
bool listing_reach(Listing *listing, uint64_t heap, Effort *effort, Error *error);

/* Drops the options listed so far, so that their memory is reused. Their heaps look finished from
 * then on. */
void listing_forget(Listing *listing);

void listing_free(Listing *listing);
