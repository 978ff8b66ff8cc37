/* What the machine, and the cgroup that the process runs in, allow it to use. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All the memory that the process could get. */
uint64_t machine_memory_in_all(void);
/* Most of that, so that the kernel never has to kill the process. */
uint64_t machine_memory(void);

size_t machine_cores(void);

/* A loop is written once as a SPECIALISED function, and called from a plain function and from one
 * WITH_AVX2, which may run only if machine_has_avx2. */
#define SPECIALISED static inline __attribute__((always_inline))

enum { CACHE_LINE_BYTES = 64 };

/* The first address from `at` on that starts a cache line. Vectors there never span two lines. */
static inline void *line_start(void *at) {
    return (char *)at + (0 - (uintptr_t)at) % CACHE_LINE_BYTES;
}

#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
static inline bool machine_has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#else
#define WITH_AVX2
static inline bool machine_has_avx2(void) {
    return false;
}
#endif
