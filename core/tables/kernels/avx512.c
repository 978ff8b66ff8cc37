/* The vector kernel, compiled for AVX-512. */
#include "tables/kernels/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANES_TARGET __attribute__((target("avx512f,avx512bw")))
#include "tables/kernels/lanes_avx512.h"
#include "tables/kernels/vector_kernel.h"

const Kernel kernel_avx512 = VECTOR_KERNEL("avx512", vector_gather);
const Kernel kernel_avx512_vbmi = VECTOR_KERNEL("avx512", gather_with_vbmi);
#endif
