/* The closure operations on automata. Each returns a new minimal automaton, which the caller frees.
 * An operand may be NULL only if the factory has failed. */
#pragma once

#include "automata/automaton.h"

/* Intersection and union. The result has the tracks of both operands. */
Automaton *automaton_and(AutomatonFactory *factory, const Automaton *left, const Automaton *right);
Automaton *automaton_or(AutomatonFactory *factory, const Automaton *left, const Automaton *right);

/* The complement among the tuples of numerals. */
Automaton *automaton_not(AutomatonFactory *factory, const Automaton *automaton);

/* Projection: the tuples for which some number on this track, of any length, is accepted. */
Automaton *automaton_exists(AutomatonFactory *factory, const Automaton *automaton, size_t track);

/* Moves each track t to places[t]. No two tracks may go to the same place. */
Automaton *automaton_move_tracks(AutomatonFactory *factory, const Automaton *automaton,
                                 const uint8_t *places);

/* The automaton that accepts every tuple of numerals. */
Automaton *automaton_of_numerals(AutomatonFactory *factory, uint32_t tracks);

/* Removes the words that are not numerals. The function takes over `words`, which it frees or
 * returns. */
Automaton *automaton_keep_numerals(AutomatonFactory *factory, Automaton *words);
