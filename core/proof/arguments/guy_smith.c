/* The periodicity theorem of Guy and Smith, for octal games and other finite codes. Past a bound,
 * every move leaves one part large enough to gain or lose a period and keep its value. If moves
 * take at most k and leave at most t parts, a period p from n0 on need only be checked for n < t n0
 * + (t - 1) p + k. */
#include "base/limits.h"
#include "proof/argument.h"

#include <inttypes.h>

static bool suits(const ProofFacts *facts) {
    const Shape *shape = facts->shape;
    return shape->kind == &code_shape || shape->kind == &break_shape;
}

static uint64_t largest_take(const Shape *code) {
    uint64_t largest = minus_or_zero(code->digit_count, 1);
    for (size_t i = 0; i < code->breaks.count; i++)
        largest = max_u64(largest, (uint64_t)code->breaks.at[i].take);
    return largest;
}

static const char *obstacle(const Shape *code) {
    for (const gamesolve_break *move = code->breaks.at;
         move && move < code->breaks.at + code->breaks.count; move++) {
        if (move->step || move->take < 0)
            return "no argument covers a code that repeats or adds tokens";
        if (move->or_more || move->parts > MAX_PARTS)
            return "no argument covers splits into any number of parts";
        if (move->sizes && move->parts > 1)
            return "no argument covers a condition on the sizes of parts";
    }
    if (code->repeating) return "no argument covers a repeating code of this form";
    return shape_has_unequal_parts(code) ? "no argument covers splits into unequal parts" : NULL;
}

static ClaimSearch where_to_seek(const ProofFacts *facts, uint64_t count) {
    const Shape *code = facts->shape;
    return (ClaimSearch){shape_most_parts(code) == 1 ? largest_take(code) + 1 : count / 2, count};
}

static bool holds(Proof *claim, const ProofFacts *facts, const Sequence *table) {
    const Shape *code = facts->shape;
    const uint64_t t = shape_most_parts(code);
    const uint64_t k = largest_take(code);
    const uint64_t n0 =
        max_u64(max_u64(claim->periodicity.preperiod, facts->terminal_end), code->smallest_part);
    if ((table->outcomes && t > 1) || n0 >= table->end) return false;
    claim->from = n0;
    claim->to = t * n0 + (t - 1) * claim->periodicity.period + max_u64(k, t == 1);
    claim->take = k;
    return true;
}

static void name(const Proof *proof, Text *text) {
    (void)proof;
    text_add(text, "by the theorem of Guy and Smith");
}

static void tell(ProofContext context, Text *text) {
    tell_what_repeats(context, text);
    const uint64_t take = context.proof->take;
    take ? text_format(text, "No move takes more than %" PRIu64 ", ", take)
         : text_add(text, "A move cuts a heap in parts and takes nothing, ");
    text_format(
        text,
        "so every move from a larger heap leaves a part that can grow or shrink by a period "
        "and keep its value. So the heaps n and n + %" PRIu64
        " have options of the same values, for ever.",
        context.proof->periodicity.period);
}

const Argument guy_smith_argument = {
    .suits = suits,
    .obstacle = obstacle,
    .needs_only_length = true,
    .compares_options = true,
    .where_to_seek = where_to_seek,
    .holds = holds,
    .name = name,
    .tell = tell,
};
