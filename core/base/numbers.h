/* Integer arithmetic and elementary number theory, exact over all of 64 bits. */
#pragma once

#include "base/min_max.h"
#include "base/vec.h"

__extension__ typedef unsigned __int128 Unsigned128;
__extension__ typedef __int128 Signed128;

/* a - b, or 0 if that would be negative. */
static inline uint64_t minus_or_zero(uint64_t a, uint64_t b) {
    return a > b ? a - b : 0;
}

/* Returns a / b, with a shift if b is a power of two, as it mostly is. Some processors take a
 * hundred cycles to divide. */
static inline uint64_t quick_quotient(uint64_t a, uint64_t b) {
    return b & (b - 1) ? a / b : a >> __builtin_ctzll(b);
}

static inline uint64_t magnitude(int64_t number) {
    return number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
}

/* Scrambles the bits, for hashing (the finaliser of SplitMix64). */
static inline uint64_t mix_bits(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

/* Folds a list of words into a digest, which starts as 0. Saved tables hold such digests, so
 * neither this nor mix_bits may ever change. */
static inline uint64_t digest_words(uint64_t digest, const uint64_t *words, size_t count) {
    digest = mix_bits(digest + count + 1);
    for (size_t i = 0; i < count; i++) digest = mix_bits(digest + words[i] + 1);
    return digest;
}

/* A seeded random number below `end`, the same on every machine. */
static inline uint64_t random_below(uint64_t *state, uint64_t end) {
    return mix_bits(*state += 0x9E3779B97F4A7C15U) % end;
}

uint64_t gcd(uint64_t a, uint64_t b);
/* Returns a step that, modulo `count`, visits every place once and keeps successive places far
 * apart. */
uint64_t scattering_stride(uint64_t count);
uint64_t isqrt(uint64_t n);
uint64_t multiply_mod(uint64_t a, uint64_t b, uint64_t modulus);
uint64_t power_mod(uint64_t base, uint64_t exponent, uint64_t modulus);
bool is_prime(uint64_t n);

/* list_prime_factors and list_divisors replace the contents of the list, ascending and without
 * repeats. Both lists are empty for 0. They return their steps, as budget.h counts them. */
uint64_t list_prime_factors(uint64_t n, Words *primes);
uint64_t list_divisors(uint64_t n, Words *divisors);
