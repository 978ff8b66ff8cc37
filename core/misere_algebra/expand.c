/* The expansion is a submonoid of the direct product of the old monoid and the counters. Its
 * elements, called members, are generated heap by heap in the order of their least sums. Options
 * precede their sum in that order, so each member's outcome follows from those of earlier members.
 * reduce.h then merges the members that no sum tells apart. */
#include "misere_algebra/expand.h"

#include "misere_algebra/reduce.h"

/* An element of the product: the old value of the other heaps, and the counters in mixed radix. */
typedef struct {
    uint32_t old, counts;
} ProductPair;

/* A pair that is prepared for many multiplications: its row in the old table, and its sum with each
 * state of the counters. */
typedef struct {
    const Element *row;
    const uint32_t *sums;
} Factor;

/* The least sum of a member, with one heap of a generator removed. A move in that heap leads to
 * `rest` times one of the generator's options. */
typedef struct {
    uint32_t generator;
    ProductPair rest;
} Removal;

typedef struct {
    ProductPair pair;
    Origin origin;
    size_t removals_end; /* a member has a Removal for each distinct heap in its least sum */
} ProductMember;

/* A heap whose pair the smaller heaps do not generate, with the range of its options in
 * Product.options. */
typedef struct {
    uint64_t heap;
    Factor factor;
    size_t options_start, options_end;
} Generator;

typedef struct {
    const Expansion *expansion;
    const Listing *listing;
    Effort *effort;
    Error *error;
    uint32_t states; /* the number of states of all the counters together */
    uint32_t **sums; /* for each state, once needed: its sum with every state */
    uint32_t *slots; /* by pair: 0 if it is not reached, else 2 * (member + 1) + whether lost */
    VEC(ProductMember) members;
    VEC(Removal) removals;
    VEC(Generator) generators;
    VEC(Factor) options;
    Words codes;
} Product;

enum { MAX_PAIRS = 1 << 30 };

static uint32_t add_counts(const Expansion *expansion, uint32_t left, uint32_t right) {
    uint32_t total = 0;
    uint32_t unit = 1;
    for (size_t i = 0; i < expansion->counter_count; i++) {
        const Counter counter = expansion->counters[i];
        const uint32_t size = counter.index + counter.period;
        uint32_t count = left % size + right % size;
        while (count >= size) count -= counter.period;
        total += count * unit;
        unit *= size;
        left /= size;
        right /= size;
    }
    return total;
}

static ProductPair add_heap(const Expansion *expansion, ProductPair pair, uint64_t heap) {
    uint32_t unit = 1;
    for (size_t i = 0; i < expansion->counter_count; i++) {
        const Counter counter = expansion->counters[i];
        if (counter.heap == heap)
            return (ProductPair){pair.old, add_counts(expansion, pair.counts, unit)};
        unit *= counter.index + counter.period;
    }
    const Candidate *old = expansion->old;
    return (ProductPair){candidate_row(old, old->values.at[heap])[pair.old], pair.counts};
}

static ProductPair times(ProductPair pair, Factor factor) {
    return (ProductPair){factor.row[pair.old], factor.sums[pair.counts]};
}

static uint32_t *slot_of(const Product *product, ProductPair pair) {
    return &product->slots[pair.counts * product->expansion->old->order + pair.old];
}

static bool make_factor(Product *product, ProductPair pair, Factor *factor) {
    uint32_t **sums = &product->sums[pair.counts];
    if (!*sums) {
        if (!memory_require(4.0 * product->states, "a candidate", product->error)) return false;
        *sums = NEW_ARRAY(uint32_t, product->states);
        for (uint32_t state = 0; state < product->states; state++) {
            (*sums)[state] = add_counts(product->expansion, state, pair.counts);
            if (!effort_spend(product->effort, 8, product->error)) return false;
        }
    }
    *factor = (Factor){candidate_row(product->expansion->old, (Element)pair.old), *sums};
    return true;
}

static bool add_generator(Product *product, uint64_t heap, ProductPair pair) {
    Generator generator = {.heap = heap, .options_start = product->options.count};
    product->codes.count = 0;
    LISTING_EACH (option, product->listing, heap) {
        ProductPair value = {0};
        for (uint32_t i = 1; i <= *option; i++)
            value = add_heap(product->expansion, value, option[i]);
        VEC_PUSH(&product->codes, (uint64_t)value.counts << 32 | value.old);
    }
    words_make_set(&product->codes);
    VEC_EACH (code, &product->codes) {
        Factor factor;
        if (!make_factor(product, (ProductPair){(uint32_t)*code, (uint32_t)(*code >> 32)}, &factor))
            return false;
        VEC_PUSH(&product->options, factor);
    }
    generator.options_end = product->options.count;
    if (!make_factor(product, pair, &generator.factor)) return false;
    VEC_PUSH(&product->generators, generator);
    return true;
}

/* Whether the newest member has a move to a lost member. Options precede their sum, so their
 * members are marked already. */
static bool has_winning_move(const Product *product, size_t removals_start) {
    for (size_t i = removals_start; i < product->removals.count; i++) {
        const Removal removal = product->removals.at[i];
        const Generator *generator = &product->generators.at[removal.generator];
        for (size_t j = generator->options_start; j < generator->options_end; j++)
            if (*slot_of(product, times(removal.rest, product->options.at[j])) & 1) return true;
    }
    return false;
}

static bool has_room(const Product *product) {
    const size_t removals = product->removals.count + product->generators.count;
    return (product->members.count < product->members.room && removals <= product->removals.room) ||
           memory_require(2.0 * (double)(product->members.count * sizeof(ProductMember) +
                                         removals * sizeof(Removal)),
                          "a candidate", product->error);
}

/* Adds the member whose least sum is that of the member `before` plus the latest generator. */
static bool add_member(Product *product, uint32_t before, ProductPair pair) {
    const uint32_t latest = (uint32_t)product->generators.count - 1;
    const Generator *generator = &product->generators.at[latest];
    const size_t start = product->removals.count;
    if (!has_room(product)) return false;
    for (size_t i = before ? product->members.at[before - 1].removals_end : 0;
         i < product->members.at[before].removals_end; i++) {
        const Removal removal = product->removals.at[i];
        if (removal.generator != latest)
            VEC_PUSH(&product->removals,
                     (Removal){removal.generator, times(removal.rest, generator->factor)});
    }
    VEC_PUSH(&product->removals, (Removal){latest, product->members.at[before].pair});
    VEC_PUSH(&product->members,
             (ProductMember){pair, {before, (uint32_t)generator->heap}, product->removals.count});
    *slot_of(product, pair) =
        2 * (uint32_t)product->members.count + !has_winning_move(product, start);
    return effort_spend(product->effort, 8 + 8 * (product->removals.count - start), product->error);
}

/* Generates the members in the order of their least sums. Stops early, without setting `*mended`,
 * once the failure turns out to be predicted wrongly again. */
static bool reach_members(Product *product, bool *mended) {
    const Expansion *expansion = product->expansion;
    const Words *failure = expansion->failure;
    ProductPair failed = {0};
    for (size_t i = 0; failure && i < failure->count; i++)
        failed = add_heap(expansion, failed, failure->at[i]);
    const bool called_lost =
        failure && expansion->old->losing[candidate_value(expansion->old, failure)];
    const uint32_t *verdict = slot_of(product, failed);
    VEC_PUSH(&product->members, (ProductMember){0});
    product->slots[0] = 2;
    for (uint64_t heap = 0; heap < expansion->heaps; heap++) {
        const ProductPair own = add_heap(expansion, (ProductPair){0}, heap);
        if (*slot_of(product, own)) continue;
        if (!add_generator(product, heap, own)) return false;
        const Factor factor = VEC_LAST(&product->generators).factor;
        for (uint32_t i = 0; i < product->members.count; i++) {
            const ProductPair pair = times(product->members.at[i].pair, factor);
            if (!*slot_of(product, pair) && !add_member(product, i, pair)) return false;
            if (failure && *verdict && (*verdict & 1) == called_lost) return true;
        }
    }
    *mended = true;
    return true;
}

static uint32_t member_of(const Product *product, ProductPair pair) {
    return *slot_of(product, pair) / 2 - 1;
}

static bool fill_large_monoid(const Product *product, LargeMonoid *monoid) {
    const size_t size = product->members.count;
    const size_t generators = product->generators.count;
    if (!memory_require((double)size * (double)(4 * generators + 9), "a candidate", product->error))
        return false;
    *monoid = (LargeMonoid){.size = (uint32_t)size,
                            .losing = NEW_ARRAY(bool, size),
                            .origins = NEW_ARRAY(Origin, size),
                            .steps = NEW_ARRAY(uint32_t, size * generators)};
    for (size_t x = 0; x < size; x++) {
        monoid->losing[x] = *slot_of(product, product->members.at[x].pair) & 1;
        monoid->origins[x] = product->members.at[x].origin;
    }
    uint32_t *step = monoid->steps;
    VEC_EACH (generator, &product->generators) {
        VEC_PUSH(&monoid->generators, generator->heap);
        VEC_EACH (member, &product->members)
            *step++ = member_of(product, times(member->pair, generator->factor));
        if (!effort_spend(product->effort, size, product->error)) return false;
    }
    for (uint64_t heap = 0; heap < product->expansion->heaps; heap++)
        VEC_PUSH(&monoid->values,
                 member_of(product, add_heap(product->expansion, (ProductPair){0}, heap)));
    return true;
}

static bool product_open(Product *product) {
    const Expansion *expansion = product->expansion;
    double states = 1;
    for (size_t i = 0; i < expansion->counter_count; i++)
        states *= expansion->counters[i].index + expansion->counters[i].period;
    const double pairs = states * expansion->old->order;
    if (pairs > MAX_PAIRS)
        return FAIL(product->error, ERROR_SIZE,
                    "a candidate passes the limit of %d elements before its reduction", MAX_PAIRS);
    if (!memory_require(4 * pairs + 8 * states, "a candidate", product->error) ||
        !effort_spend(product->effort, (uint64_t)pairs / 8 + expansion->heaps, product->error))
        return false;
    product->states = (uint32_t)states;
    product->sums = NEW_ARRAY(uint32_t *, product->states);
    product->slots = NEW_ARRAY(uint32_t, (size_t)pairs);
    return true;
}

static void product_free(Product *product) {
    for (uint32_t state = 0; state < product->states; state++) memory_free(product->sums[state]);
    memory_free((void *)product->sums);
    memory_free(product->slots);
    VEC_FREE(&product->members);
    VEC_FREE(&product->removals);
    VEC_FREE(&product->generators);
    VEC_FREE(&product->options);
    VEC_FREE(&product->codes);
}

bool expand(const Expansion *expansion, const Listing *listing, Candidate *result, Effort *effort,
            Error *error) {
    Product product = {
        .expansion = expansion, .listing = listing, .effort = effort, .error = error};
    LargeMonoid monoid = {0};
    bool mended = false;
    *result = (Candidate){0};
    bool going = product_open(&product) && reach_members(&product, &mended) &&
                 (!mended || fill_large_monoid(&product, &monoid));
    product_free(&product);
    going = going && (!mended || large_monoid_reduce(&monoid, result, effort, error));
    large_monoid_free(&monoid);
    return going;
}
