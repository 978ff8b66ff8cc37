/* False losses are found by trying each heap beside each element. False wins are found by a search
 * over prefixes, which adds the heaps in ascending order. A prefix matters only through its pair of
 * values, so there are at most order^2 to visit, although the sums are endless. A prefix whose rest
 * is the identity is a whole sum, and so a false win. */
#include "misere_algebra/verify.h"

#include <string.h>

/* One call of the verifier. */
typedef struct {
    Verifier *verifier;
    const Candidate *candidate;
    const Listing *listing;
    Effort *effort;
    Error *error;
    Words *failure; /* the least failure so far */
} Verification;

enum { PREFIXES_AT_ONCE = 256 };

void verifier_free(Verifier *verifier) {
    VEC_FREE(&verifier->prefixes);
    VEC_FREE(&verifier->sum);
    memory_free(verifier->seen);
    memory_free(verifier->wins);
    memory_free(verifier->is_option);
    memory_free(verifier->group_ends);
    memory_free(verifier->grouped);
    *verifier = (Verifier){0};
}

static size_t pair_bit(const Verification *run, Element own, Element rest) {
    return (size_t)own * run->candidate->order + rest;
}

static void flip_seen(const Verification *run, Prefix prefix) {
    const size_t bit = pair_bit(run, prefix.own, prefix.rest);
    run->verifier->seen[bit / 64] ^= (uint64_t)1 << bit % 64;
}

static bool is_seen(const Verification *run, Element own, Element rest) {
    const size_t bit = pair_bit(run, own, rest);
    return run->verifier->seen[bit / 64] >> bit % 64 & 1;
}

/* Resets the verifier to the empty prefixes, one for each won element but the identity. Their
 * origin has UINT32_MAX for `before`. */
static bool start(const Verification *run) {
    Verifier *verifier = run->verifier;
    const size_t order = run->candidate->order;
    verifier_free(verifier);
    if (!memory_require((double)order * (double)order / 8, "the verification", run->error))
        return false;
    verifier->seen = NEW_ARRAY(uint64_t, order * order / 64 + 1);
    verifier->wins = NEW_ARRAY(bool, order);
    verifier->is_option = NEW_ARRAY(bool, order);
    verifier->group_ends = NEW_ARRAY(uint32_t, order + 1);
    verifier->grouped = NEW_ARRAY(Element, order);
    for (size_t rest = 1; rest < order; rest++) {
        if (run->candidate->losing[rest]) continue;
        VEC_PUSH(&verifier->prefixes, (Prefix){.rest = (Element)rest, .origin = {UINT32_MAX, 0}});
        flip_seen(run, VEC_LAST(&verifier->prefixes));
    }
    return true;
}

/* Fills in `wins` for a heap. */
static bool find_wins(const Verification *run, uint64_t heap) {
    const Candidate *candidate = run->candidate;
    bool *wins = run->verifier->wins;
    bool *is_option = run->verifier->is_option;
    const size_t order = candidate->order;
    memset(wins, 0, order);
    memset(is_option, 0, order);
    LISTING_EACH (option, run->listing, heap) {
        Element value = 0;
        for (uint32_t i = 1; i <= *option; i++)
            value = candidate_row(candidate, candidate->values.at[option[i]])[value];
        if (is_option[value]) continue;
        is_option[value] = true;
        const Element *row = candidate_row(candidate, value);
        for (size_t rest = 0; rest < order; rest++) wins[rest] |= candidate->losing[row[rest]];
        if (!effort_spend(run->effort, order / 4, run->error)) return false;
    }
    return effort_spend(run->effort, listing_size(run->listing, heap), run->error);
}

/* The least value of the rest with which a heap of this value is called lost, and yet has a winning
 * move; the order if there is none. */
static uint32_t first_false_loss(const Verification *run, Element value) {
    const Candidate *candidate = run->candidate;
    const Element *row = candidate_row(candidate, value);
    uint32_t rest = 0;
    while (rest < candidate->order && !(run->verifier->wins[rest] && candidate->losing[row[rest]]))
        rest++;
    return rest;
}

/* Takes the verifier's sum, with one more heap, as the failure if it is the least so far. */
static void report(const Verification *run, uint64_t heap) {
    Words *sum = &run->verifier->sum;
    VEC_PUSH(sum, heap);
    words_sort(sum);
    if (run->failure->count && !sum_precedes(sum, run->failure)) return;
    run->failure->count = 0;
    words_append(run->failure, sum->at, sum->count);
}

/* Replaces the verifier's sum by the heaps of a prefix. */
static void spell_prefix(Verifier *verifier, size_t index) {
    verifier->sum.count = 0;
    for (Origin origin = verifier->prefixes.at[index].origin; origin.before != UINT32_MAX;
         origin = verifier->prefixes.at[origin.before].origin)
        VEC_PUSH(&verifier->sum, origin.heap);
}

/* Whether this prefix with the heap added comes no earlier than the least failure so far. */
static bool is_past_failure(const Verification *run, size_t index, uint64_t heap) {
    if (!run->failure->count || heap < VEC_LAST(run->failure)) return false;
    spell_prefix(run->verifier, index);
    VEC_PUSH(&run->verifier->sum, heap);
    words_sort(&run->verifier->sum);
    return !sum_precedes(&run->verifier->sum, run->failure);
}

/* Whether the heap alone is a prefix that has not been seen. If it is not, smaller heaps can stand
 * in for this one in any failure. */
static bool gives_new_prefix(const Verification *run, Element value) {
    const Candidate *candidate = run->candidate;
    const Element *row = candidate_row(candidate, value);
    for (uint32_t rest = 0; rest < candidate->order; rest++)
        if (!run->verifier->wins[rest] && !candidate->losing[row[rest]] &&
            !is_seen(run, value, (Element)rest))
            return true;
    return false;
}

/* Fills in `grouped` and `group_ends` by a counting sort. */
static void group_by_product(const Verification *run, Element value) {
    const Element *row = candidate_row(run->candidate, value);
    const uint32_t order = run->candidate->order;
    uint32_t *ends = run->verifier->group_ends;
    memset(ends, 0, (order + 1) * sizeof *ends);
    for (uint32_t x = 0; x < order; x++) ends[row[x]]++;
    for (uint32_t x = 0; x < order; x++) ends[x + 1] += ends[x];
    for (uint32_t x = order; x-- > 0;) run->verifier->grouped[--ends[row[x]]] = (Element)x;
}

/* Adds the heap to one prefix in every way. Returns false if that completes a failure. */
static bool extend_prefix(const Verification *run, size_t index, uint32_t heap, Element value,
                          uint64_t *steps) {
    Verifier *verifier = run->verifier;
    const Prefix prefix = verifier->prefixes.at[index];
    const Element own = candidate_row(run->candidate, value)[prefix.own];
    const Element *beside = candidate_row(run->candidate, prefix.own);
    const uint32_t end = verifier->group_ends[prefix.rest + 1];
    *steps += 2 + end - verifier->group_ends[prefix.rest];
    for (uint32_t i = verifier->group_ends[prefix.rest]; i < end; i++) {
        const Element rest = verifier->grouped[i];
        if (is_seen(run, own, rest) || verifier->wins[beside[rest]]) continue;
        if (rest == 0) return false;
        VEC_PUSH(&verifier->prefixes, (Prefix){own, rest, {(uint32_t)index, heap}});
        flip_seen(run, VEC_LAST(&verifier->prefixes));
    }
    return true;
}

static bool has_room(const Verification *run) {
    const size_t count = run->verifier->prefixes.count + run->candidate->order;
    return count <= run->verifier->prefixes.room ||
           memory_require(2.0 * (double)count * sizeof(Prefix), "the verification", run->error);
}

/* Seeks a sum that is called won but has no winning move, and whose largest heap is this one. */
static bool seek_false_win(const Verification *run, uint32_t heap, Element value) {
    Verifier *verifier = run->verifier;
    if (!verifier->wins[0] && !run->candidate->losing[value]) {
        verifier->sum.count = 0;
        report(run, heap);
        return true;
    }
    if (!gives_new_prefix(run, value)) return true;
    group_by_product(run, value);
    uint64_t steps = run->candidate->order;
    for (size_t i = 0; i < verifier->prefixes.count; i++) {
        if (!has_room(run)) return false;
        if (i % PREFIXES_AT_ONCE == 0) {
            if (!effort_spend(run->effort, steps, run->error)) return false;
            if (is_past_failure(run, i, heap)) break;
            steps = 0;
        }
        if (extend_prefix(run, i, heap, value, &steps)) continue;
        spell_prefix(verifier, i);
        report(run, heap);
        break;
    }
    return true;
}

bool verify_all(Verifier *verifier, const Candidate *candidate, const Listing *listing,
                Words *failure, Effort *effort, Error *error) {
    const Verification run = {verifier, candidate, listing, effort, error, failure};
    failure->count = 0;
    if (!start(&run)) return false;
    for (uint32_t heap = 0; heap < candidate->values.count; heap++) {
        if (failure->count && heap > VEC_LAST(failure)) break;
        if (!listing_size(listing, heap)) continue;
        if (!find_wins(&run, heap)) return false;
        const Element value = candidate->values.at[heap];
        const uint32_t rest = first_false_loss(&run, value);
        if (rest < candidate->order) {
            candidate_least_sum(candidate, (Element)rest, &verifier->sum);
            report(&run, heap);
        }
        if (!seek_false_win(&run, heap, value)) return false;
    }
    return true;
}

static bool try_value(const Verification *run, uint32_t heap, Element value, bool *fits) {
    Verifier *verifier = run->verifier;
    const uint32_t rest = first_false_loss(run, value);
    if (!effort_spend(run->effort, 1 + rest / 2, run->error)) return false;
    if (rest < run->candidate->order) return true;
    const size_t count = verifier->prefixes.count;
    run->failure->count = 0;
    if (!seek_false_win(run, heap, value)) return false;
    *fits = !run->failure->count;
    for (; !*fits && verifier->prefixes.count > count; verifier->prefixes.count--)
        flip_seen(run, VEC_LAST(&verifier->prefixes));
    return true;
}

bool verify_next_heap(Verifier *verifier, Candidate *candidate, const Listing *listing, bool *fits,
                      Effort *effort, Error *error) {
    Words failure = {0};
    const Verification run = {verifier, candidate, listing, effort, error, &failure};
    const uint32_t heap = (uint32_t)candidate->values.count;
    Element value = 0;
    *fits = !listing_size(listing, heap);
    bool going = *fits || find_wins(&run, heap);
    for (uint32_t x = 0; going && !*fits && x < candidate->order; x++) {
        value = (Element)x;
        if (candidate->losing[x] != verifier->wins[0]) going = try_value(&run, heap, value, fits);
    }
    if (*fits) VEC_PUSH(&candidate->values, value);
    VEC_FREE(&failure);
    return going;
}
