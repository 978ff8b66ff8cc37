#include "tables/sets/bag.h"

void bag_add(Bag *bag, Cell cell) {
    if (cell >= bag->counts.count) words_pad(&bag->counts, (size_t)cell + 64);
    if (bag->counts.at[cell]++ || cell < CELL_ZERO) return;
    uint64_t bit = cell_value(cell);
    for (Words *level = bag->full; level < bag->full + BAG_LEVELS; level++, bit /= 64) {
        if (bit / 64 >= level->count) words_pad(level, bit / 64 + 1);
        if (~(level->at[bit / 64] |= UINT64_C(1) << bit % 64)) return;
    }
}

void bag_remove(Bag *bag, Cell cell) {
    if (--bag->counts.at[cell] || cell < CELL_ZERO) return;
    uint64_t bit = cell_value(cell);
    for (Words *level = bag->full; level < bag->full + BAG_LEVELS; level++, bit /= 64) {
        const uint64_t before = level->at[bit / 64];
        level->at[bit / 64] = before & ~(UINT64_C(1) << bit % 64);
        if (~before) return;
    }
}

Value bag_value(const Bag *bag, Scoring scoring) {
    if (scoring == SCORE_FINISH_WINS && bag->counts.count && bag->counts.at[CELL_FINISHED])
        return VALUE_WINS_AT_ONCE;
    uint64_t index = 0;
    for (size_t height = BAG_LEVELS; height-- > 0;) {
        const Words *level = &bag->full[height];
        const uint64_t word = index < level->count ? level->at[index] : 0;
        index = 64 * index + (uint64_t)__builtin_ctzll(~word);
    }
    return index;
}

void bag_free(Bag *bag) {
    VEC_FREE(&bag->counts);
    for (size_t height = 0; height < BAG_LEVELS; height++) VEC_FREE(&bag->full[height]);
}
