/* Evaluates the numbers and sets of a rule at one position. Each function returns false when the
 * run is to stop: the sink has seen enough, or has been told of a fault. */
#pragma once

#include "rules/rule.h"

#include <gamesolve/plugin.h>

/* Returns false once the sink has seen enough. */
typedef bool PutSegment(gamesolve_sink *out, Segment segment);

/* The state of running one rule at one position. run.c sets it up and receives the members of the
 * loops, which members.c lists. */
typedef struct RuleRun RuleRun;
struct RuleRun {
    RuleBook *book;
    Rule *rule;
    gamesolve_sink *out;
    /* Gives members to the loop at `depth`. */
    bool (*take)(RuleRun *run, size_t depth, const int64_t *members, size_t count);
    /* If not NULL, this function receives a long range of the innermost loop whole, in place of
     * `take`. */
    bool (*take_range)(RuleRun *run, int64_t low, int64_t high);
    PutSegment *put_segment;
    uint64_t steps_left; /* the tries left for this rule at this position */
    uint64_t factoring;  /* the work on digits and divisors, as the sink's `worked` counts it */
    size_t pending;      /* members of the innermost loop that wait in its lanes */
};

/* Tells the sink of a fault in this rule, and returns false. */
__attribute__((format(printf, 3, 4))) bool run_fail(RuleRun *run, gamesolve_fault fault,
                                                    const char *format, ...);

/* Counts some tries against the limit for one position. */
bool run_spend(RuleRun *run, uint64_t tries);

bool run_value(RuleRun *run, Formula formula, int64_t *value);

/* Gives the loop at `depth` the members of a term, up to `most`. */
bool run_term(RuleRun *run, size_t depth, Term *term, int64_t most);
