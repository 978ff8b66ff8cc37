/* What the kinds of shape share, to list moves and to seek winning ones. */
#pragma once

#include "shapes/shape.h"

#define NO_HEAP UINT64_MAX

/* The takes that a shape lists, as far as they have been needed. A zeroed KnownTakes is empty. */
typedef struct {
    Words list;
    uint64_t end; /* every take below this is listed */
} KnownTakes;

/* The search for winning moves from one heap, which may be a part of a sum. The shape knows the
 * moves, and the engine that supplies the callbacks knows their values. */
struct WinSearch {
    uint64_t heap;
    bool all;    /* every winning move is wanted, not just the first */
    size_t wins; /* how many winning moves have been found */
    /* With a period, a heap from the preperiod on may be replaced by one a period larger. */
    uint64_t period, preperiod;
    bool may_be_far; /* the first win may not come soon, so the tries are limited */
    KnownTakes *takes;

    /* Tests one option, and counts it in `wins` if it wins. */
    bool (*try_option)(WinSearch *self, Position option, Error *error);
    /* `last_win` and `next_split` are NULL unless a table has the heaps. `last_win` gives the
     * largest heap up to `most` that it would win to leave, or NO_HEAP. `next_split` raises `*part`
     * until it would win to leave that part and the rest of `total`, or until `*part` passes
     * `last`. */
    bool (*last_win)(WinSearch *self, uint64_t most, uint64_t *heap, Error *error);
    bool (*next_split)(WinSearch *self, uint64_t total, uint64_t *part, uint64_t last,
                       Error *error);
    /* Returns a gap such that no two heaps that differ by more win together, beside the heap
     * `beside` if that is not 0. This is NULL unless the values have a period with a saltus. */
    uint64_t (*widest_gap)(WinSearch *self, uint64_t beside);
};

/* Returns whether the search can stop. */
static inline bool wins_are_found(const WinSearch *search) {
    return search->wins && !search->all;
}

static inline bool wins_decline(Error *error) {
    return FAIL(error, ERROR_DECLINED, "the options must be listed");
}

/* Makes `takes` list at least the takes up to `most`. */
bool wins_know_takes(const Shape *shape, KnownTakes *takes, uint64_t most, Error *error);

/* Tries the move that leaves one heap. */
bool wins_try_heap(const Shape *shape, WinSearch *search, uint64_t heap, Error *error);

/* Tries the takes from `least` to `most` that are not `banned`, going from one win to the next. It
 * needs `last_win`. */
bool wins_try_takes(const Shape *shape, WinSearch *search, uint64_t least, uint64_t most,
                    const Words *banned, Error *error);

/* Appends the sum of up to three ascending heaps, leaving out those of 0. */
void moves_add_heaps(Positions *list, uint64_t a, uint64_t b, uint64_t c);

/* Returns a listing that appends to a list, for ShapeKind.list_moves. Its limit on steps is low,
 * since it serves only small heaps. */
SumListing moves_listing(Positions *list);

/* Writes the listing's present option to `words`, and returns it as a position. */
Position moves_listed_sum(const SumListing *listing, Words *words);

/* Serves as ShapeKind.list_moves for a shape that lists its takes. */
bool moves_from_listed_takes(const Shape *shape, uint64_t heap, Positions *list, Error *error);
