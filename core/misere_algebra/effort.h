/* Counts the work of the misère algebra. That work may never end, so it stops at the end of any
 * budget. */
#pragma once

#include "base/tuning.h"
#include "base/watch.h"

/* A zeroed Effort is ready for use. */
typedef struct {
    uint64_t meter;
    Progress progress;
} Effort;

static inline bool effort_spend(Effort *effort, uint64_t units, Error *error) {
    return watch_spend(&effort->meter, units * STEPS_AN_EFFORT, effort->progress, error);
}
