#include "automata/atoms.h"

#include "automata/operations.h"

enum { LARGEST_PLAIN_CONSTANT = 64, LARGEST_FACTOR = 1 << 24 };

/* The automaton of a linear comparison keeps the sum of what it has read, leading digits first.
 * With m places still to come, the digits so far add u W(m) + v W(m - 1) to the expression, where
 * W(m) is the weight of place m. A state's key holds u and v. Once the sign of the expression is
 * certain, the key is just the verdict, which keeps the states finite. */
typedef struct {
    const Numeration *numeration;
    int64_t *sums;           /* for each letter: the sum of its digits times their factors */
    int64_t rising, falling; /* the totals of the positive and of the negative factors */
    int64_t constant;
    bool is_equation;
} LinearComparison;

/* Whether the expression is positive whatever digits follow. Those digits add at least falling *
 * (W(m) - 1). The resulting lower bound obeys the recurrence of the weights, so a test for two
 * values of m covers all. */
static bool stays_positive(const Numeration *numeration, int64_t u, int64_t v, int64_t falling,
                           int64_t constant) {
    const int64_t needed = falling - constant < 0 ? 0 : falling - constant + 1;
    return u + falling + v * numeration_weight_before(numeration) >= needed &&
           (u + falling) * numeration->second + v >= needed;
}

static void follow_sum(void *context, const uint64_t *key, size_t length, size_t letter,
                       Words *next) {
    const LinearComparison *own = context;
    const Numeration *numeration = own->numeration;
    if (length == 1) {
        VEC_PUSH(next, *key);
        return;
    }
    const int64_t u = numeration->times * (int64_t)key[0] + (int64_t)key[1] + own->sums[letter];
    const int64_t v = numeration->plus * (int64_t)key[0];
    if (stays_positive(numeration, u, v, own->falling, own->constant)) {
        VEC_PUSH(next, !own->is_equation);
    } else if (stays_positive(numeration, -u, -v, -own->rising, -own->constant)) {
        VEC_PUSH(next, false);
    } else {
        words_append(next, (uint64_t[]){(uint64_t)u, (uint64_t)v}, 2);
    }
}

static bool sum_fits(void *context, const uint64_t *key, size_t length) {
    const LinearComparison *own = context;
    if (length == 1) return *key;
    const int64_t total = (int64_t)key[0] +
                          (int64_t)key[1] * numeration_weight_before(own->numeration) +
                          own->constant;
    return own->is_equation ? total == 0 : total >= 0;
}

static Automaton *compare(AutomatonFactory *factory, Linear linear, bool is_equation) {
    const uint32_t tracks = linear_uses(&linear);
    const size_t letters = factory_letters(factory, tracks);
    LinearComparison own = {
        factory->numeration, NEW_ARRAY(int64_t, letters + 1), 0, 0, linear.constant, is_equation};
    for (uint32_t left = tracks; left; left &= left - 1) {
        const size_t track = (size_t)__builtin_ctz(left);
        const int64_t factor = linear.of[track];
        if (!factory_spend(factory, magnitude(factor) > LARGEST_FACTOR ? UINT64_MAX : letters))
            break;
        *(factor > 0 ? &own.rising : &own.falling) += factor;
        for (size_t letter = 0; letter < letters; letter++)
            own.sums[letter] += factor * letter_digit(factory->numeration, tracks, letter, track);
    }
    Automaton *words = automaton_build(
        factory, &(ImplicitAutomaton){tracks, (uint64_t[]){0, 0}, 2, follow_sum, sum_fits, &own});
    memory_free(own.sums);
    return automaton_keep_numerals(factory, words);
}

/* The digits of one constant. The key of a state is the number of digits still to come, or
 * UINT64_MAX after a wrong digit. */
typedef struct {
    uint8_t digits[MOST_PLACES];
    size_t length;
} Numeral;

static void follow_numeral(void *context, const uint64_t *key, size_t length, size_t letter,
                           Words *next) {
    const Numeral *numeral = context;
    (void)length;
    VEC_PUSH(next, *key == numeral->length && letter == 0 ? *key
                   : *key - 1 < numeral->length && letter == numeral->digits[*key - 1]
                       ? *key - 1
                       : UINT64_MAX);
}

static bool is_zero(void *context, const uint64_t *key, size_t length) {
    (void)context, (void)length;
    return *key == 0;
}

static Automaton *one_number(AutomatonFactory *factory, size_t track, uint64_t number) {
    const Places places = numeration_places(factory->numeration);
    Numeral numeral = {.length = places.count};
    places_write(&places, number, numeral.digits);
    while (numeral.length && !numeral.digits[numeral.length - 1]) numeral.length--;
    return automaton_build(factory,
                           &(ImplicitAutomaton){UINT32_C(1) << track, &(uint64_t){numeral.length},
                                                1, follow_numeral, is_zero, &numeral});
}

/* The states of `compare` grow with the constant, so a large one gets a track of its own. */
Automaton *automaton_of_linear(AutomatonFactory *factory, Linear linear, bool is_equation) {
    if (magnitude(linear.constant) <= LARGEST_PLAIN_CONSTANT)
        return compare(factory, linear, is_equation);
    const size_t track = (size_t)__builtin_ctz(~linear_uses(&linear));
    if (!factory_spend(factory, track < LINEAR_SLOTS ? 1 : UINT64_MAX)) return NULL;
    Automaton *constant = one_number(factory, track, magnitude(linear.constant));
    linear.of[track] = linear.constant > 0 ? 1 : -1;
    linear.constant = 0;
    Automaton *general = compare(factory, linear, is_equation);
    Automaton *both = automaton_and(factory, general, constant);
    Automaton *result = automaton_exists(factory, both, track);
    automaton_free(constant);
    automaton_free(general);
    automaton_free(both);
    return result;
}

/* An automaton of up to three states, as a table of the next state for each state and letter. */
typedef struct {
    uint8_t next[3][10];
    unsigned accepting; /* a bit for each accepting state */
} SmallMachine;

static void follow_machine(void *machine, const uint64_t *key, size_t length, size_t letter,
                           Words *next) {
    (void)length;
    VEC_PUSH(next, ((const SmallMachine *)machine)->next[*key][letter]);
}

static bool machine_accepts(void *machine, const uint64_t *key, size_t length) {
    (void)length;
    return ((const SmallMachine *)machine)->accepting >> *key & 1;
}

static Automaton *run_machine(AutomatonFactory *factory, const Numeration *numeration,
                              uint32_t tracks, SmallMachine *machine) {
    if (factory->numeration != numeration && !factory_has_failed(factory))
        error_set(&factory->error, ERROR_DECLINED, "the formulas do not suit this numeration");
    return automaton_keep_numerals(
        factory,
        automaton_build(factory, &(ImplicitAutomaton){tracks, &(uint64_t){0}, 1, follow_machine,
                                                      machine_accepts, machine}));
}

Automaton *automaton_of_bits(AutomatonFactory *factory, const uint8_t *tracks, unsigned truth) {
    const Numeration *binary = numeration_of_base(2);
    const uint32_t all =
        UINT32_C(1) << tracks[0] | UINT32_C(1) << tracks[1] | UINT32_C(1) << tracks[2];
    SmallMachine machine = {.accepting = 1};
    for (size_t letter = 0; letter < 8; letter++) {
        unsigned bits[3];
        for (size_t i = 0; i < 3; i++) bits[i] = letter_digit(binary, all, letter, tracks[i]);
        machine.next[0][letter] = (truth >> (2 * bits[0] + bits[1]) & 1) != bits[2];
        machine.next[1][letter] = 1;
    }
    return run_machine(factory, binary, all, &machine);
}

/* State 0 has read only zeros, state 1 has not found the digit yet, and state 2 has found it. */
Automaton *automaton_of_digit(AutomatonFactory *factory, size_t track, unsigned digit) {
    SmallMachine machine = {.accepting = digit ? 4 : 5};
    for (unsigned letter = 0; letter < 10; letter++) {
        machine.next[1][letter] = letter == digit ? 2 : 1;
        machine.next[0][letter] = letter ? machine.next[1][letter] : 0;
        machine.next[2][letter] = 2;
    }
    return run_machine(factory, numeration_of_base(10), UINT32_C(1) << track, &machine);
}

/* A state is the sum of the digits, up to 2. */
Automaton *automaton_of_weights(AutomatonFactory *factory, size_t track,
                                const Numeration *numeration) {
    SmallMachine machine = {.accepting = 2};
    for (size_t sum = 0; sum < 3; sum++)
        for (size_t letter = 0; letter < 10; letter++)
            machine.next[sum][letter] = (uint8_t)min_u64(sum + letter, 2);
    return run_machine(factory, numeration, UINT32_C(1) << track, &machine);
}
