/* The arithmetic of the translator. A number is a list of branches, and each operation turns the
 * branches of its operands into those of its result. */
#pragma once

#include "automata/functions.h"
#include "automata/translator.h"

typedef struct {
    const Logic *when;
    Linear value;
} Branch;

typedef VEC(Branch) Branches;

/* Adds the branch with both conditions, unless that is plainly impossible. */
void add_branch(Translator *self, Branches *branches, const Logic *when, const Logic *also,
                Linear value);

/* Whether it is plain to see that the number is never negative. */
bool linear_is_natural(Translator *self, Linear number);

/* Adds the branches of an operation on one branch of each operand. `a.when` is the condition of
 * both. */
void add_results(Translator *self, Branches *out, const Expression *node, Branch a, Linear b,
                 size_t track);

/* Adds the branch in which a number, whatever its sign, has this count. */
void add_digit_count(Translator *self, Branches *out, Branch number, DigitCount count);
