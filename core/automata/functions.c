#include "automata/functions.h"

#include "automata/operations.h"
#include "base/tuning.h"

#define ONLY_ZEROS UINT64_MAX

/* A key is the count so far: of the ones, or of the zeros since the last other digit. */
static void follow_count(void *context, const uint64_t *key, size_t length, size_t letter,
                         Words *next) {
    const DigitCount *count = context;
    (void)length;
    VEC_PUSH(next, count->operation == OP_POPCOUNT ? (*key + letter) % count->modulus
                   : letter                        ? 0
                   : *key == ONLY_ZEROS            ? ONLY_ZEROS
                                                   : (*key + 1) % count->modulus);
}

static bool has_residue(void *context, const uint64_t *key, size_t length) {
    (void)length;
    return *key == ((const DigitCount *)context)->residue;
}

static const Logic *logic_of_implicit(LogicPool *pool, const Numeration *numeration,
                                      ImplicitAutomaton implicit) {
    AutomatonFactory factory = {.numeration = numeration, .steps_left = STATEMENT_BUDGET};
    Automaton *automaton = automaton_keep_numerals(&factory, automaton_build(&factory, &implicit));
    return automaton ? logic_automaton(pool, automaton) : NULL;
}

const Logic *logic_of_digit_count(LogicPool *pool, DigitCount count, size_t track) {
    const uint64_t start = count.operation == OP_POPCOUNT ? 0 : ONLY_ZEROS;
    return logic_of_implicit(
        pool, numeration_of_base(count.base),
        (ImplicitAutomaton){tracks_from(track, 1), &start, 1, follow_count, has_residue, &count});
}

/* The second number has the digits of the first, and then a 0. A key is the digit that the first
 * number must have next, or the number of digits after a mismatch. */
static void follow_shift(void *context, const uint64_t *key, size_t length, size_t letter,
                         Words *next) {
    const unsigned digits = *(const unsigned *)context;
    (void)length;
    VEC_PUSH(next, letter % digits == *key ? letter / digits : digits);
}

static bool ends_with_zero(void *context, const uint64_t *key, size_t length) {
    (void)context, (void)length;
    return *key == 0;
}

/* Let the weights of a numeration obey W(i + 1) = a W(i) + W(i - 1), so that their ratio tends to
 * r = (a + sqrt(a^2 + 4)) / 2. Appending a 0 to the numeral of n - 1 then gives floor(n r) - a.
 * Each row says that sqrt(radicand) = times r - less. */
static const struct {
    int64_t radicand, times, less;
    size_t numeration;
} ROOTS[] = {
    {5, 2, 1, FIBONACCI_NUMERATION}, {2, 1, 1, PELL_NUMERATION}, {13, 2, 3, BRONZE_NUMERATION}};

/* `floor` is the whole part of `number` times the numeration's ratio. */
static const Logic *logic_of_beatty(LogicPool *pool, const Numeration *numeration, Linear number,
                                    Linear floor, size_t track) {
    unsigned digits = numeration->digits;
    const Logic *shift =
        logic_of_implicit(pool, numeration,
                          (ImplicitAutomaton){tracks_from(track, 2), &(uint64_t){0}, 1,
                                              follow_shift, ends_with_zero, &digits});
    if (!shift) return NULL;
    const Linear less_one = linear_add(number, 0, number, -1);
    const Linear shifted = linear_add(floor, 0, floor, -(int64_t)numeration->times);
    shift =
        logic_exists(pool, tracks_from(track, 1),
                     logic_and(pool, shift, logic_equal(pool, linear_variable(track), less_one)));
    shift = logic_and(pool, shift, logic_equal(pool, linear_variable(track + 1), shifted));
    const Logic *both_zero = logic_and(pool, logic_equal(pool, number, (Linear){0}),
                                       logic_equal(pool, floor, (Linear){0}));
    return logic_or(pool, both_zero, logic_exists(pool, tracks_from(track + 1, 1), shift));
}

const Logic *logic_of_root(LogicPool *pool, int64_t radicand, Linear number, Linear root,
                           size_t free_track) {
    for (size_t i = 0; radicand > 0 && i < COUNT_OF(ROOTS); i++) {
        const int64_t factor = (int64_t)isqrt((uint64_t)(radicand / ROOTS[i].radicand));
        if (factor * factor * ROOTS[i].radicand != radicand) continue;
        return logic_of_beatty(pool, &NUMERATIONS[ROOTS[i].numeration],
                               linear_add((Linear){0}, factor * ROOTS[i].times, number, 0),
                               linear_add(root, factor * ROOTS[i].less, number, 0), free_track);
    }
    return NULL;
}
