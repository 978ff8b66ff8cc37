/* Guesses an automaton from a sample. The guess may be wrong; only the check of the equations can
 * prove it. */
#pragma once

#include "pattern_search/sample.h"

/* Returns the guess, whose tracks are those of a Description, or NULL if the factory fails. The
 * factory declines if the sample ends before each prefix has `evidence` continuations in each
 * coordinate. */
Automaton *guess_automaton(AutomatonFactory *factory, const Sample *sample, uint64_t evidence);
