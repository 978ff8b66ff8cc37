/* An argument is a periodicity theorem: it shows that a period seen in a table holds for ever. Each
 * has one descriptor, in a file of its own under arguments/. docs/proofs.md states each theorem and
 * proves it. */
#pragma once

#include "proof/sequence.h"

/* All that an argument knows of a game. */
typedef struct {
    const Shape *shape;
    uint64_t terminal_end; /* no heap from here on meets `terminal`; UINT64_MAX if unknown */
    /* The takes that the shape lists: all if they are finite, else those below the table's end. */
    const Words *takes;
    /* For an endless set of takes: whether a take can lie in each residue class modulo the claimed
     * period. It is NULL if that is not known. */
    const bool *classes;
    Stride stride; /* set only if no argument covers the shape with this terminal condition */
} ProofFacts;

typedef struct Argument Argument;

/* A proved periodicity, with the numbers that its argument used, from which the proof is put into
 * words. A zeroed Proof proves nothing. */
typedef struct {
    const Argument *argument;
    Periodicity periodicity;
    /* The argument needs the period to hold for from <= n < to, which the table shows. */
    uint64_t from, to;
    uint64_t take;    /* the largest take that the argument used */
    uint64_t modulus; /* the modulus that the argument used, if not the period */
    /* Two masks for the wording: a bit for each take that the argument used, and for each
     * remainder that no take may have. A mask is 0 if its numbers are not all below 64. */
    uint64_t takes_used, barred_classes;
    bool takes_all;    /* a move may take the whole heap */
    bool wins_at_once; /* some class has no value, but has a move that ends the game */
    bool of_quotient;  /* the values are those in a misère quotient */
} Proof;

/* Where to seek a claim: the last `window` terms must repeat, with a period up to `longest`. */
typedef struct {
    uint64_t window, longest;
} ClaimSearch;

/* A proof, with what else is needed to put it into words. */
typedef struct {
    const Proof *proof;
    bool outcomes;              /* the terms are outcomes, not values */
    uint64_t first, checked_to; /* the first and last heap of the table */
    const char *take_name;      /* what the game calls a take, such as "prime power" */
} ProofContext;

/* The descriptor of one theorem. */
struct Argument {
    /* Whether the theorem is about games with this kind of shape. */
    bool (*suits)(const ProofFacts *facts);
    /* Returns why the theorem fails for this game although it suits the kind of shape, as a clause,
     * or NULL if it does not fail. This member may be NULL. */
    const char *(*obstacle)(const Shape *shape);
    bool allows_saltus, needs_saltus;
    bool needs_only_length; /* the theorem proves any true period, once the table is long enough */
    /* The theorem shows that each heap past the table has options of the same values as the heap a
     * period before, and uses nothing else about Grundy values. So it holds for values in a misère
     * quotient too. */
    bool compares_options;

    /* Says where to seek a period in a table of `count` terms. The facts have no classes yet, and
     * no takes of an endless set. */
    ClaimSearch (*where_to_seek)(const ProofFacts *facts, uint64_t count);
    /* Given that the claimed period holds in the table, returns whether it holds for ever, provided
     * that the table is as long as `to` asks. Fills in `from`, `to` and `take`. */
    bool (*holds)(Proof *claim, const ProofFacts *facts, const Sequence *table);

    /* `name` appends a phrase such as "by the theorem of Guy and Smith". `tell` appends the
     * argument in whole sentences. */
    void (*name)(const Proof *proof, Text *text);
    void (*tell)(ProofContext context, Text *text);
};

static inline uint64_t facts_largest_take(const ProofFacts *facts) {
    return facts->takes->count ? VEC_LAST(facts->takes) : 0;
}

static inline uint64_t small_bit(uint64_t number) {
    return number < 64 ? UINT64_C(1) << number : 0;
}

/* Appends "1 to 5 and 7", for the numbers of the bits. */
void tell_numbers(uint64_t bits, const char *conjunction, Text *text);

/* Appends the sentence on which terms the table shows to repeat. */
void tell_what_repeats(ProofContext context, Text *text);
