/* Expression trees, and the names that they may use. */
#pragma once

#include "base/text.h"
#include "formula/arithmetic.h"

typedef struct Term Term;
typedef struct Expression Expression;
struct Expression {
    Operation operation;
    int64_t value; /* of a constant; the slot of a variable */
    /* `right` is NULL for one operand. The middle of a chained comparison has two parents. */
    Expression *left, *right;
    Term *term;    /* for the operations on one; else NULL */
    uint64_t uses; /* bit s: the variable in slot s occurs */
    size_t depth;
    uint32_t compiled; /* for evaluator.c: its register + 1 while a program is being compiled */
};

typedef struct {
    char *name;
    bool is_variable;
    int64_t value; /* of a constant; the slot of a variable */
} Name;

/* Owns expressions, and says what names mean. Later names hide earlier ones. Zeroed, it is empty.
 */
typedef struct {
    VEC(Name) names;
    VEC(Expression *) nodes;
    VEC(Term *) terms; /* of the sets in expressions */
} Scope;

void scope_add_constant(Scope *scope, const char *name, int64_t value);
void scope_add_variable(Scope *scope, const char *name, size_t slot);
/* Forgets the names that came after the first `count`. */
void scope_keep(Scope *scope, size_t count);
const Name *scope_find(const Scope *scope, const char *name, size_t length);
void scope_free(Scope *scope);

Expression *expression_constant(Scope *scope, int64_t value);
Expression *expression_variable(Scope *scope, size_t slot);
/* Folds constants, unless that faults: a fault is an error only where play reaches it. */
Expression *expression_apply(Scope *scope, Operation operation, Expression *left,
                             Expression *right);

/* The same for an operation on a term. */
Expression *expression_on_term(Scope *scope, Operation operation, Term *term, Expression *left,
                               Expression *right);

static inline bool expression_uses(const Expression *expression, size_t slot) {
    return expression->uses >> slot & 1;
}

/* Whether the expression is `slope` times the variable in `slot`, plus terms without it, as seen
 * from sums, differences and constant factors. */
bool expression_slope(const Expression *expression, size_t slot, int64_t *slope);

/* Whether the expression is linear in all its variables; `constant` is its value where they are 0.
 */
bool expression_intercept(const Expression *expression, int64_t *constant);

/* Whether the expression might fault other than by overflow in a sum or a product. Accepts NULL. */
bool expression_can_fault(const Expression *node);
