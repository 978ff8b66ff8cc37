#include "formula/named_set.h"

#include "base/limits.h"
#include "base/numbers.h"

#include <math.h>
#include <primesieve.h>

/* Appends the primes from `first` to `last`, and returns false if the sieve fails. After an error
 * the iterator gives UINT64_MAX, which looks like the end of the range, so its flag must be
 * tested. */
static bool add_primes(Words *members, uint64_t first, uint64_t last) {
    primesieve_iterator primes;
    primesieve_init(&primes);
    primesieve_jump_to(&primes, first, last);
    for (uint64_t prime = 0; (prime = primesieve_next_prime(&primes)) <= last;)
        VEC_PUSH(members, prime);
    const bool whole = !primes.is_error;
    primesieve_free_iterator(&primes);
    return whole;
}

/* Appends the prime powers from `first` to `last`, by merging 1 and the few higher powers into the
 * primes. */
static bool add_prime_powers(Words *members, uint64_t first, uint64_t last) {
    Words bases = {0};
    Words powers = {0};
    if (first <= 1) VEC_PUSH(&powers, 1);
    const bool whole = add_primes(&bases, 0, isqrt(last)) && add_primes(members, first, last);
    if (!whole) powers.count = bases.count = 0;
    VEC_EACH (prime, &bases) {
        for (uint64_t power = *prime; power <= last / *prime;) {
            power *= *prime;
            if (power >= first) VEC_PUSH(&powers, power);
        }
    }
    words_sort(&powers);
    size_t from = members->count;
    words_pad(members, members->count + powers.count);
    for (size_t to = members->count; powers.count;)
        members->at[--to] = from && members->at[from - 1] > VEC_LAST(&powers)
                                ? members->at[--from]
                                : powers.at[--powers.count];
    VEC_FREE(&bases);
    VEC_FREE(&powers);
    return whole;
}

static Unsigned128 next_member(const NamedSet *set) {
    const Words *members = &set->members;
    const Unsigned128 i = members->count + 1;
    if (i == 1) return 1;
    const Unsigned128 last = VEC_LAST(members);
    switch (set->name) {
    case SET_SQUARES: return i * i;
    case SET_CUBES: return i * i * i;
    case SET_TRIANGULAR: return last + i;
    case SET_FIBONACCI: return last + (i == 2 ? 1 : members->at[members->count - 2]);
    case SET_FACTORIALS: return last * i;
    case SET_LUCAS: return i < 5 ? i : last + members->at[members->count - 2];
    default: return last * set->base;
    }
}

bool named_set_list(NamedSet *set, uint64_t most) {
    if (most <= set->listed_to) return true;
    const size_t before = set->members.count;
    bool whole = true;
    if (set->name == SET_PRIMES) {
        whole = add_primes(&set->members, set->listed_to + 1, most);
    } else if (set->name == SET_PRIME_POWERS) {
        whole = add_prime_powers(&set->members, set->listed_to + 1, most);
    } else {
        for (Unsigned128 next = 0; (next = next_member(set)) <= most;)
            VEC_PUSH(&set->members, (uint64_t)next);
    }
    if (whole) {
        set->listed_to = most;
    } else {
        set->members.count = before;
    }
    return whole;
}

bool named_set_grow(NamedSet *set) {
    return named_set_list(set, set->listed_to < MAX_HEAP / 4 ? 2 * set->listed_to + 64 : MAX_HEAP);
}

static bool is_square(Unsigned128 number) {
    const Unsigned128 root = (Unsigned128)llroundl(sqrtl((long double)number));
    return root * root == number;
}

static bool is_prime_power(uint64_t number) {
    Words primes = {0};
    list_prime_factors(number, &primes);
    const size_t count = primes.count;
    VEC_FREE(&primes);
    return count <= 1;
}

bool named_set_has(NamedSet *set, uint64_t number) {
    if (number == 0) return false;
    const uint64_t cube_root = set->name == SET_CUBES ? (uint64_t)llround(cbrt((double)number)) : 0;
    switch (set->name) {
    case SET_PRIMES: return is_prime(number);
    case SET_PRIME_POWERS: return is_prime_power(number);
    case SET_SQUARES: return is_square(number);
    case SET_CUBES: return cube_root * cube_root * cube_root == number;
    case SET_TRIANGULAR: return is_square((Unsigned128)8 * number + 1);
    default: return named_set_list(set, MAX_HEAP) && words_contain(&set->members, number);
    }
}

/* Marks the classes of the primes, or of their powers. A prime that does not divide the modulus is
 * a unit, and so are its powers. The primes that do divide it are marked one by one. */
static void prime_classes(bool with_powers, uint64_t modulus, bool *classes) {
    for (uint64_t c = 0; c < modulus; c++) classes[c] |= gcd(c, modulus) == 1;
    Words primes = {0};
    list_prime_factors(modulus, &primes);
    VEC_EACH (prime, &primes) {
        uint64_t power = 1;
        for (uint64_t i = 0; i < (with_powers ? modulus : 1); i++)
            classes[power = multiply_mod(power, *prime, modulus)] = true;
    }
    VEC_FREE(&primes);
}

/* Modulo m, each recurrence has been through all its states within 6 m steps. That is the bound on
 * the Pisano period of the Fibonacci and Lucas numbers, and the other sets need at most 2 m. */
void named_set_classes(const NamedSet *set, uint64_t modulus, bool *classes) {
    if (set->name == SET_PRIMES || set->name == SET_PRIME_POWERS) {
        prime_classes(set->name == SET_PRIME_POWERS, modulus, classes);
        return;
    }
    uint64_t before = set->name == SET_LUCAS ? 2 : 1;
    classes[before % modulus] = true;
    uint64_t member = 1 % modulus;
    for (uint64_t i = 2; i <= 6 * modulus + 2; i++) {
        classes[member] = true;
        const uint64_t last = member;
        switch (set->name) {
        case SET_SQUARES: member = power_mod(i, 2, modulus); break;
        case SET_CUBES: member = power_mod(i, 3, modulus); break;
        case SET_TRIANGULAR: member = (last + i) % modulus; break;
        case SET_LUCAS:
        case SET_FIBONACCI: member = (last + before) % modulus; break;
        case SET_FACTORIALS: member = multiply_mod(last, i, modulus); break;
        default: member = multiply_mod(last, set->base, modulus); break;
        }
        before = last;
    }
}
