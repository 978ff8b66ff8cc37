/* An argument shows that a pattern in a table holds for ever. Each has one descriptor, in a file of
 * its own under arguments/. docs/proofs.md states each theorem and proves it. */
#pragma once

#include "proof/sequence.h"

/* All that an argument knows of a game. */
typedef struct {
    const Shape *shape;
    uint64_t terminal_end; /* no heap from here on meets `terminal`; UINT64_MAX if unknown */
    /* The takes that the shape lists: all if they are finite, else those below the table's end. */
    const Words *takes;
    const bool *classes; /* an endless set's classes modulo the claimed period, or NULL */
    Stride stride; /* zeroed, unless no argument covers the shape with this terminal condition */
} Facts;

typedef struct Argument Argument;

/* A zeroed Proof proves nothing. */
typedef struct {
    const Argument *argument;
    Periodicity periodicity;
    /* The argument needed the pattern to hold for from <= n < to, which the table shows. */
    uint64_t from, to;
    uint64_t take;    /* the largest that the argument used */
    uint64_t modulus; /* that it used, if not the period */
    /* For telling it, where the numbers are below 64, and else 0: a bit for each take that it used,
     * and for each remainder that no take may have. */
    uint64_t takes_used, barred_classes;
    bool takes_all, wins_at_once; /* a move may take the whole heap; some class has no value, but a
                                     move that ends the game */
    bool of_quotient;             /* the values are those in a misère quotient */
} Proof;

/* Where to seek a claim: the last `window` terms must repeat, with a period up to `longest`. */
typedef struct {
    uint64_t window, longest;
} ClaimSearch;

/* A proof as it is to be told. */
typedef struct {
    const Proof *proof;
    bool outcomes;              /* the terms are outcomes, not values */
    uint64_t first, checked_to; /* the heaps of the table */
    const char *take_name;      /* "prime power" */
} Telling;

struct Argument {
    bool (*suits)(const Facts *facts);
    /* Why it fails for this game although it suits the kind of shape, as a clause; or NULL. The
     * function may be NULL too. */
    const char *(*obstacle)(const Shape *shape);
    bool allows_saltus, needs_saltus;
    bool needs_only_length; /* it proves any true pattern, once the table is long enough */
    /* It shows that each heap past the table has options of the same values as the heap a period
     * before, and uses nothing else of Grundy values. So it holds for values in a quotient too. */
    bool compares_options;

    /* For a table of `count` terms. The facts have no classes yet, and no endless set. */
    ClaimSearch (*where_to_seek)(const Facts *facts, uint64_t count);
    /* The claim holds in the table. Says whether it holds for ever, provided that the table is as
     * long as `to` asks, and fills in `from`, `to` and `take`. */
    bool (*holds)(Proof *claim, const Facts *facts, const Sequence *table);

    /* These append "by the theorem of Guy and Smith", and the argument in whole sentences. */
    void (*name)(const Proof *proof, Text *text);
    void (*tell)(Telling telling, Text *text);
};

static inline uint64_t facts_largest_take(const Facts *facts) {
    return facts->takes->count ? VEC_LAST(facts->takes) : 0;
}

static inline uint64_t small_bit(uint64_t number) {
    return number < 64 ? UINT64_C(1) << number : 0;
}

/* Appends "1 to 5 and 7", for the numbers of the bits. */
void tell_numbers(uint64_t bits, const char *conjunction, Text *text);

/* Appends the sentence on which terms the table shows to repeat. */
void tell_what_repeats(Telling telling, Text *text);
