/* The automaton of a pattern, for people and for Graphviz. The dead state is left out.
 * `names` are those of the position's tracks. */
#pragma once

#include "automata/automaton.h"
#include "base/text.h"

/* Appends a paragraph on how to read it. */
void automaton_explain(const Automaton *automaton, const char *const *names, Text *text);

/* Appends lines with its table and one walk, unless it is too large; says whether it did. */
bool automaton_tabulate(const Automaton *automaton, const char *const *names, Text *text);

void automaton_write_dot(const Automaton *automaton, const char *const *names, Text *text);
