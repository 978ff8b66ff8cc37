/* The automata of the simplest statements. Those on digits decline in any other numeration. */
#pragma once

#include "automata/automaton.h"

/* The expression is 0, or without `is_equation` at least 0. */
Automaton *automaton_of_linear(AutomatonFactory *factory, Linear linear, bool is_equation);

/* In base 2: each bit of the third number is the bit 2a + b of `truth`, for the bits a and b of the
 * first two. Bit 0 of `truth` is 0. */
Automaton *automaton_of_bits(AutomatonFactory *factory, const uint8_t *tracks, unsigned truth);

/* In base 10: the number has this digit. */
Automaton *automaton_of_digit(AutomatonFactory *factory, size_t track, unsigned digit);

/* The number is the weight of some place in this numeration. */
Automaton *automaton_of_weights(AutomatonFactory *factory, size_t track,
                                const Numeration *numeration);
