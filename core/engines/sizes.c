#include "engines/sizes.h"

#include <math.h>

static const double MOST_POSITIONS = 4e9;
enum { LARGEST_SEARCHED_HEAP = 1 << 27, LARGEST_ORDINARY_NUMBER = 1 << 29 };

bool is_sum_for_algebra(const EngineHost *host, Position position, uint64_t *largest) {
    if (host->game->ends != ENDS_COMPONENT || host->game->traits.coordinates != 1 ||
        host_allows_reference_only(host) || host->options.has_bound)
        return false;
    POSITION_EACH (part, position) {
        if (part.length > 1) return false;
        if (part.length) *largest = max_u64(*largest, part.words[0]);
    }
    return true;
}

/* Each heap can become any smaller heap, or if heaps split, any partition, whose number the formula
 * of Hardy and Ramanujan estimates. The order of the heaps does not matter, hence the division. */
bool sum_looks_too_large(const EngineHost *host, Position position) {
    const bool splits = host_splits_heaps(host);
    Words heaps = {0};
    POSITION_EACH (part, position) words_append(&heaps, part.words, part.length);
    words_sort(&heaps);
    double positions = 1;
    for (size_t i = 0; i < heaps.count; i++) {
        const double heap = (double)heaps.at[i];
        const double states = splits && heap > 0 ? exp(2.565 * sqrt(heap)) / (7 * heap) : heap;
        positions *= 1 + states / (double)(i + 1);
    }
    VEC_FREE(&heaps);
    return positions > MOST_POSITIONS ||
           position_largest(host->game, position) > LARGEST_SEARCHED_HEAP;
}

bool position_is_huge(const Game *game, Position position) {
    return position_largest(game, position) > LARGEST_ORDINARY_NUMBER;
}

Estimate estimate_for_search(const Game *game, Position position, bool replaces_reference) {
    return (Estimate){.prospect =
                          position_is_huge(game, position) ? PROSPECT_DOUBTFUL : PROSPECT_LIKELY,
                      .replaces_reference = replaces_reference};
}
