/* One interface to the two methods that give each heap a value from which the misère outcome of any
 * sum follows: tameness (tame.h) and the misère quotient (quotient.h). A method covers a heap once
 * it has values for that heap and all smaller ones. */
#pragma once

#include "misere_algebra/quotient.h"
#include "misere_algebra/tame.h"

typedef enum { METHOD_NONE, METHOD_TAME, METHOD_QUOTIENT } MisereMethod;

typedef struct {
    Tame tame;
    Quotient quotient;
    Error tame_obstacle, quotient_obstacle; /* why each method has stopped for good, if it has */
    bool used[METHOD_QUOTIENT + 1];         /* which methods have given an answer, for --explain */
} Algebra;

/* The arguments are those of tame_start. Returns NULL on failure. */
Algebra *algebra_new(Game *game, HeapTableOptions options, Error *error);

/* Accepts NULL. */
void algebra_free(Algebra *algebra);

/* Returns the first method, up to `last`, that covers the heap, or METHOD_NONE. Accepts NULL. */
MisereMethod algebra_method(const Algebra *algebra, uint64_t heap, MisereMethod last);

/* Whether more work on the methods up to `last` could cover more heaps. */
bool algebra_can_grow(const Algebra *algebra, MisereMethod last);

/* Both functions work until a method covers the heap, or none can grow. They fail only when the
 * budget or the run ends. Any other failure becomes that method's obstacle. */
bool algebra_grow(Algebra *algebra, uint64_t heap, MisereMethod last, Error *error);
bool algebra_grow_quotient(Algebra *algebra, uint64_t heap, Error *error);

/* Gives the value of a sum of heaps that the method covers. The empty sum has the value 0. Growing
 * renumbers the values, so those from before the last algebra_grow mean nothing. */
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

/* How many positions have each value. A zeroed tally is empty. */
typedef struct MisereTally {
    const Candidate *monoid; /* NULL for tame positions */
    Tally all;               /* by element of the monoid, or for tame positions by Grundy value */
    uint64_t fickle[2];      /* how many tame positions are fickle, by Grundy value */
} MisereTally;

/* The next two functions add to the tally one position, and the heaps from `first` up to `end`. The
 * method must cover them. */
bool algebra_tally(Algebra *algebra, MisereMethod method, Position position, MisereTally *tally,
                   Error *error);
bool algebra_tally_heaps(Algebra *algebra, MisereMethod method, uint64_t first, uint64_t end,
                         MisereTally *tally, Error *error);

/* Appends sentences on how far each method up to `last` got. */
void algebra_describe_reach(const Algebra *algebra, MisereMethod last, Error *error);

/* Appends a line for each method that gave an answer. Accepts NULL. */
void algebra_explain(const Algebra *algebra, Text *text);
