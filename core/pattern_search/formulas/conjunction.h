/* Finds one conjunction of literals that holds at many wanted examples and at no barred one.
 *
 * This is the beam search of rule learners such as CN2. It starts from the empty conjunction, adds
 * one literal at a time, and keeps the few most promising conjunctions of each length. A
 * conjunction may hold at some small barred examples, if it pays for listing them as exceptions. */
#pragma once

#include "pattern_search/formulas/vocabulary.h"

enum { MOST_LITERALS = 4 };

typedef struct {
    Literal literals[MOST_LITERALS];
    size_t count;
    double cost; /* of the literals, in characters */
} Conjunction;

typedef struct {
    const Vocabulary *vocabulary;
    const Words *wanted, *barred; /* sets of examples */
    /* The best conjunction has the most examples for each character of its cost, to which this is
     * added. So a low bias favours short conjunctions, and a high one favours wide ones. */
    double bias;
} ConjunctionGoal;

/* Returns false if every conjunction that it finds costs more than a list of its examples. */
bool conjunction_find(ConjunctionGoal goal, Conjunction *best);

/* Returns the set of the examples at which the literals hold. The caller frees it. */
Words conjunction_holds(const Vocabulary *vocabulary, const Conjunction *conjunction);

/* The characters that one more example adds to a list of exceptions. */
double listing_cost(const Examples *examples);
