#include "proof/equations/remainder.h"

#include <inttypes.h>

enum { MOST_WRAPS = 2 };

uint64_t remainder_at(const Remainder *remainder, Component position) {
    Signed128 modulus = remainder->modulus.constant;
    for (size_t i = 0; i < position.length; i++)
        modulus += (Signed128)remainder->modulus.of[i] * position.words[i];
    return modulus > 0 ? (uint64_t)(position.words[remainder->dividend] % modulus) : 0;
}

void remainder_write(const Remainder *remainder, const char *const *names, Text *text) {
    const Linear *modulus = &remainder->modulus;
    Text sum = {0};
    bool is_one_name = !modulus->constant;
    for (uint32_t left = linear_uses(modulus); left; left &= left - 1) {
        const size_t i = (size_t)__builtin_ctz(left);
        is_one_name &= !sum.count && modulus->of[i] == 1;
        if (sum.count) text_add(&sum, " + ");
        if (modulus->of[i] != 1) text_format(&sum, "%" PRId64 "*", modulus->of[i]);
        text_add(&sum, names[i]);
    }
    if (modulus->constant)
        text_format(&sum, " %c %" PRIu64, modulus->constant > 0 ? '+' : '-',
                    magnitude(modulus->constant));
    text_format(text, is_one_name ? "%s %% %s" : "%s %% (%s)", names[remainder->dividend], sum.at);
    VEC_FREE(&sum);
}

/* A dividend is its remainder plus a few moduli, or else is so large that no take in reach brings
 * it below the modulus. */
const Logic *remainder_is_possible(LogicPool *pool, const Remainder *remainder, size_t index) {
    const Linear dividend = linear_variable(remainder->dividend);
    const Linear own = linear_variable(index);
    const Logic *any =
        logic_at_least(pool, dividend, linear_add(own, MOST_WRAPS + 1, remainder->modulus, 0));
    for (int64_t wraps = 0; wraps <= MOST_WRAPS; wraps++)
        any = logic_or(pool, any,
                       logic_equal(pool, dividend, linear_add(own, wraps, remainder->modulus, 0)));
    return logic_and(pool, any, logic_above(pool, remainder->modulus, own));
}

static Linear take_of(const Remainder *remainder, size_t option) {
    return linear_at_least(linear_variable(remainder->dividend),
                           linear_variable(option + remainder->dividend));
}

const Logic *remainder_follows(LogicPool *pool, const Remainder *remainder, size_t index,
                               size_t option) {
    const Linear after = linear_variable(option + index);
    const Linear unwrapped = linear_at_least(linear_variable(index), take_of(remainder, option));
    const Logic *any = logic_constant(pool, false);
    for (int64_t wraps = 0; wraps <= MOST_WRAPS; wraps++)
        any =
            logic_or(pool, any,
                     logic_equal(pool, after, linear_add(unwrapped, wraps, remainder->modulus, 0)));
    return logic_and(pool, any, logic_above(pool, remainder->modulus, after));
}

const Logic *remainder_is_in_reach(LogicPool *pool, const Remainder *remainder, size_t option) {
    const Linear take = take_of(remainder, option);
    const Linear most = linear_add((Linear){0}, MOST_WRAPS, remainder->modulus, 0);
    return logic_and(pool, logic_at_least(pool, take, (Linear){0}),
                     logic_at_least(pool, most, take));
}
