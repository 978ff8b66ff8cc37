/* Lists the moves of a whole block of heaps at once, for rules with few moves. This is vectorised
 * interpretation: each operator runs over all heaps of the block, one heap in each lane, and a mask
 * says which lanes a loop's member applies to.
 *
 * A block may also be tuples that differ only in the last coordinate. Each tuple then counts as a
 * heap, by its place in a box. */
#pragma once

#include "rules/rule.h"

enum { BLOCK_HEAPS = EVALUATOR_LANES, NO_MOVE = -1 };

/* One number for each heap of a block. */
typedef struct {
    int64_t of[BLOCK_HEAPS];
} HeapLanes;

/* The moves of one block, and what is needed to list them. A move here is one rule with one member
 * chosen in each loop, so it may be legal for only some of the heaps. */
typedef struct {
    const RuleBook *book;
    Evaluator evaluator;
    HeapLanes ones;          /* the mask in which every lane is active */
    const uint64_t *extents; /* the extents of the box, or NULL for heaps */
    HeapLanes places;        /* the place of each heap or tuple */
    size_t count;            /* how many heaps the block has */
    /* For each part of each move, the heap that it leaves. The first part is NO_MOVE in the lanes
     * where the move is illegal. */
    VEC(HeapLanes) left;
    Words parts; /* how many parts each move has */
} MoveBlock;

/* Whether the form of the rules allows blocks. */
bool rule_book_suits_blocks(const RuleBook *book);

/* Makes an empty block. It borrows the book, which must suit blocks, and the extents, which are
 * NULL for heaps. The box starts at 0, and its last coordinate runs fastest. */
MoveBlock move_block_start(const RuleBook *book, const uint64_t *extents);
void move_block_free(MoveBlock *block);

/* Lists the moves from `count` consecutive heaps, at most BLOCK_HEAPS. `first` holds the
 * coordinates of the first. Returns false if the moves are too many, if a move leaves the box or a
 * heap that is no smaller, or if a formula faults. The caller must then run those heaps one by
 * one. */
bool move_block_list(MoveBlock *block, const uint64_t *first, size_t count);
