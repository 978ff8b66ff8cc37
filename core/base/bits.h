/* Sets of small numbers, as one bit for each in an array of words. */
#pragma once

#include "base/vec.h"

static inline void bits_set(uint64_t *words, uint64_t bit) {
    words[bit / 64] |= UINT64_C(1) << bit % 64;
}

/* Returns the number of words without the empty ones at the end. */
static inline size_t bits_words_in_use(const Words *set) {
    size_t count = set->count;
    while (count && !set->at[count - 1]) count--;
    return count;
}

/* Returns the first bit that is clear, which is the mex of the set, or 64 * count. */
static inline size_t bits_first_clear(const uint64_t *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (~words[i]) return 64 * i + (size_t)__builtin_ctzll(~words[i]);
    return 64 * count;
}
