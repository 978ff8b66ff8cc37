/* The automata of atomic statements. Those about digits make the factory decline unless it has
 * their numeration. */
#pragma once

#include "automata/automaton.h"

/* The automaton of `linear` = 0, or without `is_equation` of `linear` >= 0. */
Automaton *automaton_of_linear(AutomatonFactory *factory, Linear linear, bool is_equation);

/* The automaton of a bitwise operation on three tracks, in base 2. Where the first two numbers have
 * the bits a and b, the third has bit 2a + b of the truth table `truth`. Bit 0 of `truth` must be
 * 0. */
Automaton *automaton_of_bits(AutomatonFactory *factory, const uint8_t *tracks, unsigned truth);

/* The automaton of the numbers that have this digit, in base 10. */
Automaton *automaton_of_digit(AutomatonFactory *factory, size_t track, unsigned digit);

/* The automaton of the weights of a numeration: the powers of its base, or its Fibonacci or Pell
 * numbers. */
Automaton *automaton_of_weights(AutomatonFactory *factory, size_t track,
                                const Numeration *numeration);
