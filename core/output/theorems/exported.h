/* What the files that state a theorem in another language have in common. */
#pragma once

#include "analysis/pattern/finding.h"

/* A proved formula as a function of the variables. */
typedef struct {
    Claim claim;
    const Expression *answer; /* E in `wins == E` or `grundy == E`; NULL if it has another form */
    Strings names;            /* of the variables, as exported_name gives them */
} ExportedFormula;

/* Free the formula whatever it holds. */
void exported_formula_read(ExportedFormula *formula, const PatternFinding *finding);
void exported_formula_free(ExportedFormula *formula);

/* Returns a name for a variable that is no reserved word of C, C++ or SMT-LIB. */
char *exported_name(const char *name, size_t slot);

/* Whether the expression is always 0 or 1. */
bool expression_is_truth(const Expression *node);
