#include "tables/codes/short_lags.h"

#include <assert.h>

void short_lags_start(ShortLags *lags) {
    lags->groups.count = 0;
    lags->sums = line_start(lags->room);
}

static LagGroup *group_at(ShortLags *lags, size_t index) {
    VEC_EACH (group, &lags->groups)
        if (group->index == index) return group;
    VEC_PUSH(&lags->groups, (LagGroup){.index = index});
    return &lags->groups.at[lags->groups.count - 1];
}

void short_lags_add(ShortLags *lags, size_t set, LagHeap part) {
    assert(part.heap < BLOCK_LANES);
    LagGroup *group = group_at(lags, 2 * (size_t)(part.code / GROUP_CODES) + set);
    for (uint32_t code = 0; code < GROUP_CODES; code++)
        group->bits[code][BLOCK_LANES + part.heap] =
            (uint16_t)(1U << (code ^ part.code % GROUP_CODES));
}
