/* Has automata decide a claim about a domain, in whichever numeration can. */
#pragma once

#include "pattern_search/claim.h"
#include "pattern_search/patterns.h"
#include "proof/equations/claims.h"

/* What is proved about the answers in a domain, or why nothing is. Set the first two members and
 * zero the rest. The struct points into itself, so it must not be moved. */
typedef struct {
    const Domain *domain;
    Patterns *patterns;
    /* Over the domain's variables: the proved pattern of `patterns`, or `own`, or NULL. */
    FoundPattern *pattern;
    FoundPattern own; /* a pattern made from a period, a formula or a restriction */
    /* If not NULL, `own` is a statement of this logic, and holds only in its region. */
    GameLogic *own_logic;
    ClaimDecision decision; /* on the last claim */
    const char *obstacle;   /* why that claim is not proved, as a clause */
    char *own_obstacle;     /* set if the claim itself is outside the arithmetic of automata */
} PatternProof;

void pattern_proof_free(PatternProof *proof);

/* The logic that the pattern is a statement of. */
GameLogic *pattern_proof_logic(const PatternProof *proof);

/* Whether the rules alone can prove a claim about the domain, without a pattern of the whole game.
 * That needs a domain that no move leaves. */
bool domain_suits_equations(const Domain *domain, Patterns *patterns, bool of_values);

/* The next two functions set the proof's decision or its obstacle. The claim is about the values of
 * the variables from `low` on. They fail only if the run is to end. */

/* Uses the rules alone. If they prove the claim, it becomes the proof's pattern. */
bool decide_by_equations(PatternProof *proof, const Claim *claim, const uint64_t *low,
                         Error *error);

/* Compares the claim with the proof's pattern, which is proved for the whole game. */
bool decide_by_pattern(PatternProof *proof, const Claim *claim, const uint64_t *low, Error *error);
