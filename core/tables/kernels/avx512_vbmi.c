/* Kernel.gather, compiled for AVX-512 with the byte permutations of VBMI. */
#include "tables/kernels/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANES_TARGET __attribute__((target("avx512f,avx512bw,avx512vbmi")))
#define LANES_VBMI
#include "tables/kernels/lanes_avx512.h"
#include "tables/kernels/vector_gather.h"

void gather_with_vbmi(const Gathering *gathering) {
    vector_gather(gathering);
}
#endif
