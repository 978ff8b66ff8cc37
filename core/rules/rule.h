/* One line of `moves`: RESULT [for NAME in SET]... [if CONDITION]. */
#pragma once

#include "formula/term.h"

/* The coordinates take the first slots, and outer loops the next. The innermost loop of every rule
 * uses SLOT_INNERMOST, the only slot that has lanes. */
enum { SLOT_HEAP = 0, SLOT_INNERMOST = MAX_VARIABLES - 1, MAX_LOOPS = 16 };

/* One `for NAME in SET`. The set is the union of the terms. */
typedef struct {
    size_t slot;
    Terms terms;
    /* A bound on the useful members, if `room` has a tree. `room` is evaluated with the members of
     * this loop and the inner ones at 0. A member above room / cost would make a number of the
     * result negative. */
    Formula room;
    int64_t cost;
} Loop;

typedef struct Rule Rule;
struct Rule {
    const char *source;
    VEC(Formula) numbers; /* the coordinates of each part of the result, one after another */
    VEC(Formula) times;   /* for each part, how often it occurs; no tree means once */
    bool repeats;         /* some part has a tree in `times` */
    VEC(Loop) loops;
    Formula condition;
    bool is_bare_set;  /* the rule is a SET alone, whose members are subtracted */
    bool has_segments; /* the innermost loop has a range along which the results lie on lines */
    uint64_t cost;     /* the cost of trying one move, as evaluator_cost has it */
    Rule *normal;      /* the normal form, or NULL; see normal_form.h */
};

/* Returns the version of a rule to reason about, which has the same moves. */
static inline const Rule *rule_normal(const Rule *rule) {
    return rule->normal ? rule->normal : rule;
}

/* All the rules of a game. */
typedef struct {
    size_t coordinates;
    Scope scope;
    Evaluator evaluator;
    VEC(Rule) rules;
    Words scratch;
} RuleBook;

/* An arithmetic progression of `length` results: first, first + step, first + 2 step, and so on, in
 * the order in which a loop gives them. `first` and `step` each hold the numbers of every part, one
 * after another. No result has a negative number. */
typedef struct {
    const int64_t *first, *step;
    size_t parts;
    uint64_t length;
} Segment;

/* Returns the largest value that the number with this index takes along the segment. */
static inline uint64_t segment_largest(Segment segment, size_t number) {
    const uint64_t step = segment.step[number] > 0 ? (uint64_t)segment.step[number] : 0;
    return (uint64_t)segment.first[number] + step * (segment.length - 1);
}

/* Fewer results than this never come as a segment. */
enum { SHORTEST_SEGMENT = 12 };

/* Readies a zeroed book for parameters, variables and rules. */
void rule_book_start(RuleBook *book);
void rule_book_free(RuleBook *book);
void rule_free(Rule *rule);

/* Compiles every formula of a parsed rule. */
void rule_compile(Rule *rule, Evaluator *evaluator);
