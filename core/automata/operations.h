/* Automata from others. An operand may be NULL only if the factory has failed. */
#pragma once

#include "automata/automaton.h"

/* The result has the tracks of both. */
Automaton *automaton_and(AutomatonFactory *factory, const Automaton *left, const Automaton *right);
Automaton *automaton_or(AutomatonFactory *factory, const Automaton *left, const Automaton *right);

Automaton *automaton_not(AutomatonFactory *factory, const Automaton *automaton);

/* The tuples for which some number on this track, of any length, is accepted. */
Automaton *automaton_exists(AutomatonFactory *factory, const Automaton *automaton, size_t track);

/* Moves each track t to places[t]. No two may go to the same. */
Automaton *automaton_move_tracks(AutomatonFactory *factory, const Automaton *automaton,
                                 const uint8_t *places);

/* All tuples. */
Automaton *automaton_of_numerals(AutomatonFactory *factory, uint32_t tracks);

/* Takes over a set of words that may hold others than numerals, and keeps only those. */
Automaton *automaton_keep_numerals(AutomatonFactory *factory, Automaton *words);
