#include "tables/codes/pair_tiles.h"

#include "base/machine.h"
#include "tables/codes/xor_sets.h"

typedef uint64_t HalfLanes __attribute__((vector_size(TILE_LANES / 2), aligned(1), may_alias));

static bool widen(PairTile *tile, size_t width, Error *error) {
    if (width <= tile->width) return true;
    const size_t more = (width - tile->width) * TILE_TOTALS;
    if (!memory_require((double)more, "the table", error)) return false;
    tile->columns = memory_resize(tile->columns, width * TILE_TOTALS);
    memset(tile->columns + tile->width * TILE_TOTALS, 0, more);
    tile->width = width;
    return true;
}

static bool store_total(PairTile *tile, size_t place, const Words *set, Error *error) {
    const size_t words = bits_words_in_use(set);
    if (!widen(tile, 8 * words + 1, error)) return false;
    uint8_t *bytes = tile->columns + place;
    for (size_t word = 0; word < words; word++) {
        const uint64_t bits = set->at[word];
        for (size_t i = 0; i < 8; i++)
            bytes[(8 * word + i) * TILE_TOTALS] = (uint8_t)(bits >> 8 * i);
    }
    return true;
}

bool pair_tiles_append(PairTiles *pairs, const Words *set, Error *error) {
    const size_t place = pairs->totals++ % TILE_STEP;
    if (!place) VEC_PUSH(&pairs->tiles, (PairTile){0});
    PairTile *last = &VEC_LAST(&pairs->tiles);
    const bool is_shared = place < TILE_LANES && pairs->tiles.count > 1;
    return store_total(last, place, set, error) &&
           (!is_shared || store_total(last - 1, TILE_STEP + place, set, error));
}

void pair_tiles_free(PairTiles *pairs) {
    VEC_EACH (tile, &pairs->tiles) memory_free(tile->columns);
    VEC_FREE(&pairs->tiles);
}

/* The keys take turns in the order of a Gray code that ends in 0. So between two keys the sums so
 * far need just one bit of their values flipped, and by the end each sum has been XORed with
 * exactly its own key. */
static const uint8_t TURN_OF_KEY[TILE_KEYS] = {7, 6, 4, 5, 0, 1, 3, 2};
static const uint8_t BIT_AFTER_TURN[TILE_KEYS - 1] = {0, 1, 0, 2, 0, 1, 0};

void tile_parts_list(TileParts *parts, const PairTiles *pairs, size_t tile, ThirdParts third) {
    const uint64_t farthest = third.total - tile * TILE_STEP;
    size_t places[TILE_KEYS][TILE_STEP];
    size_t counts[TILE_KEYS] = {0};
    Value largest = 0;
    for (uint64_t part = max_u64(third.least, minus_or_zero(farthest + 1, TILE_STEP));
         part <= min_u64(third.most, farthest); part++) {
        const Value value = fill_value(third.fill, part);
        if (!value_is_number(value)) continue;
        const size_t turn = TURN_OF_KEY[value % TILE_KEYS];
        places[turn][counts[turn]++] = value / 8 * TILE_TOTALS + farthest - part;
        largest = max_u64(largest, value);
    }
    size_t count = 0;
    for (size_t turn = 0; turn < TILE_KEYS; turn++) {
        memcpy(parts->places + count, places[turn], counts[turn] * sizeof **places);
        count += counts[turn];
        parts->ends[turn] = (uint8_t)count;
    }
    parts->tile = pairs->tiles.at[tile];
    /* a XOR b is at most a + b. */
    parts->reach = parts->tile.width - 1 + largest / 8;
}

SPECIALISED bool add_parts(const TileParts *parts, size_t column, HalfLanes *sums) {
    HalfLanes low = {0};
    HalfLanes high = {0};
    const size_t *place = parts->places;
    const size_t empty = (parts->tile.width - 1) * TILE_TOTALS;
#pragma GCC unroll 8
    for (size_t turn = 0; turn < TILE_KEYS; turn++) {
        for (; place < parts->places + parts->ends[turn]; place++) {
            const size_t at = min_u64(*place ^ column * TILE_TOTALS, empty);
            const HalfLanes *pairs = (const HalfLanes *)(parts->tile.columns + at);
            low |= pairs[0];
            high |= pairs[1];
        }
        if (turn == TILE_KEYS - 1) break;
        low = FLIP_BIT_OF_VALUES(low, BIT_AFTER_TURN[turn]);
        high = FLIP_BIT_OF_VALUES(high, BIT_AFTER_TURN[turn]);
    }
    sums[0] |= low;
    sums[1] |= high;
    const HalfLanes both = sums[0] & sums[1];
    return (both[0] & both[1] & both[2] & both[3]) == UINT64_MAX;
}

WITH_AVX2 static bool add_parts_with_avx2(const TileParts *parts, size_t column, HalfLanes *sums) {
    return add_parts(parts, column, sums);
}

bool tile_parts_add(const TileParts *parts, size_t column, uint8_t *sums) {
    return machine_has_avx2() ? add_parts_with_avx2(parts, column, (HalfLanes *)sums)
                              : add_parts(parts, column, (HalfLanes *)sums);
}
