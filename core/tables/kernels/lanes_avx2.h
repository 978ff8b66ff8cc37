/* The lane operations in AVX2. */
#pragma once

#include "tables/kernels/lanes.h"

typedef __m256i Lanes;
enum { LANE_BYTES = 32, HELD_LAGS = 4 };

LANES_INLINE Lanes lanes_load(const void *from) {
    return _mm256_loadu_si256(from);
}

LANES_INLINE void lanes_store(void *to, Lanes lanes) {
    _mm256_storeu_si256(to, lanes);
}

LANES_INLINE Lanes lanes_repeat(uint32_t bytes) {
    return _mm256_set1_epi32((int)bytes);
}

/* A table for lanes_shuffle. */
LANES_INLINE Lanes lanes_table(const uint8_t *sixteen) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)sixteen));
}

LANES_INLINE Lanes lanes_or(Lanes a, Lanes b) {
    return _mm256_or_si256(a, b);
}

LANES_INLINE Lanes lanes_xor(Lanes a, Lanes b) {
    return _mm256_xor_si256(a, b);
}

LANES_INLINE Lanes lanes_and(Lanes a, Lanes b) {
    return _mm256_and_si256(a, b);
}

/* Subtracts signed bytes, stopping at -128. */
LANES_INLINE Lanes lanes_subtract_signed(Lanes a, Lanes b) {
    return _mm256_subs_epi8(a, b);
}

/* Adds unsigned bytes, stopping at 255. */
LANES_INLINE Lanes lanes_add_capped(Lanes a, Lanes b) {
    return _mm256_adds_epu8(a, b);
}

/* sum | (a & b) */
LANES_INLINE Lanes lanes_or_both(Lanes sum, Lanes a, Lanes b) {
    return lanes_or(sum, _mm256_and_si256(a, b));
}

/* For each byte: 0 if its top bit is set, else the entry that its low 4 bits name. */
LANES_INLINE Lanes lanes_shuffle(Lanes table, Lanes indices) {
    return _mm256_shuffle_epi8(table, indices);
}

/* Narrows 16-bit lanes to bytes, at most 255, taking eight from `a` and eight from `b` in turn. */
LANES_INLINE Lanes lanes_pack(Lanes a, Lanes b) {
    return _mm256_packus_epi16(a, b);
}

/* The high 4 bits of each byte, in the form that lanes_in_group wants. */
LANES_INLINE Lanes lanes_group(Lanes values) {
    return _mm256_and_si256(values, _mm256_set1_epi8((char)0xF0));
}

/* All ones in the bytes of that group. */
LANES_INLINE Lanes lanes_in_group(Lanes groups, size_t group) {
    return _mm256_cmpeq_epi8(groups, _mm256_set1_epi8((char)(16 * group)));
}

/* Shifts each 64-bit word up by a byte, and puts in the next of `bytes`. */
LANES_INLINE Lanes lanes_push_bytes(Lanes words, const uint8_t *bytes) {
    int32_t four = 0;
    __builtin_memcpy(&four, bytes, sizeof four);
    return lanes_or(_mm256_slli_epi64(words, 8), _mm256_cvtepu8_epi64(_mm_cvtsi32_si128(four)));
}

/* The remaining operations work on lanes of `width` bytes. */
LANES_INLINE Lanes lanes_subtract(Lanes a, Lanes b, size_t width) {
    return width == 1 ? _mm256_sub_epi8(a, b) : _mm256_sub_epi16(a, b);
}

LANES_INLINE Lanes lanes_reverse(Lanes lanes, size_t width) {
    return _mm256_permute4x64_epi64(lanes_shuffle(lanes, lanes_table(reversal(width))), 0x4E);
}

/* Returns a bit for each lane, which is set where `a` and `b` are equal. */
LANES_INLINE uint64_t lanes_equal(Lanes a, Lanes b, size_t width) {
    if (width == 1) return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b));
    const Lanes bytes = _mm256_packs_epi16(_mm256_cmpeq_epi16(a, b), lanes_repeat(0));
    const uint32_t halves = (uint32_t)_mm256_movemask_epi8(bytes);
    return (halves | halves >> 8) & 0xFFFF;
}
