#include "support/table_check.h"

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx2.h>

/* Inlining all of the emulation would take long to compile. */
#define LANES_INLINE static
#define LANES_TARGET
#include "tables/kernels/lanes_avx2.h"
#include "tables/kernels/vector_kernel.h"

const Kernel emulated_avx2 = VECTOR_KERNEL("emulated avx2", vector_gather);
