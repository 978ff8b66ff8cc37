/* The rows of a sparse space that are shorter than a block. The row scan misses what they reach
 * within the open block, since those cells are still 0 when it runs. So each new heap spreads its
 * sums with them over the rest of its block.
 *
 * Codes come in groups of GROUP_CODES. The sums of one code with all rows of one group lie in one
 * group again, so spreading them takes only a few vectors. Small heaps have small codes, and a set
 * seldom has short rows of more than one group. */
#pragma once

#include "tables/codes/space.h"

enum { COMMON_SET, RARE_SET };
enum { GROUP_CODES = 16, WORD_GROUPS = 64 / GROUP_CODES };

typedef struct {
    uint64_t heap;
    uint32_t code;
} RowHeap;

/* The short rows of one set whose codes are in one group. */
typedef struct {
    size_t index; /* twice the group, plus the set */
    /* For a code's place in its group, at BLOCK_LANES + d: the bit that it adds d totals later. */
    uint16_t bits[GROUP_CODES][2 * BLOCK_LANES];
} RowGroup;

/* A zeroed one is ready for short_rows_start. */
typedef struct {
    VEC(RowGroup) groups;
    /* What has been spread in the open block, by the index of a group and by lane. */
    uint16_t (*sums)[BLOCK_LANES];
    uint16_t room[2 * SPACE_MOST_CODES / GROUP_CODES + 1][BLOCK_LANES];
} ShortRows;

/* Forgets all rows. */
void short_rows_start(ShortRows *rows);

/* The row counts from the next heap that is spread. */
void short_rows_add(ShortRows *rows, size_t set, RowHeap part);

SPECIALISED void short_rows_open_block(ShortRows *rows, size_t groups) {
    /* Line by line this is a few stores, where one memset takes long to start. */
    uint16_t(*sums)[BLOCK_LANES] = rows->sums;
#pragma GCC unroll 16
    for (size_t i = 0; i < 2 * groups; i++) {
        memset(sums[i], 0, sizeof sums[i] / 2);
        memset(sums[i] + BLOCK_LANES / 2, 0, sizeof sums[i] / 2);
    }
}

SPECIALISED void row_group_spread(const RowGroup *group, size_t place, size_t lane,
                                  uint16_t *restrict sums) {
    const uint16_t *restrict bits = group->bits[place] + BLOCK_LANES - lane;
    for (size_t i = 0; i < BLOCK_LANES; i++) sums[i] |= bits[i];
}

/* Adds the sums of a common heap to the later lanes. */
SPECIALISED void short_rows_spread(ShortRows *rows, size_t code, size_t lane) {
    VEC_EACH (group, &rows->groups)
        row_group_spread(group, code % GROUP_CODES, lane,
                         rows->sums[code / GROUP_CODES * 2 ^ group->index]);
}

/* What has been spread to one word of a lane's set. */
SPECIALISED uint64_t short_rows_word(const ShortRows *rows, size_t set, size_t word, size_t lane) {
    uint64_t sums = 0;
    for (size_t i = 0; i < WORD_GROUPS; i++)
        sums |= (uint64_t)rows->sums[2 * (word * WORD_GROUPS + i) + set][lane] << i * GROUP_CODES;
    return sums;
}
