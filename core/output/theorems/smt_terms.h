/* Writes expressions and rules as terms of SMT-LIB's linear integer arithmetic. */
#pragma once

#include "base/text.h"
#include "rules/rule.h"

typedef struct {
    Text *text;
    const char *names[MAX_VARIABLES]; /* of the variables, by their slots */
    bool is_nonlinear; /* something was met that has no such term, so the text means nothing */
} SmtWriter;

/* These write an expression as an Int, and as a Bool. */
void smt_write_number(SmtWriter *writer, const Expression *node);
void smt_write_truth(SmtWriter *writer, const Expression *node);

/* Writes the Bool that says that a rule with one part leads to the position whose coordinates have
 * the writer's names with ".next" appended. */
void smt_write_rule(SmtWriter *writer, const Rule *rule);
