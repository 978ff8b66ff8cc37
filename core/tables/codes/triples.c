#include "tables/codes/triples.h"

#include <assert.h>

#include "base/workers.h"
#include "tables/codes/xor_sets.h"

enum { BATCH = TILE_LANES, TASK_COLUMNS = SPLITS_LEAST_BOUND / 8 };

bool triples_keep_pairs(Triples *triples, const Words *pairs, Error *error) {
    Words *last = &triples->last_pairs[triples->pairs.totals % BATCH];
    last->count = 0;
    /* sets_add_xored lets a set end early, at a multiple of four words. */
    words_append(last, pairs->at, min_u64((bits_words_in_use(pairs) + 3) / 4 * 4, pairs->count));
    return pair_tiles_append(&triples->pairs, pairs, error);
}

/* In most games few parts give all the values of a column, and the others can be left out. The
 * highest columns never fill and so take longest: they are handed out first. */
static void fill_columns(void *context, size_t index) {
    const Triples *triples = context;
    uint8_t *sums = (uint8_t *)triples->batch.at;
    const size_t end = triples->batch.count * 8 / BATCH - index * TASK_COLUMNS;
    bool is_full[TASK_COLUMNS] = {0};
    VEC_EACH (parts, &triples->parts)
        for (size_t column = end - TASK_COLUMNS; column < min_u64(end, parts->reach); column++) {
            bool *full = &is_full[column % TASK_COLUMNS];
            if (!*full) *full = tile_parts_add(parts, column, sums + column * BATCH);
        }
}

/* Neighbouring parts often give the same sums, so the tiles are taken from all over. */
static void list_parts(Triples *triples, ThirdParts third) {
    const size_t first = (third.total - third.most) / TILE_STEP;
    const size_t tiles = (third.total - third.least) / TILE_STEP + 1 - first;
    const size_t stride = scattering_stride(tiles);
    VEC_RESERVE(&triples->parts, tiles);
    triples->parts.count = tiles;
    for (size_t i = 0; i < tiles; i++)
        tile_parts_list(&triples->parts.at[i], &triples->pairs, first + i * stride % tiles, third);
}

/* With a part of at least BATCH, the pairs of the rest are known for every total of the batch. A
 * part that is not the smallest of its total gives a true sum all the same. */
static void start_batch(Triples *triples, const Fill *fill, uint64_t total) {
    const ThirdParts third = {fill, total, max_u64(BATCH, fill->game->shape.smallest_part),
                              (total + BATCH - 1) / 3};
    triples->batch_end = total + BATCH;
    triples->batch.count = 0;
    if (third.least > third.most) return;
    list_parts(triples, third);
    const size_t columns = splits_bound(fill) / 8;
    words_pad(&triples->batch, columns * BATCH / 8);
    workers_run(columns / TASK_COLUMNS, fill_columns, triples);
}

static void add_batched(const Triples *triples, uint64_t total, uint64_t *set) {
    const uint8_t *sums = (const uint8_t *)triples->batch.at + (total + BATCH - triples->batch_end);
    for (size_t word = 0; word < triples->batch.count / BATCH; word++) {
        uint64_t bits = 0;
        for (size_t i = 0; i < 8; i++) bits |= (uint64_t)sums[(8 * word + i) * BATCH] << 8 * i;
        set[word] |= bits;
    }
}

void triples_add(Triples *triples, const Fill *fill, Words *set) {
    assert(triples->pairs.totals > 0);
    const uint64_t total = triples->pairs.totals - 1;
    if (total >= triples->batch_end) start_batch(triples, fill, total);
    add_batched(triples, total, set->at);
    for (uint64_t part = fill->game->shape.smallest_part; part < BATCH && part <= total / 3;
         part++) {
        const Value value = fill_value(fill, part);
        const Words *pairs = &triples->last_pairs[(total - part) % BATCH];
        if (value_is_number(value)) sets_add_xored(set->at, pairs->at, pairs->count, value);
    }
}

void triples_free(Triples *triples) {
    pair_tiles_free(&triples->pairs);
    for (size_t i = 0; i < BATCH; i++) VEC_FREE(&triples->last_pairs[i]);
    VEC_FREE(&triples->batch);
    VEC_FREE(&triples->parts);
}
