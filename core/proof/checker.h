/* Checks that a claimed period holds for ever, by one of the theorems under arguments/. The checker
 * trusts nothing about how the claim was found. */
#pragma once

#include "proof/argument.h"

/* Returns the first argument that suits the facts and a period with or without a saltus, or
 * NULL. */
const Argument *argument_for(const ProofFacts *facts, bool has_saltus);

/* Returns the proof of the claim, or a zeroed Proof if no argument proves it. The table must start
 * at the game's smallest heap. */
Proof proof_check(Periodicity claim, const ProofFacts *facts, const Sequence *table);

/* Whether the terms have the claimed period for ever, given that from `from` on they repeat with
 * the period of `of_values`. */
bool proof_check_following(Periodicity claim, const Proof *of_values, uint64_t from,
                           const Sequence *terms);

/* As proof_check_following, for the outcomes of the heaps that `of_values` is about. */
bool proof_check_outcomes(Periodicity claim, const Proof *of_values, const Sequence *outcomes);

/* Returns the proof that a verified misère quotient holds for all heaps, or a zeroed Proof.
 * `of_values` is the result of proof_check for the heaps' values in the quotient. docs/misere.md
 * has the theorem. */
Proof proof_check_quotient(const Proof *of_values);
