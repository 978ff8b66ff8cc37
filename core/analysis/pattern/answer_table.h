/* The answers for a box of a domain's variables, to learn patterns from and to test claims on. */
#pragma once

#include "analysis/pattern/claim.h"
#include "planner/solver.h"

typedef struct {
    const Domain *domain;
    Span box;
    bool has_values;
    /* Both are in the order of the box. Without values, a term is 0 for P, 1 for N, and otherwise
     * VALUE_NONE. */
    Words terms;
    VEC(Outcome) outcomes;
} AnswerTable;

/* Solves every position of the box. Start positions may grow quickly, so unless the user has stated
 * their box, the table ends where they get too large. Free it even after a failure. */
bool answer_table_fill(AnswerTable *table, Solver *solver, const Domain *domain, const Span *box,
                       bool with_values, Error *error);
void answer_table_free(AnswerTable *table);

typedef struct {
    uint64_t tested; /* the positions that have what the claim reads */
    bool fails;
    uint64_t counterexample[MAX_COORDINATES]; /* the first of those with the least total */
} TableVerdict;

/* With `any_will_do` the test stops at the first counterexample. A fault of the claim is an error.
 */
bool answer_table_test(const AnswerTable *table, Claim *claim, bool any_will_do,
                       TableVerdict *verdict, Error *error);

/* For a domain with one variable. The sequence is valid as long as the table. */
Sequence answer_table_sequence(const AnswerTable *table);
