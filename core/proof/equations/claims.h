/* Decides a claim about the answers of all positions. */
#pragma once

#include "automata/tuples.h"
#include "proof/equations/equations.h"

/* A claim as statements about a position. */
typedef struct {
    const Logic *is_position;
    /* The claim for a position that the player to move loses, and for one that is won. */
    const Logic *if_lost, *if_won;
    /* The claim reads TRACK_VALUE, and so says nothing of positions without a number. */
    bool reads_value;
} ClaimLogic;

typedef enum { CLAIM_OPEN, CLAIM_PROVED, CLAIM_FALSE } ClaimStatus;

typedef struct {
    ClaimStatus status;
    /* `position` is a smallest counterexample. That is found only below 2^63. */
    bool has_counterexample;
    /* The claim is likely to fail at `position` or at one of its options. */
    bool has_suspect;
    Assignment position;
    /* If the claim itself was put to the equations: the description that it was turned into, and
     * the result. */
    Description description;
    Examination examination;
    const Logic *failure; /* holds for the positions that were sought as counterexamples */
} ClaimDecision;

/* Decides a claim from the rules alone. Only a claim that leaves each position just one answer can
 * be proved in this way, but others can be refuted too. */
ClaimDecision claim_decide_by_equations(GameLogic *logic, Decider *decider, ClaimLogic claim);

/* Compares a claim with `truth`, which must be proved, and must have values if the claim reads
 * them. */
ClaimDecision claim_decide_by_description(GameLogic *logic, Decider *decider, ClaimLogic claim,
                                          Description truth);
