/* The work of the misère algebra, which may never end, and so stops at the end of any budget. */
#pragma once

#include "base/tuning.h"
#include "base/watch.h"

/* A zeroed one is ready. */
typedef struct {
    uint64_t meter;
    Progress progress;
} Effort;

static inline bool effort_spend(Effort *effort, uint64_t units, Error *error) {
    return watch_spend(&effort->meter, units * STEPS_AN_EFFORT, effort->progress, error);
}
