#include "tables/box.h"

Box box_of_heaps(const Game *game) {
    return (Box){.coordinates = 1,
                 .first_place = game->traits.smallest,
                 .extents = {UINT64_MAX},
                 .highest_rise = UINT64_MAX};
}

Box box_up_to(const Game *game, const uint64_t *corner, uint64_t highest_rise) {
    Box box = {.coordinates = game->traits.coordinates,
               .origin = game->traits.smallest,
               .highest_rise = UINT64_MAX};
    for (size_t i = 0; i < box.coordinates; i++) {
        box.extents[i] = minus_or_zero(corner[i], box.origin) + 1;
        /* A position at an earlier place is never larger in the first coordinate. */
        if (i && corner[i] > highest_rise) box.highest_rise = highest_rise;
    }
    return box;
}

void box_position(const Box *box, uint64_t place, uint64_t *position) {
    for (size_t i = box->coordinates; i-- > 0; place /= box->extents[i])
        position[i] = box->origin + place % box->extents[i];
}
