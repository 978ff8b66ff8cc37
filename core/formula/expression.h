/* Expression trees, and the names that they may use. */
#pragma once

#include "base/text.h"
#include "formula/arithmetic.h"

typedef struct Term Term;
typedef struct Expression Expression;
struct Expression {
    Operation operation;
    int64_t value; /* the value of a constant, or the slot of a variable */
    /* `right` is NULL for one operand. The middle of a chained comparison has two parents. */
    Expression *left, *right;
    Term *term;    /* set for the OP_TERM_ operations, and otherwise NULL */
    uint64_t uses; /* bit s: the variable in slot s occurs */
    size_t depth;
    uint32_t compiled; /* for evaluator.c: its register + 1 while a program is being compiled */
};

typedef struct {
    char *name;
    bool is_variable;
    int64_t value; /* the value of a constant, or the slot of a variable */
} Name;

/* A symbol table, which also owns the expressions that are made in it. Later names hide earlier
 * ones. A zeroed Scope is empty. */
typedef struct {
    VEC(Name) names;
    VEC(Expression *) nodes;
    VEC(Term *) terms; /* the items of the sets that occur in expressions */
} Scope;

void scope_add_constant(Scope *scope, const char *name, int64_t value);
void scope_add_variable(Scope *scope, const char *name, size_t slot);
/* Forgets the names that came after the first `count`. */
void scope_keep(Scope *scope, size_t count);
const Name *scope_find(const Scope *scope, const char *name, size_t length);
void scope_free(Scope *scope);

Expression *expression_constant(Scope *scope, int64_t value);
Expression *expression_variable(Scope *scope, size_t slot);
/* Makes a node for an operation. It folds constants unless that faults, since a fault is an error
 * only where play reaches it. */
Expression *expression_apply(Scope *scope, Operation operation, Expression *left,
                             Expression *right);

/* Does as expression_apply for an operation on a term. */
Expression *expression_on_term(Scope *scope, Operation operation, Term *term, Expression *left,
                               Expression *right);

/* Accepts NULL. */
static inline bool is_constant_within(const Expression *node, int64_t low, int64_t high) {
    return node && node->operation == OP_CONSTANT && node->value >= low && node->value <= high;
}

static inline bool expression_uses(const Expression *expression, size_t slot) {
    return expression->uses >> slot & 1;
}

/* Returns whether the expression is a multiple of the variable in `slot` plus terms without it, and
 * then sets `*slope` to the factor. It sees only through sums, differences and constant factors. */
bool expression_slope(const Expression *expression, size_t slot, int64_t *slope);

/* Returns whether the expression is linear in all its variables, and then sets `*constant` to its
 * value where they are 0. */
bool expression_intercept(const Expression *expression, int64_t *constant);

/* Whether the expression might fault other than by overflow in a sum or a product. Accepts NULL. */
bool expression_can_fault(const Expression *node);
