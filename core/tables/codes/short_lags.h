/* The lags of the sparse-space method that are shorter than a block. The lag scan misses what they
 * reach within the open block, since those cells are still 0 when it runs. So each new common heap
 * spreads its sums with these lags forward, over the rest of its block.
 *
 * Codes (see space.h) come in groups of GROUP_CODES. The sums of one code with all lags of one
 * group lie in one group again, so spreading them takes only a few vectors. Small heaps have small
 * codes, so a set seldom has short lags of more than one group. */
#pragma once

#include "tables/codes/space.h"

/* The two sets of each total. The lags of rare heaps feed COMMON_SET, with sums that would make a
 * heap common. The lags of witnesses feed RARE_SET. */
enum { COMMON_SET, RARE_SET };
enum { GROUP_CODES = 16, WORD_GROUPS = 64 / GROUP_CODES };

/* A heap that serves as a lag: its size is the offset, and the code of its value gives the key. */
typedef struct {
    uint64_t heap;
    uint32_t code;
} LagHeap;

/* The short lags of one set whose codes are in one group. */
typedef struct {
    size_t index; /* twice the group, plus the set */
    /* bits[c][BLOCK_LANES + d] is the bit that a heap adds to the total d later, if its code is the
     * c-th of its group. */
    uint16_t bits[GROUP_CODES][2 * BLOCK_LANES];
} LagGroup;

/* A zeroed ShortLags is ready for short_lags_start. */
typedef struct {
    VEC(LagGroup) groups;
    /* What has been spread in the open block, by the index of a group and by lane. */
    uint16_t (*sums)[BLOCK_LANES];
    /* The storage of `sums`, with slack for its alignment. */
    uint16_t room[2 * SPACE_MOST_CODES / GROUP_CODES + 1][BLOCK_LANES];
} ShortLags;

/* Forgets all lags. */
void short_lags_start(ShortLags *lags);

/* Adds a lag below BLOCK_LANES, which counts from the next heap that is spread. */
void short_lags_add(ShortLags *lags, size_t set, LagHeap part);

/* Clears the sums of the first `groups` groups, for a new block. */
SPECIALISED void short_lags_open_block(ShortLags *lags, size_t groups) {
    /* Clearing a cache line at a time compiles to a few stores, whereas one large memset is slow to
     * start. */
    uint16_t(*sums)[BLOCK_LANES] = lags->sums;
#pragma GCC unroll 16
    for (size_t i = 0; i < 2 * groups; i++) {
        memset(sums[i], 0, sizeof sums[i] / 2);
        memset(sums[i] + BLOCK_LANES / 2, 0, sizeof sums[i] / 2);
    }
}

SPECIALISED void lag_group_spread(const LagGroup *group, size_t place, size_t lane,
                                  uint16_t *restrict sums) {
    const uint16_t *restrict bits = group->bits[place] + BLOCK_LANES - lane;
    for (size_t i = 0; i < BLOCK_LANES; i++) sums[i] |= bits[i];
}

/* Adds the sums of a common heap to the later lanes. */
SPECIALISED void short_lags_spread(ShortLags *lags, size_t code, size_t lane) {
    VEC_EACH (group, &lags->groups)
        lag_group_spread(group, code % GROUP_CODES, lane,
                         lags->sums[code / GROUP_CODES * 2 ^ group->index]);
}

/* Returns what has been spread to one word of a lane's set. */
SPECIALISED uint64_t short_lags_word(const ShortLags *lags, size_t set, size_t word, size_t lane) {
    uint64_t sums = 0;
    for (size_t i = 0; i < WORD_GROUPS; i++)
        sums |= (uint64_t)lags->sums[2 * (word * WORD_GROUPS + i) + set][lane] << i * GROUP_CODES;
    return sums;
}
