/* The misère quotient of a game's heaps, by the method of Plambeck and Siegel: it grows heap by
 * heap, and holds only what has been verified. docs/misere.md has the arguments. */
#pragma once

#include "misere_algebra/verify.h"
#include "proof/checker.h"

typedef struct Quotient {
    Candidate verified; /* right for every sum of the heaps that it has values for */
    Proof proof;        /* if it has an argument, the values repeat and hold for all heaps */
    Candidate pending;  /* the guess for the next heap, where work stopped */

    bool seeks_period;
    Listing listing;
    Verifier verifier;
    bool verifier_ready; /* the verifier has just passed `verified` */
    Words failure;
} Quotient;

/* Fails with the reason if the game can have no quotient. */
bool quotient_suits(const Game *game, Error *error);

/* The quotient borrows the game, which must pass quotient_suits, and ignores its `misere`. */
Quotient quotient_start(Game *game, bool seeks_period);

void quotient_free(Quotient *quotient);

/* Adds heaps until the quotient covers `heap`. That may never end, since a quotient can be
 * infinite. After a failure the quotient keeps what is verified, and a later call goes on. */
bool quotient_reach(Quotient *quotient, uint64_t heap, Effort *effort, Error *error);

/* Frees all that is needed only to go on. quotient_reach may not be called again. */
void quotient_abandon(Quotient *quotient);

static inline bool quotient_is_complete(const Quotient *quotient) {
    return quotient->proof.argument != NULL;
}

static inline bool quotient_covers(const Quotient *quotient, uint64_t heap) {
    return heap < quotient->verified.values.count || quotient_is_complete(quotient);
}

/* The element of a heap that is covered. The numbers of the elements change when the quotient
 * grows. */
Element quotient_value(const Quotient *quotient, uint64_t heap);

/* Why the quotient cannot become complete, as a clause; NULL if it may. */
const char *quotient_obstacle(const Game *game);
