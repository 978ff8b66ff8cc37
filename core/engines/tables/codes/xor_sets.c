#include "engines/tables/codes/xor_sets.h"

#include "base/machine.h"

typedef uint64_t FourWords __attribute__((vector_size(32), aligned(8), may_alias));

static const uint64_t LOWER_HALVES[] = {0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F,
                                        0x00FF00FF00FF00FF, 0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};

/* Each bit of the part swaps neighbouring blocks of the size that it is worth. */
SPECIALISED void add_xored(uint64_t *restrict to, const uint64_t *restrict from, size_t words,
                           Value part) {
    const size_t far = part / 64;
    size_t at = 0;
    for (; at + 4 <= words; at += 4) {
        FourWords bits = *(const FourWords *)(from + at);
        for (unsigned i = 0; i < COUNT_OF(LOWER_HALVES); i++)
            if (part >> i & 1)
                bits =
                    (bits & LOWER_HALVES[i]) << (1U << i) | (bits >> (1U << i) & LOWER_HALVES[i]);
        if (far & 1) bits = (FourWords){bits[1], bits[0], bits[3], bits[2]};
        if (far & 2) bits = (FourWords){bits[2], bits[3], bits[0], bits[1]};
        *(FourWords *)(to + (at ^ (far & ~(size_t)3))) |= bits;
    }
    for (; at < words; at++) {
        uint64_t bits = from[at];
        for (unsigned i = 0; i < COUNT_OF(LOWER_HALVES); i++)
            if (part >> i & 1)
                bits =
                    (bits & LOWER_HALVES[i]) << (1U << i) | (bits >> (1U << i) & LOWER_HALVES[i]);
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

SPECIALISED void add_swapped(uint64_t *restrict to, size_t stride, SetRun from, size_t fours,
                             unsigned swap) {
    for (size_t set = 0; set < from.count; set++, to += stride) {
        const uint64_t *restrict words = from.words + from.starts[set];
        const size_t length = from.starts[set + 1] - from.starts[set];
#pragma GCC unroll 2
        for (size_t at = 0; at < length; at += 4) {
            const FourWords bits = *(const FourWords *)(words + at);
            *(FourWords *)(to + (at ^ fours)) |=
                (FourWords){bits[swap], bits[1 ^ swap], bits[2 ^ swap], bits[3 ^ swap]};
        }
    }
}

SPECIALISED void add_moved(uint64_t *to, size_t stride, SetRun from, size_t far) {
    const size_t fours = far & ~(size_t)3;
    switch (far % 4) {
    case 0: add_swapped(to, stride, from, fours, 0); break;
    case 1: add_swapped(to, stride, from, fours, 1); break;
    case 2: add_swapped(to, stride, from, fours, 2); break;
    default: add_swapped(to, stride, from, fours, 3);
    }
}

WITH_AVX2 static void add_moved_with_avx2(uint64_t *to, size_t stride, const SetRun *from,
                                          size_t far) {
    add_moved(to, stride, *from, far);
}

void sets_add_moved(uint64_t *to, size_t stride, const SetRun *from, size_t far) {
    machine_has_avx2() ? add_moved_with_avx2(to, stride, from, far)
                       : add_moved(to, stride, *from, far);
}
