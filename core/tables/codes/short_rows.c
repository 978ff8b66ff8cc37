#include "tables/codes/short_rows.h"

void short_rows_start(ShortRows *rows) {
    rows->groups.count = 0;
    rows->sums = line_start(rows->room);
}

static RowGroup *group_at(ShortRows *rows, size_t index) {
    VEC_EACH (group, &rows->groups)
        if (group->index == index) return group;
    VEC_PUSH(&rows->groups, (RowGroup){.index = index});
    return &rows->groups.at[rows->groups.count - 1];
}

void short_rows_add(ShortRows *rows, size_t set, RowHeap part) {
    RowGroup *group = group_at(rows, 2 * (size_t)(part.code / GROUP_CODES) + set);
    for (uint32_t code = 0; code < GROUP_CODES; code++)
        group->bits[code][BLOCK_LANES + part.heap] =
            (uint16_t)(1U << (code ^ part.code % GROUP_CODES));
}
