/* What `pattern` finds out about a game, or about a claim. */
#pragma once

#include "analysis/pattern/domain.h"
#include "analysis/period/period.h"
#include "pattern_search/patterns.h"
#include "proof/equations/claims.h"

typedef enum { FOUND_NONE, FOUND_OBSERVED, FOUND_PROVED, FOUND_FALSE } FindingStatus;
typedef enum { KIND_NONE, KIND_PERIOD, KIND_FORMULA, KIND_AUTOMATON } PatternKind;

typedef struct {
    PeriodRequest period; /* its limit is also that of the table, if it is stated */
    const Span *range;    /* of the table, or NULL */
    const char *claim;    /* or NULL */
    bool skips_period;    /* the caller has sought it */
    bool wants_tuples;    /* even if the game has start positions */
} PatternRequest;

typedef struct {
    FindingStatus status;
    PatternKind kind;
    Measure of;
    Domain domain;
    bool is_claim;
    bool by_period, by_law, by_table; /* the last: a counterexample was seen */
    Span checked;                     /* the values of the variables that were computed */
    Text formula;
    Text scope;           /* of a claim, as " for n >= 4"; empty if it is about all positions */
    const char *obstacle; /* why it is not proved, as a clause */

    /* What it rests on. */
    Solver *solver;
    Patterns *patterns;
    FoundPattern *pattern; /* of the domain's variables: the search's, or `own`; or NULL */
    FoundPattern own;      /* of a period, a formula, or a part of the game's positions */
    Period period;
    ExponentLaw law;
    ClaimDecision decision;                   /* on the formula or the claim */
    uint64_t counterexample[MAX_COORDINATES]; /* the variables, if the decision has one */
    const Logic *losses;                      /* where outcomes follow from values */
    char *own_obstacle;
} PatternFinding;

/* Starts a finding that has found nothing yet. Free it even after a failure, and before the solver.
 * It must not move. */
bool finding_start(PatternFinding *finding, Solver *solver, PatternRequest request, Error *error);
void finding_free(PatternFinding *finding);

static inline bool finding_is_of_values(const PatternFinding *finding) {
    return finding->of == OF_GRUNDY;
}

/* The automaton of the pattern, or NULL. */
const Automaton *finding_automaton(PatternFinding *finding);

/* All that was shown, as one statement in base 2. */
bool finding_theorem(PatternFinding *finding, const Logic **theorem, Error *error);
