/* The lane operations in AVX-512 (F and BW, and VBMI if LANES_VBMI is defined). lanes_avx2.h says
 * what each does. */
#pragma once

#include "tables/kernels/lanes.h"

typedef __m512i Lanes;
enum { LANE_BYTES = 64, HELD_LAGS = 8 };

LANES_INLINE Lanes lanes_load(const void *from) {
    return _mm512_loadu_si512(from);
}

LANES_INLINE void lanes_store(void *to, Lanes lanes) {
    _mm512_storeu_si512(to, lanes);
}

LANES_INLINE Lanes lanes_repeat(uint32_t bytes) {
    return _mm512_set1_epi32((int)bytes);
}

LANES_INLINE Lanes lanes_table(const uint8_t *sixteen) {
    return _mm512_broadcast_i32x4(_mm_loadu_si128((const void *)sixteen));
}

LANES_INLINE Lanes lanes_or(Lanes a, Lanes b) {
    return _mm512_or_si512(a, b);
}

LANES_INLINE Lanes lanes_xor(Lanes a, Lanes b) {
    return _mm512_xor_si512(a, b);
}

LANES_INLINE Lanes lanes_and(Lanes a, Lanes b) {
    return _mm512_and_si512(a, b);
}

LANES_INLINE Lanes lanes_subtract_signed(Lanes a, Lanes b) {
    return _mm512_subs_epi8(a, b);
}

LANES_INLINE Lanes lanes_add_capped(Lanes a, Lanes b) {
    return _mm512_adds_epu8(a, b);
}

LANES_INLINE Lanes lanes_or_both(Lanes sum, Lanes a, Lanes b) {
    return _mm512_ternarylogic_epi64(sum, a, b, 0xF8);
}

LANES_INLINE Lanes lanes_shuffle(Lanes table, Lanes indices) {
    return _mm512_shuffle_epi8(table, indices);
}

LANES_INLINE Lanes lanes_pack(Lanes a, Lanes b) {
    return _mm512_packus_epi16(a, b);
}

LANES_INLINE Lanes lanes_group(Lanes values) {
    return _mm512_and_si512(_mm512_srli_epi16(values, 4), _mm512_set1_epi8(0x0F));
}

/* A comparison would give a mask register, and there is no OR of bytes under a mask. */
LANES_INLINE Lanes lanes_in_group(Lanes groups, size_t group) {
    static const uint8_t one[32] = {[16] = 0xFF};
    return lanes_shuffle(lanes_table(one + 16 - group), groups);
}

LANES_INLINE Lanes lanes_push_bytes(Lanes words, const uint8_t *bytes) {
    const Lanes low = _mm512_cvtepu8_epi64(_mm_loadl_epi64((const void *)bytes));
    return lanes_or(_mm512_slli_epi64(words, 8), low);
}

LANES_INLINE Lanes lanes_subtract(Lanes a, Lanes b, size_t width) {
    return width == 1 ? _mm512_sub_epi8(a, b) : _mm512_sub_epi16(a, b);
}

LANES_INLINE Lanes lanes_reverse(Lanes lanes, size_t width) {
#ifdef LANES_VBMI
    const Lanes quarters =
        _mm512_set_epi64(0, 0, 0x1010101010101010, 0x1010101010101010, 0x2020202020202020,
                         0x2020202020202020, 0x3030303030303030, 0x3030303030303030);
    return _mm512_permutexvar_epi8(lanes_or(lanes_table(reversal(width)), quarters), lanes);
#else
    const Lanes within = lanes_shuffle(lanes, lanes_table(reversal(width)));
    return _mm512_permutexvar_epi64(_mm512_set_epi64(1, 0, 3, 2, 5, 4, 7, 6), within);
#endif
}

LANES_INLINE uint64_t lanes_equal(Lanes a, Lanes b, size_t width) {
    if (width == 1) return _mm512_cmpeq_epi8_mask(a, b);
    return _mm512_cmple_epu16_mask(lanes_xor(a, b), lanes_repeat(0));
}

#ifdef LANES_VBMI
/* For each byte, that entry of a table of `size` bytes, which lies in room for 256. */
LANES_INLINE Lanes lanes_look_up(const uint8_t *table, size_t size, Lanes indices) {
    if (size <= 64) return _mm512_permutexvar_epi8(indices, lanes_load(table));
    const Lanes low = _mm512_permutex2var_epi8(lanes_load(table), indices, lanes_load(table + 64));
    if (size <= 128) return low;
    const Lanes high =
        _mm512_permutex2var_epi8(lanes_load(table + 128), indices, lanes_load(table + 192));
    return _mm512_mask_blend_epi8(_mm512_movepi8_mask(indices), low, high);
}
#endif
