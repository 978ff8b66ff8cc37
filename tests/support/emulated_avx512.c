#include "support/table_check.h"

#include "support/emulated_avx512.h"

#include "tables/kernels/lanes_avx512.h"
#include "tables/kernels/vector_kernel.h"

const Kernel emulated_avx512 = VECTOR_KERNEL("emulated avx512", vector_gather);
const Kernel emulated_vbmi = VECTOR_KERNEL("emulated avx512 with vbmi", emulated_vbmi_gather);
