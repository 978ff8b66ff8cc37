/* The two methods in which misère sums of heaps follow from values of the heaps, behind one face.
 */
#pragma once

#include "misere_algebra/quotient.h"
#include "misere_algebra/tame.h"

typedef enum { METHOD_NONE, METHOD_TAME, METHOD_QUOTIENT } MisereMethod;

typedef struct {
    Tame tame;
    Quotient quotient;
    Error tame_obstacle, quotient_obstacle; /* why each has stopped for good, if it has */
    bool used[METHOD_QUOTIENT + 1];
} Algebra;

/* As tame_start. NULL on failure. */
Algebra *algebra_new(Game *game, HeapTableOptions options, Error *error);

/* Accepts NULL. */
void algebra_free(Algebra *algebra);

/* The method that covers the heaps up to this one, of those up to `last`. Accepts NULL. */
MisereMethod algebra_method(const Algebra *algebra, uint64_t heap, MisereMethod last);

/* Whether more work on the methods up to `last` could cover more heaps. */
bool algebra_can_grow(const Algebra *algebra, MisereMethod last);

/* These work toward a heap until a method covers it, or none can grow. They fail only when the
 * budget or the run ends; any other failure becomes that method's obstacle. */
bool algebra_grow(Algebra *algebra, uint64_t heap, MisereMethod last, Error *error);
bool algebra_grow_quotient(Algebra *algebra, uint64_t heap, Error *error);

/* The value of a sum of heaps that the method covers; that of nothing is 0. Values from before the
 * last algebra_grow mean nothing. */
bool algebra_value(Algebra *algebra, MisereMethod method, Position position, Value *value,
                   Error *error);

static inline Value algebra_add(const Algebra *algebra, MisereMethod method, Value left,
                                Value right) {
    if (method == METHOD_TAME) return tame_add(left, right);
    return candidate_row(&algebra->quotient.verified, (Element)left)[right];
}

static inline bool algebra_loses(const Algebra *algebra, MisereMethod method, Value value) {
    return method == METHOD_TAME ? tame_loses(value) : algebra->quotient.verified.losing[value];
}

/* How many positions have each value. A zeroed one is empty. */
typedef struct MisereTally {
    const Candidate *monoid; /* NULL for tame positions */
    Tally all;               /* by element, or by Grundy value */
    uint64_t fickle[2];      /* by Grundy value */
} MisereTally;

/* These add what the method covers: one position, and the heaps from `first` up to `end`. */
bool algebra_tally(Algebra *algebra, MisereMethod method, Position position, MisereTally *tally,
                   Error *error);
bool algebra_tally_heaps(Algebra *algebra, MisereMethod method, uint64_t first, uint64_t end,
                         MisereTally *tally, Error *error);

/* Appends sentences on how far each method up to `last` got. */
void algebra_describe_reach(const Algebra *algebra, MisereMethod last, Error *error);

/* Appends a line for each method that gave an answer. Accepts NULL. */
void algebra_explain(const Algebra *algebra, Text *text);
