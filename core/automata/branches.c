#include "automata/branches.h"

enum { MOST_STATEMENTS = 200000 };
enum { TRUTH_AND = 8, TRUTH_OR = 14, TRUTH_XOR = 6 };

void translator_free(Translator *translator) {
    VEC_FREE(&translator->factors);
}

const Logic *translator_give_up(Translator *self, const char *obstacle) {
    if (!self->obstacle) self->obstacle = obstacle;
    return logic_constant(self->pool, false);
}

size_t translator_take_track(Translator *self) {
    if (self->next_track < TRACK_SPARE) return self->next_track++;
    translator_give_up(self, "too many variables at once");
    return TRACK_SPARE - 1;
}

void add_branch(Translator *self, Branches *branches, const Logic *when, const Logic *also,
                Linear value) {
    when = logic_and(self->pool, when, also);
    if (value.overflowed) translator_give_up(self, "an overflow");
    if (self->pool->all.count > MOST_STATEMENTS) translator_give_up(self, "too many cases");
    if (!self->obstacle && !logic_is(when, false)) VEC_PUSH(branches, (Branch){when, value});
}

/* The number x on a track, or if `negative` its bitwise complement -x - 1. Tracks hold only
 * naturals, so this is how they stand for negative numbers. */
static Linear signed_track(size_t track, bool negative) {
    return linear_add((Linear){0}, negative ? -1 : 1, linear_variable(track), -negative);
}

bool linear_is_natural(Translator *self, Linear number) {
    return logic_is(logic_at_least(self->pool, number, (Linear){0}), true);
}

/* Adds the branches of a quotient or a remainder. The quotient goes on `track`, with a branch for
 * each sign that it may have. */
static void add_division(Translator *self, Branches *out, Branch a, int64_t divisor, size_t track,
                         bool is_remainder) {
    const int64_t sign = divisor > 0 ? 1 : -1;
    VEC_PUSH(&self->factors, magnitude(divisor));
    for (size_t i = 0; is_remainder && divisor > 0 && i < LINEAR_SLOTS; i++)
        a.value.of[i] %= divisor;
    for (size_t negative = 0; negative <= (divisor < 0 || !linear_is_natural(self, a.value));
         negative++) {
        const Linear quotient = signed_track(track, negative);
        const Linear remainder = linear_add(a.value, -divisor, quotient, 0);
        const Linear size = linear_add((Linear){0}, sign, remainder, 0);
        const Logic *fits = logic_at_least(self->pool, size, (Linear){0});
        fits = logic_and(self->pool, fits,
                         logic_above(self->pool, linear_constant(sign * divisor), size));
        add_branch(self, out, a.when, fits, is_remainder ? remainder : quotient);
    }
}

/* Adds the branches of a bitwise operation, one for each pair of signs that the operands may have.
 * The result goes on `track`. */
static void add_bits(Translator *self, Branches *out, Branch a, Linear b, unsigned truth,
                     size_t track) {
    const size_t first = translator_take_track(self);
    const size_t second = translator_take_track(self);
    for (unsigned signs = 0; signs < 4; signs++) {
        if ((signs & 2 && linear_is_natural(self, a.value)) ||
            (signs & 1 && linear_is_natural(self, b)))
            continue;
        const bool negative = truth >> signs & 1;
        unsigned own = 0;
        for (unsigned bits = 0; bits < 4; bits++)
            own |= ((truth >> (bits ^ signs) & 1) ^ negative) << bits;
        const Logic *when = logic_bits(self->pool, first, second, track, own);
        for (size_t i = 0; i < 2; i++) {
            const size_t operand = i ? second : first;
            const Logic *is_operand =
                logic_equal(self->pool, i ? b : a.value, signed_track(operand, signs >> !i & 1));
            when = logic_exists(self->pool, tracks_from(operand, 1),
                                logic_and(self->pool, when, is_operand));
        }
        add_branch(self, out, a.when, when, signed_track(track, negative));
    }
    self->next_track = first;
}

/* Adds the two branches of a minimum or a maximum. */
static void add_choice(Translator *self, Branches *out, const Logic *when, Linear low, Linear high,
                       bool takes_larger) {
    const Logic *in_order = logic_at_least(self->pool, high, low);
    add_branch(self, out, when, in_order, takes_larger ? high : low);
    add_branch(self, out, when, logic_not(self->pool, in_order), takes_larger ? low : high);
}

/* Returns false unless a % modulus is the translator's remainder, or that of a dividend close by.
 */
static bool add_known_remainder(Translator *self, Branches *out, Branch a, Linear modulus) {
    enum { NEAR = 2 };
    const Linear shift = linear_at_least(a.value, self->remainder.dividend);
    if (!linear_equal(&modulus, &self->remainder.modulus) || linear_uses(&shift) ||
        magnitude(shift.constant) > NEAR)
        return false;
    const int64_t most_wraps = (int64_t)magnitude(shift.constant);
    for (int64_t wraps = -most_wraps; wraps <= most_wraps; wraps++) {
        const Linear value = linear_add(self->remainder.value, wraps, modulus, shift.constant);
        const Logic *fits = logic_and(self->pool, logic_at_least(self->pool, value, (Linear){0}),
                                      logic_above(self->pool, modulus, value));
        add_branch(self, out, a.when, most_wraps ? fits : logic_constant(self->pool, true), value);
    }
    return true;
}

/* Adds the branches of a product, shift, quotient or remainder whose second operand is a
 * constant. */
static void add_scaled(Translator *self, Branches *out, Operation operation, Branch a, int64_t b,
                       size_t track) {
    const bool shifts = operation == OP_SHIFT_LEFT || operation == OP_SHIFT_RIGHT;
    if (shifts ? b < 0 || b > 62 : b == INT64_MIN || (b == 0 && operation != OP_MULTIPLY)) {
        translator_give_up(self, "a division by zero, or another fault");
    } else if (operation == OP_MULTIPLY || operation == OP_SHIFT_LEFT) {
        if (shifts) b = INT64_C(1) << b;
        VEC_PUSH(&self->factors, magnitude(b));
        add_branch(self, out, a.when, logic_constant(self->pool, true),
                   linear_add((Linear){0}, b, a.value, 0));
    } else {
        add_division(self, out, a, shifts ? INT64_C(1) << b : b, track, operation == OP_MODULO);
    }
}

void add_results(Translator *self, Branches *out, const Expression *node, Branch a, Linear b,
                 size_t track) {
    const Operation operation = node->operation;
    const Logic *always = logic_constant(self->pool, true);
    int64_t number = 0;
    if (!linear_uses(&a.value) && !linear_uses(&b)) {
        if (apply_any(operation, node->term, a.value.constant, b.constant, &number) != FAULT_NONE)
            translator_give_up(self, "a division by zero, or another fault");
        add_branch(self, out, a.when, always, linear_constant(number));
    } else if (operation == OP_ADD || operation == OP_SUBTRACT) {
        add_branch(self, out, a.when, always,
                   linear_add(a.value, operation == OP_ADD ? 1 : -1, b, 0));
    } else if (operation == OP_MIN || operation == OP_MAX || operation == OP_ABS) {
        if (operation == OP_ABS) b = linear_at_least((Linear){0}, a.value);
        add_choice(self, out, a.when, a.value, b, operation != OP_MIN);
    } else if (operation >= OP_XOR && operation <= OP_BIT_OR) {
        add_bits(self, out, a, b,
                 operation == OP_XOR       ? TRUTH_XOR
                 : operation == OP_BIT_AND ? TRUTH_AND
                                           : TRUTH_OR,
                 track);
    } else if (operation == OP_MULTIPLY && !linear_uses(&a.value)) {
        add_scaled(self, out, operation, (Branch){a.when, b}, a.value.constant, track);
    } else if ((operation < OP_MULTIPLY || operation > OP_MODULO) && operation != OP_SHIFT_LEFT &&
               operation != OP_SHIFT_RIGHT) {
        translator_give_up(self, "a function that is not linear");
    } else if (linear_uses(&b)) {
        if (operation != OP_MODULO || !add_known_remainder(self, out, a, b))
            translator_give_up(self, "a product or quotient of variables");
    } else {
        add_scaled(self, out, operation, a, b.constant, track);
    }
}

void add_digit_count(Translator *self, Branches *out, Branch number, DigitCount count) {
    LogicPool *pool = self->pool;
    const size_t track = translator_take_track(self);
    const Logic *has = logic_of_digit_count(pool, count, track);
    const Logic *is_size = logic_or(
        pool, logic_equal(pool, number.value, linear_variable(track)),
        logic_equal(pool, number.value, linear_at_least((Linear){0}, linear_variable(track))));
    /* Only a table would notice a valuation of 0, so the number must be positive past its start. */
    const Linear past_start = linear_add(number.value, 0, number.value, 2);
    if (count.operation == OP_VALUATION && !linear_is_natural(self, past_start))
        translator_give_up(self, "the valuation of a number that may be 0");
    if (!has) has = translator_give_up(self, "too many cases");
    add_branch(self, out, number.when,
               logic_exists(pool, tracks_from(track, 1), logic_and(pool, is_size, has)),
               linear_constant(count.residue));
    self->next_track = track;
}
