/* Conway's tame games: heaps that play like those of misère Nim, in any sum. docs/misere.md has the
 * argument.
 *
 * A tame position is fickle if its Grundy value is 0 or 1 and its misère nim value the other one,
 * and firm if the two are equal. Its tame value is the Grundy value, with TAME_FIRM if it is
 * firm. */
#pragma once

#include "game/mex.h"
#include "heap_tables/heap_table.h"
#include "misere_algebra/listing.h"

#define TAME_FIRM ((Value)1 << 63)

/* The Grundy values have their nim sum, and a sum is firm if either part is. */
static inline Value tame_add(Value left, Value right) {
    return (left ^ right) | (left & TAME_FIRM);
}

static inline bool tame_loses(Value value) {
    return value == 1 || value == TAME_FIRM;
}

typedef struct {
    uint64_t end; /* every heap below this is shown to be tame */
    bool wild;    /* the heap at `end` is not tame */

    /* By Ferguson's pairing, all heaps of a subtraction game are tame, and firm from the value 2
     * on. Then `normal` is the game under normal play, and `grundy` has its values. */
    Game *normal;
    HeapTable grundy;

    /* Any other game is followed heap by heap. */
    Listing listing;
    Words values;
    Mex normal_mex, misere_mex;
} Tame;

/* Borrows the game, which must have heaps and ends = component, and ignores its `misere`. Free the
 * Tame even after a failure. */
bool tame_start(Tame *tame, Game *game, HeapTableOptions options, Error *error);

void tame_free(Tame *tame);

static inline bool tame_is_subtraction_game(const Tame *tame) {
    return tame->normal != NULL;
}

/* Goes on until `end` is past the heap, or a heap is wild. */
bool tame_reach(Tame *tame, uint64_t heap, Effort *effort, Error *error);

/* Gives the tame value of a heap below `end`. */
bool tame_value(Tame *tame, uint64_t heap, Value *value, Error *error);

/* Replaces `genus` by that of a tame value. */
void tame_genus(Value value, Words *genus);

/* The misère nim value of a tame value. In a paired game it is also the Grundy value that a heap
 * must have for its sum with `rest` to be lost. */
static inline Value tame_complement(Value rest) {
    return rest & TAME_FIRM ? rest ^ TAME_FIRM : rest ^ 1;
}

/* In a paired game: false if a period shows that no option of the heap has this Grundy value. */
bool tame_may_reach(Tame *tame, uint64_t heap, Value grundy);
