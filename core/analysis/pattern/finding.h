/* What `pattern` finds out about a game, or about a claim. */
#pragma once

#include "analysis/period/period.h"
#include "pattern_search/formulas/guess_strategy.h"
#include "pattern_search/pattern_proof.h"

typedef enum { FOUND_NONE, FOUND_OBSERVED, FOUND_PROVED, FOUND_FALSE } FindingStatus;
typedef enum { KIND_NONE, KIND_PERIOD, KIND_FORMULA, KIND_AUTOMATON } PatternKind;

typedef struct {
    PeriodRequest period;             /* a stated limit also bounds the table */
    const Span *range;                /* the range of the table, or NULL */
    const char *claim;                /* the formula to judge, or NULL to seek a pattern */
    const char *where;                /* a condition on the positions, or NULL */
    const uint64_t *least_parameters; /* for a game whose parameters are coordinates */
    /* The caller has sought a period already, and wants only what a short search can prove. */
    bool is_brief;
    bool wants_strategy;
    bool wants_tuples; /* use the coordinates even if the game has start positions */
} PatternRequest;

/* The result of `pattern`, with the evidence that its proof is told from. It differs from a
 * FoundPattern, which is only a description in logic with its automaton. */
typedef struct {
    PatternProof proof;
    Domain domain;
    Span checked; /* the values of the variables that were computed */
    Text formula;
    Text scope;        /* of the formula, as " for n >= 4"; empty if it is about all positions */
    Strategy strategy; /* empty unless one is proved */

    /* The evidence. */
    Solver *solver;
    Claim condition; /* the domain's, if it has one */
    Period period;
    ExponentLaw law;
    uint64_t counterexample[MAX_COORDINATES]; /* the variables, if the decision has one */
    const Logic *losses; /* the P-positions, if outcomes are read from a pattern of values */

    FindingStatus status;
    PatternKind kind;
    Measure of;
    bool is_claim;
    /* What settled the matter: a proved period, the law of the exponent, or a counterexample in the
     * table. */
    bool by_period, by_law, by_table;
} PatternFinding;

/* Starts a finding that has found nothing yet. Free the finding even after a failure, and before
 * the solver. It points into itself, so it must not be moved. */
bool finding_start(PatternFinding *finding, Solver *solver, PatternRequest request, Error *error);
void finding_free(PatternFinding *finding);

static inline bool finding_is_of_values(const PatternFinding *finding) {
    return finding->of == OF_GRUNDY;
}

/* The automaton of the pattern, or NULL. */
const Automaton *finding_automaton(PatternFinding *finding);

/* Gives all that was proved as one statement in base 2, for export to MONA. Fails with the reason
 * if there is no such statement. */
bool finding_theorem(PatternFinding *finding, const Logic **theorem, Error *error);
