#include "base/numbers.h"

#include "base/tuning.h"

#include <math.h>

/* This is the binary GCD algorithm. */
uint64_t gcd(uint64_t a, uint64_t b) {
    if (!a || !b) return a | b;
    const int twos = __builtin_ctzll(a | b);
    a >>= __builtin_ctzll(a);
    do {
        b >>= __builtin_ctzll(b);
        const uint64_t smaller = min_u64(a, b);
        b = max_u64(a, b) - smaller;
        a = smaller;
    } while (b);
    return a << twos;
}

/* A stride near the golden section of `count` spreads the places most evenly, and 5/13 is close to
 * that. */
uint64_t scattering_stride(uint64_t count) {
    uint64_t stride = count * 5 / 13 + 1;
    while (gcd(stride, count) != 1) stride++;
    return stride % count;
}

uint64_t isqrt(uint64_t n) {
    uint64_t root = min_u64((uint64_t)sqrt((double)n), UINT32_MAX);
    while (root * root > n) root--;
    while (root < UINT32_MAX && (root + 1) * (root + 1) <= n) root++;
    return root;
}

uint64_t multiply_mod(uint64_t a, uint64_t b, uint64_t modulus) {
    if ((a | b) <= UINT32_MAX) return a * b % modulus;
    return (uint64_t)((Unsigned128)a * b % modulus);
}

uint64_t power_mod(uint64_t base, uint64_t exponent, uint64_t modulus) {
    uint64_t result = 1 % modulus;
    for (; exponent; exponent /= 2, base = multiply_mod(base, base, modulus))
        if (exponent % 2) result = multiply_mod(result, base, modulus);
    return result;
}

static bool is_strong_probable_prime(uint64_t n, uint64_t base) {
    const int twos = __builtin_ctzll(n - 1);
    uint64_t power = power_mod(base, (n - 1) >> twos, n);
    if (power == 1) return true;
    for (int i = 0; i < twos; i++, power = multiply_mod(power, power, n))
        if (power == n - 1) return true;
    return false;
}

/* Miller-Rabin is exact with the first 4 primes as bases below 3215031751, and with the first 12
 * over all of 64 bits. */
bool is_prime(uint64_t n) {
    static const uint64_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    for (size_t i = 0; i < COUNT_OF(bases); i++)
        if (n % bases[i] == 0) return n == bases[i];
    if (n < (uint64_t)41 * 41) return n > 1;
    const size_t needed = n < 3215031751U ? 4 : COUNT_OF(bases);
    for (size_t i = 0; i < needed; i++)
        if (!is_strong_probable_prime(n, bases[i])) return false;
    return true;
}

static uint64_t rho_step(uint64_t x, uint64_t shift, uint64_t n) {
    return (uint64_t)(((Unsigned128)x * x + shift) % n);
}

/* Returns a proper factor of a composite number without small factors, by Pollard's rho method with
 * Floyd's cycle detection. */
static uint64_t some_factor(uint64_t n, uint64_t *steps) {
    for (uint64_t shift = 1;; shift++) {
        uint64_t slow = 2;
        uint64_t fast = 2;
        uint64_t factor = 1;
        while (factor == 1) {
            *steps += FACTOR_ROUND_STEPS;
            slow = rho_step(slow, shift, n);
            fast = rho_step(rho_step(fast, shift, n), shift, n);
            factor = gcd(max_u64(slow, fast) - min_u64(slow, fast), n);
        }
        if (factor != n) return factor;
    }
}

static void add_large_factors(uint64_t n, Words *primes, uint64_t *steps) {
    if (is_prime(n)) {
        VEC_PUSH(primes, n);
        return;
    }
    const uint64_t factor = some_factor(n, steps);
    add_large_factors(factor, primes, steps);
    add_large_factors(n / factor, primes, steps);
}

uint64_t list_prime_factors(uint64_t n, Words *primes) {
    enum { TRIAL_END = 2048 };
    primes->count = 0;
    uint64_t trial = 2;
    for (; trial < TRIAL_END && trial * trial <= n; trial += 1 + trial % 2) {
        if (n % trial) continue;
        VEC_PUSH(primes, trial);
        while (n % trial == 0) n /= trial;
    }
    uint64_t steps = 2 * trial;
    if (trial * trial <= n) {
        add_large_factors(n, primes, &steps);
        words_make_set(primes);
    } else if (n > 1) {
        VEC_PUSH(primes, n);
    }
    return steps;
}

uint64_t list_divisors(uint64_t n, Words *divisors) {
    const uint64_t steps = list_prime_factors(n, divisors);
    if (n == 0) return steps;
    uint64_t primes[16]; /* the product of the first 16 primes is past 64 bits */
    const size_t prime_count = divisors->count;
    for (size_t i = 0; i < prime_count; i++) primes[i] = divisors->at[i];
    divisors->count = 0;
    VEC_PUSH(divisors, 1);
    for (size_t p = 0; p < prime_count; p++) {
        const size_t coprime = divisors->count;
        for (; n % primes[p] == 0; n /= primes[p])
            for (size_t i = 0; i < coprime; i++)
                VEC_PUSH(divisors, divisors->at[divisors->count - coprime] * primes[p]);
    }
    words_sort(divisors);
    return steps + LISTED_DIVISOR_STEPS * divisors->count;
}
