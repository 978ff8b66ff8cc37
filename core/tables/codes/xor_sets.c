#include "tables/codes/xor_sets.h"

#include "base/machine.h"

typedef uint64_t FourWords __attribute__((vector_size(32), aligned(8), may_alias));

SPECIALISED void add_xored(uint64_t *restrict to, const uint64_t *restrict from, size_t words,
                           Value part) {
    const size_t far = part / 64;
    size_t at = 0;
    for (; at + 4 <= words; at += 4) {
        FourWords bits = *(const FourWords *)(from + at);
        for (unsigned i = 0; i < COUNT_OF(LOWER_HALVES); i++)
            if (part >> i & 1) bits = FLIP_BIT_OF_VALUES(bits, i);
        if (far & 1) bits = (FourWords){bits[1], bits[0], bits[3], bits[2]};
        if (far & 2) bits = (FourWords){bits[2], bits[3], bits[0], bits[1]};
        *(FourWords *)(to + (at ^ (far & ~(size_t)3))) |= bits;
    }
    for (; at < words; at++) {
        uint64_t bits = from[at];
        for (unsigned i = 0; i < COUNT_OF(LOWER_HALVES); i++)
            if (part >> i & 1) bits = FLIP_BIT_OF_VALUES(bits, i);
        to[at ^ far] |= bits;
    }
}

WITH_AVX2 static void add_xored_with_avx2(uint64_t *to, const uint64_t *from, size_t words,
                                          Value part) {
    add_xored(to, from, words, part);
}

void sets_add_xored(uint64_t *to, const uint64_t *from, size_t words, Value part) {
    machine_has_avx2() ? add_xored_with_avx2(to, from, words, part)
                       : add_xored(to, from, words, part);
}
