/* The answers for a box of a domain's variables, to learn patterns from and to test claims on. */
#pragma once

#include "pattern_search/claim.h"
#include "planner/solver.h"

typedef struct {
    const Domain *domain;
    Span box;
    bool has_values;
    /* `terms` and `outcomes` are in the order of the box. With `has_values` a term is the Grundy
     * value. Otherwise it is 0 for P, 1 for N, and VALUE_NONE for any other outcome. */
    Words terms;
    VEC(Outcome) outcomes;
} AnswerTable;

/* Solves every position of the box. Start positions may grow quickly, so unless the user has stated
 * their box, the table ends where they get too large. Free the table even after a failure. */
bool answer_table_fill(AnswerTable *table, Solver *solver, const Domain *domain, const Span *box,
                       bool with_values, Error *error);
void answer_table_free(AnswerTable *table);

typedef struct {
    uint64_t positions; /* of the table that are in the domain */
    uint64_t tested;    /* how many positions have the answers that the claim reads */
    bool fails;
    uint64_t counterexample[MAX_COORDINATES]; /* the first with the least sum of variables */
} TableVerdict;

/* Tests the claim at the positions of the domain. A fault of the claim is an error. */
bool answer_table_test(const AnswerTable *table, Claim *claim, TableVerdict *verdict, Error *error);

/* For a domain with one variable. The sequence is valid as long as the table. */
Sequence answer_table_sequence(const AnswerTable *table);
