/* Static analysis of expressions and rules: bounds by interval arithmetic, and tests of their
 * syntactic form. */
#pragma once

#include "rules/rule.h"

/* Stands for infinity at an end of an Interval. It is larger than any 64-bit signed number. */
#define UNLIMITED ((Signed128)1 << 63)

/* The integers from `low` to `high`, both included. */
typedef struct {
    Signed128 low, high;
} Interval;

#define ANY_NUMBER ((Interval){-UNLIMITED, UNLIMITED})

/* Returns an interval that contains every value of the expression, given that the variable in slot
 * s lies in `variables[s]`. */
Interval expression_interval(const Expression *expression, const Interval *variables);

/* Returns an interval that contains every member of the loop's set. */
Interval loop_interval(const Loop *loop, const Interval *variables);

/* Evaluates the expression with the heap at `heap` and every other variable at `other`. Returns
 * false on a fault. */
bool expression_at(const Expression *expression, int64_t heap, int64_t other, int64_t *value);

/* Returns whether two expressions are written alike. Very deep expressions are never taken to
 * be. */
bool expression_same(const Expression *left, const Expression *right);

typedef VEC(Expression *) Conjuncts;

/* Appends the operands of the outermost chain of `and`. A NULL condition has none. */
void list_conjuncts(Expression *condition, Conjuncts *conjuncts);

/* Returns the divisor if the expression is a quotient or remainder by a positive constant, and
 * otherwise 0. */
int64_t constant_divisor(const Expression *expression);

static inline bool is_variable(const Expression *expression, size_t slot) {
    return expression && expression->operation == OP_VARIABLE && expression->value == (int64_t)slot;
}

/* Returns whether the expression is linear in a variable, with exactly this slope. */
bool has_slope(const Expression *expression, size_t slot, int64_t slope);

/* Returns the rule's result if that is one heap, and otherwise NULL. */
const Expression *single_result(const Rule *rule);

/* Returns the rule's range if the rule has just one loop, through one range without `upto`, and
 * otherwise NULL. */
Term *only_range(const Rule *rule);
