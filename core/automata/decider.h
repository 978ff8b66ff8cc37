/* Turns statements of one pool into automata of one numeration, each only once. */
#pragma once

#include "automata/logic.h"

/* Set the factory, and zero the rest. */
typedef struct {
    AutomatonFactory factory;
    VEC(Automaton *) made; /* by the id of the statement */
} Decider;

/* The automaton has the statement's free tracks, and belongs to the decider. NULL if the factory
 * fails. */
const Automaton *decider_automaton(Decider *decider, const Logic *logic);

/* Whether it is shown that no numbers make the statement true. */
bool decider_refutes(Decider *decider, const Logic *logic);

/* Lets it go on after a failure, with so many steps. */
void decider_renew(Decider *decider, uint64_t steps);

void decider_free(Decider *decider);
