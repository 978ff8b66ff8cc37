/* What can be told about an expression from its form. */
#pragma once

#include "rules/rule.h"

/* Stands for no bound; it is larger than any number. */
#define UNLIMITED ((Signed128)1 << 63)

typedef struct {
    Signed128 low, high;
} Interval;

#define ANY_NUMBER ((Interval){-UNLIMITED, UNLIMITED})

/* Holds every value of the expression, where the variable in slot s lies in `variables[s]`. */
Interval expression_interval(const Expression *expression, const Interval *variables);

/* Holds every member of the loop's set. */
Interval loop_interval(const Loop *loop, const Interval *variables);

/* The value where the heap is `heap` and every other variable is `other`. False on a fault. */
bool expression_at(const Expression *expression, int64_t heap, int64_t other, int64_t *value);

/* Whether two expressions are written alike. Very deep ones never are. */
bool expression_same(const Expression *left, const Expression *right);

typedef VEC(Expression *) Conjuncts;

/* Appends the operands of the outermost run of `and`. Accepts NULL. */
void list_conjuncts(Expression *condition, Conjuncts *conjuncts);

/* The divisor, if the expression divides by a positive constant; else 0. */
int64_t constant_divisor(const Expression *expression);

static inline bool is_variable(const Expression *expression, size_t slot) {
    return expression && expression->operation == OP_VARIABLE && expression->value == (int64_t)slot;
}

/* Whether the expression has exactly this slope in a variable. */
bool has_slope(const Expression *expression, size_t slot, int64_t slope);

/* The rule's result, if that is one heap; else NULL. */
const Expression *single_result(const Rule *rule);

/* The rule's range, if it has just one loop, through one range without `upto`; else NULL. */
Term *only_range(const Rule *rule);
