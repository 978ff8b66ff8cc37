/* Translates the expressions of a config into statements of logic.h. The numbers in statements have
 * no bound, so nothing overflows in them. */
#pragma once

#include "automata/logic.h"
#include "formula/term.h"

/* No translation uses this track. */
enum { TRACK_SPARE = LINEAR_SLOTS - 1 };

/* Set the first three members, perhaps the next two, and zero the rest. */
typedef struct {
    LogicPool *pool;
    size_t next_track;               /* this track and all later ones are unused */
    Linear variables[MAX_VARIABLES]; /* what each slot stands for */
    /* Unless its modulus is 0, a remainder whose modulus is no constant, and the number that it is.
     */
    struct {
        Linear dividend, modulus, value;
    } remainder;
    /* Whether valuation and popcount are read. The valuation of 0 is a fault, so this is only for a
     * formula of one number that is also tested on a table. */
    bool reads_digit_counts;
    /* The first thing that automata cannot decide, as in "a product of variables", or NULL. Once
     * there is an obstacle, the translated statements mean nothing. */
    const char *obstacle;
    Words factors; /* the constants that variables are multiplied or divided by */
    uint64_t nodes;
} Translator;

void translator_free(Translator *translator);

/* Returns an unused track for the caller to bind. The caller gives it back by lowering
 * `next_track`. */
size_t translator_take_track(Translator *self);

/* Records an obstacle unless there is one already, and returns a dummy statement to go on with. */
const Logic *translator_give_up(Translator *self, const char *obstacle);

/* The statement that the expression is not 0. */
const Logic *translate_truth(Translator *self, const Expression *node);

typedef enum { IS_AT_LEAST, IS_AT_MOST, IS_EQUAL_TO } Relation;

/* The statement that the number has this relation to the expression. */
const Logic *translate_relation(Translator *self, Linear number, Relation relation,
                                const Expression *expression);

/* The statement that the number is a member of a set's term, which must not be a range. The term's
 * `upto` is ignored. */
const Logic *translate_member(Translator *self, Linear number, const Term *term);

/* Returns true if the expression is a constant, given what the slots stand for, and then sets
 * `*number`. */
bool translate_constant(Translator *self, const Expression *expression, int64_t *number);

/* Returns true if the expression's form shows that it is never negative. */
bool translate_is_natural(Translator *self, const Expression *expression);
