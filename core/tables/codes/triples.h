/* The nim sums of all ways to split a total into three heaps. They are found by XORing the value of
 * each smallest part with the two-part sums of the rest. Parts from TILE_LANES on are added to a
 * batch of totals at once (see pair_tiles.h), and smaller parts to one total at a time. */
#pragma once

#include "tables/codes/pair_tiles.h"

/* A zeroed Triples has no total. */
typedef struct {
    PairTiles pairs;
    /* The two-part sums of the last totals as bitsets, in a ring buffer. */
    Words last_pairs[TILE_LANES];
    /* For a batch of totals, the sums of the splits that have no small part, in columns of
     * TILE_LANES bytes. Threads find these in parallel. */
    Words batch;
    uint64_t batch_end;
    VEC(TileParts) parts;
} Triples;

/* Stores the two-part sums of the next total, given in splits_bound bits. The first total is 0. */
bool triples_keep_pairs(Triples *triples, const Words *pairs, Error *error);

/* Adds the three-part values of the last total to `set`, which has splits_bound bits. */
void triples_add(Triples *triples, const Fill *fill, Words *set);

void triples_free(Triples *triples);
