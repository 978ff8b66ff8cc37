/* The expressions that a formula is put together from, each with its value at every example.
 *
 * They are the same for every game, apart from the hints: small linear forms, their remainders and
 * quotients, min, max and abs, nim sums, functions of the digits, and Beatty sequences. */
#pragma once

#include "pattern_search/formulas/examples.h"

typedef enum {
    FEATURE_LINEAR,    /* a linear form of the variables */
    FEATURE_REMAINDER, /* a number from 0 up to a small modulus */
    FEATURE_NUMBER,    /* any other number */
    FEATURE_ORDER,     /* `left` less `right`, of which only the sign is tested */
    FEATURE_TRUTH,     /* 1 where the condition `left` holds, and 0 where `right` does */
} FeatureKind;

/* What a feature may be used for. */
enum { IN_TESTS = 1, IN_VALUES = 2, IN_MOVES = 4 };

/* The value of a feature is that of `left`, less that of `right` if there is one. The two sides are
 * kept apart so that a test can be written as x == y + 1. */
typedef struct {
    FeatureKind kind;
    unsigned uses;
    char *left, *right;
    double penalty;     /* in characters: how much harder it is to read than its length says */
    int64_t most;       /* if not 0, tests compare it with no larger constant */
    uint32_t variables; /* a bit for each variable that it reads, if it is linear or a remainder */
    int64_t *values;
    int64_t modulus; /* of a remainder of a linear form; else 0 */
} Feature;

typedef VEC(Feature) Features;

/* Appends the expression sign * feature + constant, where the sign is 1 or -1. */
void feature_write(const Feature *feature, int64_t sign, int64_t constant, Text *text);

/* Appends " + 3", " - 3", or nothing for 0. */
void text_add_offset(Text *text, int64_t constant);
