/* The examples that a formula or a strategy is learnt from, and the hints on what it may mention.
 */
#pragma once

#include "pattern_search/domain.h"

enum { MOST_EXAMPLE_VARIABLES = MOST_LOGIC_COORDINATES };

/* The Grundy values along one axis, where they are `x / divisor % modulus`. A modulus of 0 stands
 * for no remainder. */
typedef struct {
    uint64_t divisor, modulus;
} AxisValues;

/* What the rules and a table suggest. Hints only steer the guess, so a wrong one does no harm. */
typedef struct {
    Words constants; /* of the rules and of the domain's condition, ascending */
    Words moduli;    /* periods that the table shows, and small constants */
    Span box;        /* of the table */
    /* The corner of the small positions, which a formula may list one by one as exceptions. */
    uint64_t listable[MOST_EXAMPLE_VARIABLES];
    bool has_axes; /* the game may be the sum of the games along its axes */
    AxisValues axes[MOST_EXAMPLE_VARIABLES];
    Remainder remainder; /* by a modulus that depends on the parameters, if there is one */
} Hints;

void hints_free(Hints *hints);

/* Positions, each with a label. An example has a number for each variable of the domain, and then
 * one for the hints' remainder, if there is one. A set of examples is a bit set, in Words. */
typedef struct {
    const Domain *domain;
    const Hints *hints;
    size_t width; /* the numbers in one example */
    VEC(int64_t) numbers;
    Words labels;   /* a value, or 0 for a loss and 1 for a win */
    Words listable; /* the set of the examples that may be listed as exceptions */
} Examples;

Examples examples_start(const Domain *domain, const Hints *hints);
void examples_free(Examples *examples);

/* Adds the position that these values of the domain's variables name. */
void examples_add(Examples *examples, const uint64_t *variables, Value label);

bool hints_allow_listing(const Hints *hints, const uint64_t *variables);

static inline size_t examples_count(const Examples *examples) {
    return examples->labels.count;
}

/* The number of words in a set of examples. */
static inline size_t examples_words(const Examples *examples) {
    return (examples_count(examples) + 63) / 64;
}

static inline const int64_t *example_at(const Examples *examples, size_t index) {
    return examples->numbers.at + index * examples->width;
}

static inline bool set_has(const uint64_t *set, size_t example) {
    return set[example / 64] >> example % 64 & 1;
}

/* These return a new set, which the caller frees. */
Words examples_none(const Examples *examples);
Words examples_all(const Examples *examples);

/* The number of examples that are in both sets. */
size_t set_count_common(const Words *set, const uint64_t *other);
