/* Searches, lists and counts the tuples that an automaton accepts, among those whose numbers fit
 * numeration_places. */
#pragma once

#include "automata/automaton.h"
#include "base/big.h"

/* Fixed numbers for some tracks; the other tracks are open. An automaton that lacks a track accepts
 * any number on it. */
typedef struct {
    uint32_t fixed;
    Unsigned128 of[LINEAR_SLOTS];
} Assignment;

static inline void assign(Assignment *assignment, size_t track, Unsigned128 number) {
    assignment->fixed |= UINT32_C(1) << track;
    assignment->of[track] = number;
}

/* Whether the automaton accepts some tuple that has the fixed numbers. */
bool automaton_allows(const Automaton *automaton, const Assignment *assignment);

/* automaton_next fixes a further track at the least number from `from` on that some such tuple has,
 * and automaton_last at the largest. Both return false if there is none. */
bool automaton_next(const Automaton *automaton, Assignment *assignment, size_t track,
                    Unsigned128 from);
bool automaton_last(const Automaton *automaton, Assignment *assignment, size_t track);

/* Fixes each of some tracks at its least number in turn, the lowest track first. Returns false if
 * no tuple is accepted. */
bool automaton_least(const Automaton *automaton, Assignment *assignment, uint32_t tracks);

typedef bool TupleVisit(void *context, const Assignment *assignment);

/* Visits the accepted numbers on some further tracks in lexicographic order. Returns false as soon
 * as a visit does. */
bool automaton_each(const Automaton *automaton, Assignment assignment, uint32_t tracks,
                    TupleVisit *visit, void *context);

/* Adds to `sum` the total of a linear term over the accepted tuples that have the fixed numbers.
 * The term may use only the automaton's tracks. */
void automaton_add_up(const Automaton *automaton, const Assignment *assignment, Linear term,
                      mpz_t sum);

/* As automaton_add_up, for a total that is not negative. Sets `*total`, or returns false if the
 * total passes 128 bits. */
bool automaton_total(const Automaton *automaton, const Assignment *assignment, Linear term,
                     Unsigned128 *total);
