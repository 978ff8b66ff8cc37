/* The sparse space of an octal game, found from its values so far.
 *
 * A heap is common if its value has an odd number of bits under a mask, and otherwise rare. In some
 * games the heap's own parity counts as one more bit. The parities add under XOR, so a split into
 * two common heaps has a value that would make the heap rare. The best mask is found by a
 * Walsh-Hadamard transform of the histogram of the values. Nothing here need stay true of later
 * heaps: a poor mask costs only time.
 *
 * Among the common values, or among the rare ones, one bit of a value follows from the others. The
 * value without that bit is its code. Codes add under XOR and keep the order of the values, and a
 * set of codes needs half as many bits. */
#pragma once

#include "tables/codes/splits.h"

enum { SPACE_MOST_VALUES = 2048, SPACE_MOST_CODES = SPACE_MOST_VALUES / 2 };

/* A zeroed Space has seen no heap. */
typedef struct {
    uint64_t counted; /* the heaps below this are in `counts` */
    /* The histogram, indexed by 2 * value + (heap + take) % 2. */
    uint64_t counts[2 * SPACE_MOST_VALUES];
    uint64_t take;    /* the smallest take that may split a heap */
    bool takes_agree; /* all takes that may split have the same parity */

    unsigned mask;
    unsigned by_heap; /* 1 if the parity of heap + take counts as one more bit, else 0 */
    size_t bound;     /* a power of two above every value */
    /* For each value: twice its code, plus the parity of its bits under the mask. */
    uint16_t entries[SPACE_MOST_VALUES];
    /* The inverse of `entries`, with `bound` for the first code past the last. */
    uint16_t values[SPACE_MOST_VALUES + 2];
} Space;

/* Counts the new heaps, whose values must be below SPACE_MOST_VALUES, and takes another mask if
 * that is clearly better. Returns whether the mask has changed. */
bool space_update(Space *space, const Fill *fill);

uint64_t space_rare_count(const Space *space);

/* Returns a multiple of 16 that is above the codes of nearly all heaps. */
size_t space_usual_codes(const Space *space);

/* Returns the low bit that a value's entry must have to make this heap rare. */
static inline unsigned space_rare_parity(const Space *space, uint64_t heap) {
    return space->by_heap & (unsigned)(heap + space->take);
}

static inline bool space_is_common(const Space *space, uint64_t heap, Value value) {
    return value < space->bound && (space->entries[value] & 1U) != space_rare_parity(space, heap);
}
