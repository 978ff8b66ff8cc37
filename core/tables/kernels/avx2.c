/* The vector kernel, compiled for AVX2. */
#include "tables/kernels/kernel.h"

#ifdef __x86_64__
#include <immintrin.h>

#define LANES_TARGET __attribute__((target("avx2")))
#include "tables/kernels/lanes_avx2.h"
#include "tables/kernels/vector_kernel.h"

const Kernel kernel_avx2 = VECTOR_KERNEL("avx2", vector_gather);
#endif
