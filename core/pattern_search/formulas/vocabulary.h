/* The features for one set of examples, and the atoms that test them. Each atom is kept as the set
 * of the examples at which it holds, so that a conjunction costs a few ANDs. */
#pragma once

#include "pattern_search/formulas/features.h"

typedef enum { TEST_EQUAL, TEST_AT_MOST, TEST_MEMBER } TestKind;

/* One test of a feature, or its negation. */
typedef struct {
    uint32_t feature;
    TestKind kind;
    bool is_negated;
    int64_t constant;
    uint64_t members; /* for TEST_MEMBER: bit i stands for the number constant + i */
} Literal;

typedef struct {
    Literal literal;
    double cost;      /* about its length in characters */
    bool is_repeated; /* a cheaper atom holds at the same examples, or at just the others */
} AtomicTest;

/* The atoms of one feature. The first `equalities` of them test for consecutive numbers. */
typedef struct {
    size_t first, equalities, end;
    bool takes_no_other_value; /* at the examples, than those numbers */
} AtomRange;

typedef struct {
    const Examples *examples;
    Features features;
    VEC(AtomRange) ranges; /* for each feature */
    VEC(AtomicTest) atoms;
    Words sets; /* for each atom, one after another */
} Vocabulary;

/* Lists the features that have one of the `uses`, the simplest first. For moves, `formula` is the
 * game's formula, whose moduli and nim sums the moves may use; otherwise it is NULL. The vocabulary
 * borrows the examples, which must not change. */
Vocabulary vocabulary_new(const Examples *examples, unsigned uses, const char *formula);
void vocabulary_free(Vocabulary *vocabulary);

static inline const uint64_t *vocabulary_set(const Vocabulary *vocabulary, size_t atom) {
    return vocabulary->sets.at + atom * examples_words(vocabulary->examples);
}

/* Takes out of a set the examples at which the literal fails. */
void literal_filter(const Vocabulary *vocabulary, Literal literal, Words *set);

double literal_cost(const Vocabulary *vocabulary, Literal literal);

/* Appends the literal, in a form that can stand beside `and`. */
void literal_write(const Vocabulary *vocabulary, Literal literal, Text *text);
