/* A receiver for options that are sums of heaps, with a limit on the work. The moves of breaks.h
 * and turns.h can be far too many to list. */
#pragma once

#include "base/vec.h"

#include <gamesolve/plugin.h>

/* Set the first three members, and zero the rest. Free `parts` afterwards. */
typedef struct SumListing SumListing;
struct SumListing {
    /* Receives the option in `parts`, and returns false to stop the listing. */
    bool (*visit)(SumListing *self);
    void *context;
    uint64_t steps_left; /* each try costs one step, and so does each part of an option */
    Words parts;         /* the heaps of the present option, ascending */
    bool too_long;       /* the listing has passed its limit */
};

/* Enough for as many options as the host takes, if they have few parts. */
enum { LISTING_STEPS = 40000000 };

#define LISTING_TOO_LONG                                                                           \
    "the moves of one position leave more parts in all than the limit of 40 million"

/* listing_spend counts steps, and listing_put delivers `parts`. Both return false when the listing
 * is to stop. */
static inline bool listing_spend(SumListing *listing, uint64_t steps) {
    listing->too_long |= steps > listing->steps_left;
    listing->steps_left -= steps;
    return !listing->too_long;
}

static inline bool listing_put(SumListing *listing) {
    return listing_spend(listing, listing->parts.count) && listing->visit(listing);
}

/* A listing that gives each sum to a plugin's sink. */
SumListing listing_into(gamesolve_sink *out);

/* Frees the listing and reports its work to the sink. Fails the sink if the listing was too
 * long. */
void listing_close(SumListing *listing, gamesolve_sink *out);
