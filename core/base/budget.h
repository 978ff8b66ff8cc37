/* Effort, counted in steps of about a nanosecond. Every choice between ways of working, and every
 * end of work that might go on for ever, rests on this count and never on the clock. So a run stops
 * at the same place on any machine.
 *
 * The count is that of the thread that asks the questions. Work that it shares with other threads
 * is counted in full, and the same with any kernel. */
#pragma once

#include "base/error.h"

#include <stdint.h>

#define UNLIMITED_STEPS UINT64_MAX

/* What one question may spend on ways that may never end. docs/limits.md states it. */
#define STANDARD_STEPS UINT64_C(5000000000)

/* Work that is sure to end is refused beyond HOURS_STEPS, or beyond YEAR_STEPS if the user means to
 * wait. */
#define HOURS_STEPS 1e13
#define YEAR_STEPS 3e16

typedef struct {
    uint64_t counted;
    uint64_t end; /* the count at which the tightest open budget is spent */
} StepCount;

/* Only the functions of this module may use this variable. */
extern _Thread_local StepCount step_count __attribute__((tls_model("initial-exec")));

static inline uint64_t steps_so_far(void) {
    return step_count.counted;
}

static inline void steps_add(uint64_t steps) {
    step_count.counted += steps;
}

typedef struct {
    uint64_t start, outer_end;
} Budget;

/* Opens a budget of so many more steps, or of as many as an enclosing budget has left. Close
 * budgets in the reverse order of opening. */
Budget budget_open(uint64_t steps);

/* Closes a budget, and returns the steps that were counted while it was open. */
uint64_t budget_close(Budget budget);

static inline bool budget_is_limited(void) {
    return step_count.end != UNLIMITED_STEPS;
}

/* Returns the steps that are left of a limited budget. */
static inline uint64_t budget_left(void) {
    return step_count.end > step_count.counted ? step_count.end - step_count.counted : 0;
}

static inline bool budget_is_spent(void) {
    return step_count.counted >= step_count.end;
}

/* Fails with ERROR_BUDGET once the steps are spent. Call it only where work can resume. */
static inline bool budget_lasts(Error *error) {
    return !budget_is_spent() || FAIL(error, ERROR_BUDGET, "the budget of steps is spent");
}

/* Appends "its budget of 5 billion steps". */
void error_append_budget(Error *error, uint64_t steps);
