/* The values of all ways to split a total into three heaps: each smallest part, added to the
 * two-part values of the rest. */
#pragma once

#include "tables/codes/pair_tiles.h"

/* A zeroed Triples has no total. */
typedef struct {
    PairTiles pairs;
    Words last_pairs[TILE_LANES]; /* the same as plain sets, by total modulo their count */
    /* The sums without a small part for a batch of totals, which threads find side by side: columns
     * of TILE_LANES bytes. */
    Words batch;
    uint64_t batch_end;
    VEC(TileParts) parts;
} Triples;

/* Takes the two-part values of the next total, from 0 on, in splits_bound bits. */
bool triples_keep_pairs(Triples *triples, const Words *pairs, Error *error);

/* Adds the three-part values of the last total to `set`, which has splits_bound bits. */
void triples_add(Triples *triples, const Fill *fill, Words *set);

void triples_free(Triples *triples);
