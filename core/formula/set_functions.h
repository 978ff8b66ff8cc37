/* Rewrites `in`, len, sum, min and max on one item of a SET as ordinary operations. Each function
 * returns NULL, with the parser's error set, if the formula grows too large. */
#pragma once

#include "formula/parser.h"

Expression *term_has(Parser *parser, Term *term, Expression *member);

/* Returns an expression for a reduction of a finite term. `operation` is OP_TERM_LEN, OP_TERM_SUM,
 * OP_TERM_MIN or OP_TERM_MAX. The results for an empty set are as for term_apply. */
Expression *term_reduce(Parser *parser, Term *term, Operation operation);

/* Returns an expression for `yes if condition else no`, which computes only one of the two. */
Expression *parser_choice(Parser *parser, Expression *condition, Expression *yes, Expression *no);
