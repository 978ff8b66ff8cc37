/* Each new heap first tries the elements of the verified quotient as its value. If none passes
 * verification, the quotient is expanded to a candidate. Verification then finds the least sum that
 * the candidate predicts wrongly, recalibration mends that failure, and the two alternate until a
 * candidate passes. Now and then the prover looks for a period in the heaps' values, which makes
 * the quotient complete. */
#include "misere_algebra/quotient.h"

#include <assert.h>

#include "misere_algebra/recalibrate.h"
#include "proof/prover.h"

bool quotient_suits(const Game *game, Error *error) {
    if (game->ends == ENDS_GAME)
        return FAIL_INPUT(error, "with ends = game, misère sums follow from Grundy values and need "
                                 "no quotient; for the game that goes on until every heap is "
                                 "finished, add --set ends=component");
    return game->traits.coordinates == 1 ||
           FAIL_INPUT(error, "a misère quotient needs heaps, and this game has none");
}

const char *quotient_obstacle(const Game *game) {
    if (proof_obstacle(game)) return proof_obstacle(game);
    return proof_argument(game, false)->compares_options ? NULL
                                                         : "the theorem needs a largest take";
}

Quotient quotient_start(Game *game, bool seeks_period) {
    return (Quotient){.verified = candidate_trivial(),
                      .seeks_period = seeks_period && !quotient_obstacle(game),
                      .listing = {.game = game}};
}

void quotient_free(Quotient *quotient) {
    candidate_free(&quotient->verified);
    quotient_abandon(quotient);
}

void quotient_abandon(Quotient *quotient) {
    candidate_free(&quotient->pending);
    listing_free(&quotient->listing);
    verifier_free(&quotient->verifier);
    VEC_FREE(&quotient->failure);
}

Element quotient_value(const Quotient *quotient, uint64_t heap) {
    assert(quotient_covers(quotient, heap));
    const Periodicity periodicity = quotient->proof.periodicity;
    if (heap >= quotient->verified.values.count)
        heap = periodicity.preperiod + (heap - periodicity.preperiod) % periodicity.period;
    return quotient->verified.values.at[heap];
}

static void read_values(const void *quotient, uint64_t first, size_t count, Value *values) {
    for (size_t i = 0; i < count; i++) values[i] = quotient_value(quotient, first + i);
}

static bool try_proof(Quotient *quotient, Effort *effort, Error *error) {
    Game *game = quotient->listing.game;
    const Sequence values = {.read = read_values,
                             .source = quotient,
                             .first = game->traits.smallest,
                             .end = quotient->verified.values.count};
    Proof of_values;
    const uint64_t steps_before = steps_so_far();
    if (!prove_period(game, &values, &of_values, error)) return false;
    quotient->proof = proof_check_quotient(&of_values);
    /* Reading these values costs more than the prover counts, so the steps are made up to this
     * total. */
    const uint64_t steps = 4 * STEPS_AN_EFFORT * values.end;
    return quotient_is_complete(quotient) ||
           watch_spend(&effort->meter, minus_or_zero(steps, steps_so_far() - steps_before),
                       effort->progress, error);
}

/* Verifies and recalibrates the pending candidate until it passes, and then makes it the verified
 * one. */
static bool settle_pending(Quotient *quotient, Effort *effort, Error *error) {
    for (;;) {
        Candidate next;
        effort->progress = (Progress){"elements in the candidate", quotient->pending.order, 0};
        if (!verify_all(&quotient->verifier, &quotient->pending, &quotient->listing,
                        &quotient->failure, effort, error))
            return false;
        if (!quotient->failure.count) break;
        verifier_free(&quotient->verifier);
        if (!recalibrate(&quotient->pending, &quotient->failure, &quotient->listing, &next, effort,
                         error))
            return false;
        candidate_free(&quotient->pending);
        quotient->pending = next;
    }
    candidate_free(&quotient->verified);
    quotient->verified = quotient->pending;
    quotient->pending = (Candidate){0};
    return true;
}

static bool add_heap(Quotient *quotient, Effort *effort, Error *error) {
    Candidate *verified = &quotient->verified;
    Verifier *verifier = &quotient->verifier;
    const Listing *listing = &quotient->listing;
    bool fits = false;
    if (quotient->pending.order) return settle_pending(quotient, effort, error);
    return listing_reach(&quotient->listing, verified->values.count, effort, error) &&
           (quotient->verifier_ready ||
            verify_all(verifier, verified, listing, &quotient->failure, effort, error)) &&
           verify_next_heap(verifier, verified, listing, &fits, effort, error) &&
           (fits ||
            (candidate_with_new_heap(verified, listing, &quotient->pending, effort, error) &&
             settle_pending(quotient, effort, error)));
}

bool quotient_reach(Quotient *quotient, uint64_t heap, Effort *effort, Error *error) {
    enum { TRIES_IN_A_DOUBLING = 256 };
    while (!quotient_covers(quotient, heap)) {
        const uint64_t next = quotient->verified.values.count;
        effort->progress = (Progress){"heaps", next, 0};
        quotient->verifier_ready = add_heap(quotient, effort, error);
        const bool due = next == heap || next % (1 + next / TRIES_IN_A_DOUBLING) == 0;
        if (!quotient->verifier_ready ||
            (quotient->seeks_period && due && !try_proof(quotient, effort, error)))
            return false;
    }
    return true;
}
