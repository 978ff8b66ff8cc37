/* The automaton of a pattern, for people and for Graphviz. The dead state is left out.
 * `names` are those of the position's tracks. */
#pragma once

#include "automata/automaton.h"
#include "base/text.h"

/* Appends a paragraph on how to read the automaton's table. */
void automaton_explain(const Automaton *automaton, const char *const *names, Text *text);

/* Appends the table of transitions and one example walk. Returns false, and appends nothing, if the
 * table would be too large. */
bool automaton_tabulate(const Automaton *automaton, const char *const *names, Text *text);

void automaton_write_dot(const Automaton *automaton, const char *const *names, Text *text);
