/* The decision procedure for logic.h. It builds the automaton of a statement from those of its
 * parts, and a statement can be satisfied just if its automaton accepts something. */
#pragma once

#include "automata/logic.h"

/* Keeps the automata, in one numeration, of the statements of one pool, so that each is built only
 * once. Set the factory, and zero the rest. */
typedef struct {
    AutomatonFactory factory;
    VEC(Automaton *) made; /* by the id of the statement */
} Decider;

/* Returns the automaton of a statement, or NULL if the factory fails. The automaton has the
 * statement's free tracks, and the caller must not free it. */
const Automaton *decider_automaton(Decider *decider, const Logic *logic);

/* Returns true if no numbers satisfy the statement. Returns false if some do, or if the factory
 * fails. */
bool decider_refutes(Decider *decider, const Logic *logic);

/* Clears the factory's failure and gives it a new budget. The automata so far are kept. */
void decider_renew(Decider *decider, uint64_t steps);

void decider_free(Decider *decider);
