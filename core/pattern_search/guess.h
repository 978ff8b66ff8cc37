/* Guesses an automaton from a sample. Nothing rests on the guess. */
#pragma once

#include "pattern_search/sample.h"

/* Two prefixes are taken for one state if the sample shows no difference after them. It declines if
 * the sample ends before each prefix has `evidence` continuations in each coordinate. The tracks
 * are those of a Description. */
Automaton *guess_automaton(AutomatonFactory *factory, const Sample *sample, uint64_t evidence);
