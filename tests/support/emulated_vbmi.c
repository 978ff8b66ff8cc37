#include "support/table_check.h"

#include "support/emulated_avx512.h"

#define LANES_VBMI
#include "tables/kernels/lanes_avx512.h"
#include "tables/kernels/vector_gather.h"

void emulated_vbmi_gather(const Gathering *gathering) {
    vector_gather(gathering);
}
