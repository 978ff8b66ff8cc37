/* Checks that a pattern holds for ever. This is the only code that can call one proved. */
#pragma once

#include "proof/argument.h"

/* The first argument that suits the facts, and a pattern with or without a saltus; or NULL. */
const Argument *argument_for(const Facts *facts, bool has_saltus);

/* The table starts at the game's smallest heap. */
Proof proof_check(Periodicity claim, const Facts *facts, const Sequence *table);

/* Whether terms have the claimed pattern for ever, given that from `from` on they repeat with the
 * period of a proof. */
bool proof_check_following(Periodicity claim, const Proof *of_values, uint64_t from,
                           const Sequence *terms);

/* The same for the outcomes of the heaps that the proof is about. */
bool proof_check_outcomes(Periodicity claim, const Proof *of_values, const Sequence *outcomes);

/* Whether a verified misère quotient holds for all heaps, given what proof_check made of the values
 * that it gives them. docs/misere.md has the theorem. */
Proof proof_check_quotient(const Proof *of_values);
