#include "engines/tables/codes/triples.h"

#include "base/workers.h"
#include "engines/tables/codes/xor_sets.h"

enum { BATCH = 16, BATCHED_TOTAL = 512 };

typedef struct {
    Triples *triples;
    const Fill *fill;
    size_t tasks;
} TripleBatch;

/* Sets are kept in whole vectors. */
static size_t round_words(size_t words) {
    return (words + 3) / 4 * 4;
}

/* A vector that lies across two cache lines takes twice as long. */
static size_t words_to_vector(const uint64_t *at) {
    return (0 - (uintptr_t)at / sizeof *at) % 4;
}

/* Appends zeroed words, and keeps the sets at whole vectors wherever the memory has moved. */
static uint64_t *add_set(Triples *triples, size_t words) {
    const size_t used = triples->pair_ends.count ? VEC_LAST(&triples->pair_ends) : 0;
    words_pad(&triples->pairs, used + words + 4);
    uint64_t *at = triples->pairs.at;
    if (words_to_vector(at) != triples->lead)
        memmove(at + words_to_vector(at), at + triples->lead, used * sizeof *at);
    triples->lead = words_to_vector(at);
    VEC_PUSH(&triples->pair_ends, used + words);
    return memset(at + triples->lead + used, 0, words * sizeof *at);
}

bool triples_keep_pairs(Triples *triples, const Words *pairs, Error *error) {
    size_t count = pairs->count;
    while (count && !pairs->at[count - 1]) count--;
    if (!memory_require((double)(count * sizeof *pairs->at), "the table", error)) return false;
    memcpy(add_set(triples, round_words(count)), pairs->at, count * sizeof *pairs->at);
    return true;
}

/* Adding the high bits of a value only moves whole words, so the parts that have the same low bits
 * are merged first. Each goes through all the task's totals, whose pairs lie side by side. */
static void run_task(void *context, size_t index) {
    const TripleBatch *batch = context;
    const Triples *triples = batch->triples;
    const size_t words = triples->batch_words;
    const size_t first = BATCH * index / batch->tasks;
    const size_t totals = BATCH * (index + 1) / batch->tasks - first;
    uint64_t *merged = triples->merged.at + words_to_vector(triples->merged.at) + first * words;
    const uint64_t *pairs = triples->pairs.at + triples->lead;
    for (size_t key = 0; key < TRIPLES_KEYS; key++) {
        if (!triples->parts[key].count) continue;
        memset(merged, 0, totals * words * sizeof *merged);
        VEC_EACH (part, &triples->parts[key]) {
            const Value value = fill_value(batch->fill, *part);
            const uint64_t *ends = triples->pair_ends.at + triples->batch_first + first - *part;
            sets_add_moved(merged, words, &(SetRun){pairs, ends - 1, totals}, value / TRIPLES_KEYS);
        }
        sets_add_xored(triples->batch.at + first * words, merged, totals * words, key);
    }
}

/* A part that is not the smallest of its total gives a true sum all the same. */
static void list_parts(Triples *triples, const Fill *fill) {
    uint64_t part = max_u64(triples->parts_end, max_u64(BATCH, fill->game->shape.smallest_part));
    for (; part <= triples->batch_end / 3; part++) {
        const Value value = fill_value(fill, part);
        if (value_is_number(value)) VEC_PUSH(&triples->parts[value % TRIPLES_KEYS], part);
    }
    triples->parts_end = part;
}

/* With a part of at least BATCH, the pairs of the rest are known for every total of the batch. */
static void start_batch(Triples *triples, const Fill *fill, uint64_t total) {
    TripleBatch batch = {triples, fill, min_u64(workers_count(), BATCH)};
    triples->batch_first = total;
    triples->batch_end = total + BATCH;
    triples->batch_words = round_words(splits_bound(fill) / 64);
    triples->batch.count = 0;
    words_pad(&triples->batch, BATCH * triples->batch_words);
    words_pad(&triples->merged, BATCH * triples->batch_words + 4);
    list_parts(triples, fill);
    workers_run(batch.tasks, run_task, &batch);
}

void triples_add(Triples *triples, const Fill *fill, Words *set) {
    const uint64_t total = triples->pair_ends.count - 1;
    uint64_t end = total / 3 + 1;
    words_pad(set, round_words(set->count));
    if (total >= BATCHED_TOTAL) {
        if (total >= triples->batch_end) start_batch(triples, fill, total);
        const size_t words = triples->batch_words;
        sets_add_xored(set->at, triples->batch.at + (total - triples->batch_first) * words, words,
                       0);
        end = BATCH;
    }
    for (uint64_t part = fill->game->shape.smallest_part; part < end; part++) {
        const Value value = fill_value(fill, part);
        const uint64_t *ends = triples->pair_ends.at + total - part;
        if (value_is_number(value))
            sets_add_xored(set->at, triples->pairs.at + triples->lead + ends[-1],
                           ends[0] - ends[-1], value);
    }
}

void triples_free(Triples *triples) {
    VEC_FREE(&triples->pairs);
    VEC_FREE(&triples->pair_ends);
    VEC_FREE(&triples->batch);
    VEC_FREE(&triples->merged);
    for (size_t key = 0; key < TRIPLES_KEYS; key++) VEC_FREE(&triples->parts[key]);
}
