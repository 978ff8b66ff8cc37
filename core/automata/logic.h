/* First-order statements about natural numbers, in an arithmetic that automata can decide:
 * Presburger arithmetic (addition and order), with some predicates on digits. A variable is called
 * a track, after the place where an automaton reads it. The constructors simplify constants away,
 * and decider.h does the deciding. */
#pragma once

#include "automata/automaton.h"

typedef enum {
    LOGIC_AT_LEAST_ZERO, /* `linear` >= 0 */
    LOGIC_ZERO,          /* `linear` = 0 */
    LOGIC_BITS,          /* as automaton_of_bits, on tracks[0..2] with the truth table `number` */
    LOGIC_DIGIT,         /* tracks[0] has the decimal digit `number` */
    LOGIC_WEIGHT,        /* tracks[0] is a weight of NUMERATIONS[number] */
    LOGIC_AUTOMATON,     /* `automaton` accepts the numbers */
    LOGIC_AND,
    LOGIC_OR,
    LOGIC_NOT,
    LOGIC_EXISTS, /* some number on tracks[0] makes `left` true */
    LOGIC_MOVED,  /* `left`, with each track t renamed to tracks[t] */
} LogicKind;

/* One node of a statement. Nodes never change, and several statements may share one. */
typedef struct Logic Logic;
struct Logic {
    LogicKind kind;
    size_t id;     /* its place in the pool */
    uint32_t free; /* a bit for each free variable */
    const Logic *left, *right;
    Linear linear;
    uint8_t tracks[LINEAR_SLOTS];
    unsigned number;
    Automaton *automaton;
    const Numeration *numeration; /* one that some part of it needs, or NULL if any will do */
};

/* Owns statements and their automata. A zeroed pool is empty. */
typedef struct {
    VEC(Logic *) all;
} LogicPool;

void logic_pool_free(LogicPool *pool);

const Logic *logic_constant(LogicPool *pool, bool truth);
/* Whether the statement is the constant `truth`. This looks only at its form, and decides
 * nothing. */
bool logic_is(const Logic *logic, bool truth);

/* The statements a >= b, a > b and a = b. */
const Logic *logic_at_least(LogicPool *pool, Linear a, Linear b);
const Logic *logic_above(LogicPool *pool, Linear a, Linear b);
const Logic *logic_equal(LogicPool *pool, Linear a, Linear b);

const Logic *logic_bits(LogicPool *pool, size_t first, size_t second, size_t result,
                        unsigned truth);

/* Makes a statement of the kind LOGIC_DIGIT or LOGIC_WEIGHT. */
const Logic *logic_on_digits(LogicPool *pool, LogicKind kind, size_t track, unsigned number);

/* The pool takes over the automaton. */
const Logic *logic_automaton(LogicPool *pool, Automaton *automaton);

const Logic *logic_and(LogicPool *pool, const Logic *left, const Logic *right);
const Logic *logic_or(LogicPool *pool, const Logic *left, const Logic *right);
const Logic *logic_not(LogicPool *pool, const Logic *logic);
const Logic *logic_but_not(LogicPool *pool, const Logic *left,
                           const Logic *right); /* left and not right */
const Logic *logic_differ(LogicPool *pool, const Logic *left,
                          const Logic *right); /* exclusive or */
const Logic *logic_exists(LogicPool *pool, uint32_t tracks, const Logic *logic);

/* The closed statement that no numbers satisfy `logic`. */
const Logic *logic_never(LogicPool *pool, const Logic *logic);

/* Exchanges `count` tracks from `one` on with as many from `other` on. */
const Logic *logic_swap(LogicPool *pool, const Logic *logic, size_t one, size_t other,
                        size_t count);

/* The mask of `count` consecutive tracks. */
static inline uint32_t tracks_from(size_t first, size_t count) {
    return ((UINT32_C(1) << count) - 1) << first;
}
