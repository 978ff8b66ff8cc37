/* Tests that a plugin keeps the promises of the plugin header, and that a config's [expect] lines
 * hold. A plugin that crashes or hangs takes the caller with it, so run this in a child process. */
#pragma once

#include "planner/solver.h"

#include <stdatomic.h>

typedef enum {
    CHECK_LOADING,
    CHECK_MOVES,
    CHECK_THREADS,
    CHECK_TEXT,
    CHECK_SHAPE,
    CHECK_CANONICAL,
    CHECK_ENGINES,
    CHECK_EXPECT,
    CHECK_TOTAL,
} CheckId;

extern const char *const CHECK_NAMES[CHECK_TOTAL];

typedef struct {
    bool faulty;
    uint64_t positions; /* how many were tested */
    char position[256]; /* the one being tested; after a fault, the smallest found that shows it */
    char fault[ERROR_MESSAGE_BYTES];
} CheckResult;

/* The results of all checks. The report holds no pointers, so it can lie in shared memory, where
 * another process can watch it. Start with a zeroed report. */
typedef struct {
    _Atomic uint64_t pulse; /* rises as long as the plugin keeps answering */
    CheckId running;        /* the check under way, or CHECK_TOTAL once all have passed */
    CheckResult results[CHECK_TOTAL];
} CheckReport;

/* Runs the checks up to the first fault of the plugin, which goes into the report. The function
 * itself fails only for bad input or at a limit. */
bool check_game(Solver *solver, CheckReport *report, Error *error);
