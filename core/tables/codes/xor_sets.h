/* Bitsets of values, and the nim addition of one value to every member of a set. */
#pragma once

#include "game/value.h"

static const uint64_t LOWER_HALVES[] = {0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F,
                                        0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};

/* A word, or a vector of words, with one of the lowest six bits flipped in each of its values. That
 * swaps neighbouring blocks of the size that the bit is worth. */
#define FLIP_BIT_OF_VALUES(set, bit)                                                               \
    (((set)&LOWER_HALVES[bit]) << (1U << (bit)) | ((set) >> (1U << (bit)) & LOWER_HALVES[bit]))

/* For each value v in `from`, adds v XOR `part` to `to`. Each array may hold several consecutive
 * sets, whose size in bits is a power of two above `part`. The arrays must not overlap. `words` may
 * leave out empty words at the end of `from`, in multiples of four. */
void sets_add_xored(uint64_t *to, const uint64_t *from, size_t words, Value part);
