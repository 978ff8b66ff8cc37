/* The rules as cases in which all is linear.
 *
 * min, max, abs, comparisons, `and`, `or` and lists of numbers split a rule into cases. What is not
 * linear then stands for itself, as an atom: a further variable, of which some facts are known. The
 * slots hold the coordinates, then the rule's loops, then the atoms. */
#pragma once

#include "rules/linear.h"
#include "rules/rule.h"

/* The last slots are left to those who read a form. */
enum { SPARE_SLOTS = 3, FORM_SLOTS = LINEAR_SLOTS - SPARE_SLOTS };

typedef struct {
    Operation operation;
    Linear left, right;
    const Term *term;
} Atom;

/* The moves with the loops' numbers in `when`. */
typedef struct {
    const Rule *rule;
    Region when;  /* it also says that no coordinate and no number of the result is negative */
    Region facts; /* about the atoms; they hold wherever `when` does */
    VEC(Atom) atoms;
    size_t first_atom;   /* its slot */
    VEC(Linear) numbers; /* as in the rule */
    /* Bit s: the loop in slot s runs through a set that `when` only bounds. */
    uint32_t unlisted;
    bool divides; /* the one such loop has the divisors of the first coordinate */
} Case;

typedef struct {
    size_t coordinates;
    VEC(Case) cases;
    const Rule *unread; /* a rule with too many cases or variables; then the cases are not all */
    bool may_fault;     /* by more than overflow, perhaps where there is no move */
} Form;

/* Reads the normal forms of all the rules. */
Form form_read(const RuleBook *book);
/* Reads one rule as it stands. */
Form form_of_rule(const Rule *rule, size_t coordinates);
void form_free(Form *form);

/* Whether the cases say all about the moves, without atoms. */
bool form_is_linear(const Form *form);

/* Whether a condition holds for all its moves. */
bool case_implies(const Case *own, Linear condition);

/* Whether some order of the positions shows that all play ends, while no coordinate can grow by
 * more than a multiple of others. */
bool form_always_ends(const Form *form);

/* Appends a clause on the first thing that is not linear, and says whether there is one. */
bool form_describe_obstacle(const Form *form, Text *text);
