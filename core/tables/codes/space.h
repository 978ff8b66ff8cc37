/* The sparse space of an octal game, found from its values so far.
 *
 * A heap is common if its value has an odd number of bits under a mask, and else rare; in some
 * games the heap's own parity counts as one more bit. Classes add like values, so a split into two
 * common heaps has a value that would make the heap rare. Nothing here need stay true of later
 * heaps: a poor mask costs only time.
 *
 * Within a class one bit of a value follows from the others. The value without it is its code.
 * Codes add like values too, keep their order, and need half as many planes. */
#pragma once

#include "tables/codes/splits.h"

enum { SPACE_MOST_VALUES = 2048, SPACE_MOST_CODES = SPACE_MOST_VALUES / 2 };

/* A zeroed Space has seen no heap. */
typedef struct {
    uint64_t counted;                       /* the heaps below this */
    uint64_t counts[2 * SPACE_MOST_VALUES]; /* by 2 * value + heap_parity */
    uint64_t take;                          /* the smallest that splits */
    bool takes_agree;                       /* all that split have the same parity */

    unsigned mask;
    unsigned by_heap; /* 1 if heap_parity counts */
    size_t bound;     /* a power of two above every value */
    /* For each value: twice its code, plus the parity of its bits under the mask. */
    uint16_t entries[SPACE_MOST_VALUES];
    /* The reverse, with `bound` for the first code past the last. */
    uint16_t values[SPACE_MOST_VALUES + 2];
} Space;

/* Counts the new heaps, whose values are below SPACE_MOST_VALUES, and takes another mask if that
 * is clearly better. Returns whether it did. */
bool space_update(Space *space, const Fill *fill);

uint64_t space_rare_count(const Space *space);

/* A multiple of 16 that is above the codes of nearly all heaps. */
size_t space_usual_codes(const Space *space);

/* The low bit of an entry that makes this heap rare. */
static inline unsigned space_rare_parity(const Space *space, uint64_t heap) {
    return space->by_heap & (unsigned)(heap + space->take);
}

static inline bool space_is_common(const Space *space, uint64_t heap, Value value) {
    return value < space->bound && (space->entries[value] & 1U) != space_rare_parity(space, heap);
}
