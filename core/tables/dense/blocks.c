#include "tables/dense/blocks.h"

#include "tables/dense/remoteness.h"

enum { MOST_MASKED_CELL = 62 };

/* The fast path, which takes each mex in one word. It fills in heaps from the lane `i` on, stops
 * before a heap with a new largest value, and returns that lane. No heap may be terminal. NO_MOVE
 * indexes the cell before heap 0, which no mex counts, so it needs no test. */
SPECIALISED size_t mask_heaps(Fill *fill, const MoveBlock *block, size_t i, size_t moves,
                              Scoring scoring) {
    uint8_t *cells = cells_at(&fill->cells, 0);
    uint8_t *own = cells + fill->end - i;
    const HeapLanes *left = block->left.at;
    const Cell largest = fill->largest;
    const size_t first = i;
    const size_t count = block->count;
    for (; i < count; i++) {
        uint64_t options = 0;
        int64_t none = NO_MOVE;
        for (size_t move = 0; move < moves; move++) {
            options |= UINT64_C(1) << cells[left[move].of[i]];
            none &= left[move].of[i];
        }
        const Cell cell = scoring != SCORE_NORMAL && none == NO_MOVE ? CELL_FINISHED
                                                                     : cell_after(scoring, options);
        if (cell > largest) break;
        own[i] = (uint8_t)cell;
    }
    fill->end += i - first;
    return i;
}

SPECIALISED size_t mask_any_heaps(Fill *fill, const MoveBlock *block, size_t i) {
    const size_t moves = block->parts.count;
    if (fill->scoring != SCORE_NORMAL) return mask_heaps(fill, block, i, moves, fill->scoring);
    if (moves == 2) return mask_heaps(fill, block, i, 2, SCORE_NORMAL);
    return moves == 3 ? mask_heaps(fill, block, i, 3, SCORE_NORMAL)
                      : mask_heaps(fill, block, i, moves, SCORE_NORMAL);
}

WITH_AVX2 static size_t mask_heaps_with_avx2(Fill *fill, const MoveBlock *block, size_t i) {
    return mask_any_heaps(fill, block, i);
}

static Value value_of_lane(const Fill *fill, MexSet *seen, const MoveBlock *block, size_t i) {
    const HeapLanes *left = block->left.at;
    bool has_move = false;
    mex_set_clear(seen, fill);
    VEC_EACH (parts, &block->parts) {
        Value sum = 0;
        const bool legal = left->of[i] != NO_MOVE;
        for (size_t part = 0; legal && part < *parts; part++)
            sum = value_add(sum, fill_value(fill, (uint64_t)left[part].of[i]));
        if (legal) mex_set_add(seen, sum);
        has_move |= legal;
        left += *parts;
    }
    return has_move ? mex_set_value(seen, fill->scoring) : value_of_finished(fill->scoring);
}

static Value remoteness_of_lane(const Fill *fill, const MoveBlock *block, size_t i) {
    uint64_t best = NO_OPTION_RANK;
    VEC_EACH (left, &block->left)
        if (left->of[i] != NO_MOVE)
            best =
                min_u64(best, remoteness_rank(fill->game, fill_value(fill, (uint64_t)left->of[i])));
    return remoteness_after(best);
}

static Value solve_lane(const Fill *fill, MexSet *seen, const MoveBlock *block, size_t i) {
    if (fill_is_terminal(fill, fill->end)) return fill_finished_value(fill);
    return fill->content == TABLE_REMOTENESS ? remoteness_of_lane(fill, block, i)
                                             : value_of_lane(fill, seen, block, i);
}

bool fill_block(Fill *fill, MexSet *seen, const MoveBlock *block, Error *error) {
    const bool suits_masks =
        block->left.count == block->parts.count && fill->content != TABLE_REMOTENESS;
    for (size_t i = 0; i < block->count; i++) {
        if (suits_masks && fill->end >= fill->tested_end && fill->cells.width == 1 &&
            fill->largest < MOST_MASKED_CELL)
            i = machine_has_avx2() ? mask_heaps_with_avx2(fill, block, i)
                                   : mask_any_heaps(fill, block, i);
        if (i < block->count && !fill_append(fill, solve_lane(fill, seen, block, i), error))
            return false;
    }
    return true;
}
