/* Arithmetic periodicity, that is a period with a saltus, for a finite code whose moves can leave
 * three parts. The claimed value of a heap is its mex if two things hold.
 * - Every smaller value is that of an option. Two equal parts cancel, so nearly every smaller
 *   heap's value is one, and options with one large part give the rest.
 * - No option has the same value. XOR is at most the sum, so it is enough to compare the low bits
 *   exactly and the high bits by their sum. */
#include "base/budget.h"
#include "proof/argument.h"

#include <inttypes.h>

enum { WIDEST_MODULUS = 1 << 12 };
static const double MOST_STEPS = 3e8;

/* The claim, restated for a stretch of `span` heaps, which is even and a whole number of
 * periods. Over such a stretch the values rise by `rise`, a multiple of the power of two
 * `modulus`. */
typedef struct {
    const Shape *code;
    const Sequence *table;
    Periodicity claim; /* its preperiod is past the terminal heaps and the smallest part */
    uint64_t modulus, span, rise;
} SaltusClaim;

/* The value that the claim gives a heap of any size. */
static Value claimed(const SaltusClaim *own, uint64_t heap) {
    const Periodicity claim = own->claim;
    if (heap < claim.preperiod) return sequence_at(own->table, heap);
    const uint64_t periods = (heap - claim.preperiod) / claim.period;
    return sequence_at(own->table, heap - periods * claim.period) + periods * claim.saltus;
}

/* One step of a dynamic program over splits. sums[total * modulus + low] is 1 + the greatest sum of
 * the values' high bits, over the splits of `total` whose low bits have the nim sum `low`, or 0 if
 * there is no such split. Returns that table for splits with one more part, which is at least
 * `first`. */
static uint64_t *add_part(const SaltusClaim *own, const uint64_t *sums, uint64_t totals,
                          uint64_t first) {
    const uint64_t modulus = own->modulus;
    uint64_t *more = NEW_ARRAY(uint64_t, totals * modulus);
    for (uint64_t part = first; part < own->claim.preperiod + own->span; part++) {
        const Value value = claimed(own, part);
        const uint64_t low = value % modulus;
        const uint64_t high = value / modulus;
        for (uint64_t i = 0; i < (totals - part) * modulus; i++) {
            uint64_t *sum = &more[part * modulus + (i ^ low)];
            if (sums[i]) *sum = max_u64(*sum, sums[i] + high);
        }
    }
    return more;
}

static bool no_option_keeps_value(const SaltusClaim *own) {
    const uint64_t totals = 3 * (own->claim.preperiod + own->span);
    uint64_t *sums = NEW_ARRAY(uint64_t, totals * own->modulus);
    sums[0] = 1;
    bool holds = true;
    for (unsigned parts = 1; parts <= 3; parts++) {
        uint64_t *more = add_part(own, sums, totals,
                                  parts == 1 ? own->claim.preperiod : own->code->smallest_part);
        memory_free(sums);
        sums = more;
        for (uint64_t take = 0; take < own->code->digit_count; take++) {
            for (uint64_t total = own->claim.preperiod;
                 own->code->digits[take] >> parts & 1 && total < totals; total++) {
                const Value value = claimed(own, total + take);
                holds &= sums[total * own->modulus + value % own->modulus] <= value / own->modulus;
            }
        }
    }
    memory_free(sums);
    return holds;
}

static void mark(Words *met, Value value) {
    if (value < met->count) met->at[value] = 1;
}

/* Marks the values of the options in which two parts are equal. A heap that is larger by 2 has all
 * these values too. */
static void mark_twins(const SaltusClaim *own, uint64_t heap, Words *met) {
    const uint64_t least = own->code->smallest_part;
    for (uint64_t take = 0; take < own->code->digit_count; take++) {
        const uint8_t digit = own->code->digits[take];
        const uint64_t total = heap - take;
        if (digit & DIGIT_TWO && total % 2 == 0) mark(met, 0);
        for (uint64_t part = least + (total - least) % 2;
             digit & DIGIT_THREE && part + 2 * least <= total; part += 2)
            mark(met, claimed(own, part));
    }
}

/* Marks the values of the options with one large part, beside small ones whose nim sum changes only
 * its low bits. */
static void mark_large(const SaltusClaim *own, uint64_t heap, uint64_t largest_small, Words *met) {
    for (uint64_t take = 0; take < own->code->digit_count; take++) {
        const uint8_t digit = own->code->digits[take];
        if (digit & DIGIT_ONE) mark(met, claimed(own, heap - take));
        for (uint64_t a = own->code->smallest_part; a <= largest_small; a++) {
            const Value one = claimed(own, a);
            if (digit & DIGIT_TWO && one < own->modulus)
                mark(met, claimed(own, heap - take - a) ^ one);
            for (uint64_t b = a; digit & DIGIT_THREE && b <= largest_small; b++) {
                const Value two = one ^ claimed(own, b);
                if (two < own->modulus) mark(met, claimed(own, heap - take - a - b) ^ two);
            }
        }
    }
}

static bool smaller_values_are_options(const SaltusClaim *own, uint64_t end,
                                       uint64_t largest_small) {
    Value early = 1;
    for (uint64_t heap = own->code->smallest_part; heap < own->claim.preperiod; heap++)
        early = max_u64(early, claimed(own, heap) + 1);
    Words met = {0};
    bool holds = true;
    for (uint64_t heap = end - own->span; holds && heap < end; heap++) {
        met.count = 0;
        words_pad(&met, claimed(own, heap));
        mark_twins(own, heap, &met);
        for (Value value = 0; holds && value < early + own->rise; value++)
            holds = value < met.count && met.at[value];
        mark_large(own, heap, largest_small, &met);
        VEC_EACH (is_met, &met) holds &= *is_met;
    }
    VEC_FREE(&met);
    return holds;
}

static bool holds(Proof *claim, const ProofFacts *facts, const Sequence *table) {
    const Shape *code = facts->shape;
    SaltusClaim own = {.code = code, .table = table, .claim = claim->periodicity};
    own.claim.preperiod =
        max_u64(max_u64(own.claim.preperiod, facts->terminal_end), code->smallest_part);
    if (table->outcomes || table->scoring != SCORE_NORMAL) return false;
    for (own.modulus = 2; own.modulus <= WIDEST_MODULUS; own.modulus *= 2) {
        uint64_t periods = own.modulus / gcd(own.modulus, own.claim.saltus);
        if (periods * own.claim.period % 2) periods *= 2;
        own.span = periods * own.claim.period;
        own.rise = periods * own.claim.saltus;
        const uint64_t size = own.claim.preperiod + own.span;
        const uint64_t needed = 3 * size + code->digit_count;
        const double steps = (double)size * (double)size *
                             (double)(10 * own.modulus + 10 * own.span * code->digit_count);
        if (steps > MOST_STEPS || needed > table->end) return false;
        steps_add((uint64_t)steps);
        if (!no_option_keeps_value(&own) ||
            !smaller_values_are_options(&own, min_u64(table->end, 2 * needed), size))
            continue;
        claim->modulus = own.modulus;
        claim->from = claim->periodicity.preperiod;
        claim->to = min_u64(table->end, 2 * needed) - own.claim.period;
        return true;
    }
    return false;
}

static bool suits(const ProofFacts *facts) {
    const Shape *code = facts->shape;
    return code->kind == &code_shape && shape_most_parts(code) == 3 && !code->repeating &&
           !shape_has_unequal_parts(code);
}

static ClaimSearch where_to_seek(const ProofFacts *facts, uint64_t count) {
    (void)facts;
    return (ClaimSearch){count / 2, count / 4};
}

static void name(const Proof *proof, Text *text) {
    (void)proof;
    text_add(text, "by equal parts and low bits");
}

static void tell(ProofContext context, Text *text) {
    tell_what_repeats(context, text);
    text_format(
        text,
        "From a larger heap, the moves that leave two equal parts, or one large part beside "
        "small ones, reach every smaller value. No move keeps the value: either the result "
        "differs from it modulo %" PRIu64
        ", or the parts are too small even if added with carries.",
        context.proof->modulus);
}

const Argument saltus_argument = {
    .suits = suits,
    .allows_saltus = true,
    .needs_saltus = true,
    .where_to_seek = where_to_seek,
    .holds = holds,
    .name = name,
    .tell = tell,
};
