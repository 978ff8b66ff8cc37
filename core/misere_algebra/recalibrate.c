#include "misere_algebra/recalibrate.h"

#include "base/numbers.h"

bool candidate_with_new_heap(const Candidate *old, const Listing *listing, Candidate *result,
                             Effort *effort, Error *error) {
    const uint64_t heap = old->values.count;
    const Expansion expansion = {old, heap + 1, {{heap, 2, 2}}, 1, NULL};
    return expand(&expansion, listing, result, effort, error);
}

/* Chooses the counter for a heap. Its index is at least that of the powers of the heap's old value,
 * and its period is a multiple of theirs, so it forgets nothing that the old candidate knew. */
static Counter counter_for(const Candidate *old, uint64_t heap, uint64_t least_index) {
    const Element *row = candidate_row(old, old->values.at[heap]);
    uint32_t *met = NEW_ARRAY(uint32_t, old->order);
    uint32_t exponent = 1;
    Element power = 0;
    for (; !met[power]; power = row[power]) met[power] = exponent++;
    const uint32_t cycle = exponent - met[power];
    const uint32_t index = (uint32_t)max_u64(met[power] - 1, least_index);
    memory_free(met);
    const uint32_t period = (uint32_t)max_u64(2, minus_or_zero(index, 4) / 2 * 2);
    return (Counter){heap, index, (period + cycle - 1) / cycle * cycle};
}

/* Gives the expansion a counter for each distinct heap of the failure. With `exact`, the indices
 * are so large that the failure is the least sum with its counts. */
static bool count_all(Expansion *expansion, bool exact, Error *error) {
    const Words *failure = expansion->failure;
    expansion->counter_count = 0;
    for (size_t i = 0, end = 0; i < failure->count; i = end) {
        if (expansion->counter_count == MAX_COUNTERS)
            return FAIL(error, ERROR_SIZE, "a failure passes the limit of %d distinct heaps",
                        MAX_COUNTERS);
        end = words_below(failure, failure->at[i] + 1);
        expansion->counters[expansion->counter_count++] =
            counter_for(expansion->old, failure->at[i], exact ? end - i + 1 : end - i - 1);
    }
    return true;
}

/* The next larger number with as many bits set. */
static uint32_t next_subset(uint32_t subset) {
    const uint32_t raised = subset + (subset & (0 - subset));
    return raised | (subset ^ raised) >> (2 + __builtin_ctz(subset));
}

/* Tries the subsets of the failure's heaps as counters, the smallest subsets first, since they give
 * the smallest monoids. If none mends the failure, exact counters for all its heaps do. */
bool recalibrate(const Candidate *old, const Words *failure, const Listing *listing,
                 Candidate *result, Effort *effort, Error *error) {
    Expansion all = {.old = old, .heaps = old->values.count, .failure = failure};
    if (!count_all(&all, false, error)) return false;
    for (size_t size = 1; size <= all.counter_count; size++) {
        for (uint32_t subset = (1U << size) - 1; subset >> all.counter_count == 0;
             subset = next_subset(subset)) {
            Expansion some = all;
            some.counter_count = 0;
            for (size_t i = 0; i < all.counter_count; i++)
                if (subset >> i & 1) some.counters[some.counter_count++] = all.counters[i];
            if (!expand(&some, listing, result, effort, error)) return false;
            if (result->order) return true;
        }
    }
    if (!count_all(&all, true, error)) return false;
    all.failure = NULL;
    return expand(&all, listing, result, effort, error);
}
