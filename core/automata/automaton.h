/* A set of tuples of numbers, as the minimal deterministic finite automaton that reads their
 * numerals side by side, leading digits first. It accepts nothing but numerals, and leading zeros
 * change nothing.
 *
 * Each number has a track, which is a slot of a Linear. A letter has one digit for each track, and
 * is stored as a number whose lowest digit is that of the lowest track. */
#pragma once

#include "automata/numeration.h"
#include "rules/linear.h"

typedef uint32_t State;

#define NO_STATE UINT32_MAX

typedef struct {
    const Numeration *numeration;
    uint32_t tracks; /* a bit for each track that the automaton reads */
    size_t letters, states;
    State *next; /* next[state * letters + letter]; the start is 0 */
    bool *accepts;
    State dead; /* the state from which nothing is accepted, or NO_STATE */
} Automaton;

/* The numeration, the budget and the first error of a computation with automata. Once a factory has
 * failed, every function that takes it returns NULL, so callers need check only the last result.
 * Set the first two members, and zero the rest. */
typedef struct {
    const Numeration *numeration;
    uint64_t steps_left;
    Error error; /* ERROR_SIZE if the work was too much, ERROR_DECLINED if it is impossible */
    uint64_t meter;
} AutomatonFactory;

static inline bool factory_has_failed(const AutomatonFactory *factory) {
    return factory->error.kind != ERROR_NONE;
}

/* Returns true unless the factory's error concerns the whole run, such as a timeout. Such an error
 * is copied to `error`. */
static inline bool factory_lets_run_go_on(const AutomatonFactory *factory, Error *error) {
    const ErrorKind kind = factory->error.kind;
    if (kind == ERROR_NONE || kind == ERROR_SIZE || kind == ERROR_DECLINED) return true;
    *error = factory->error;
    return false;
}

/* Takes steps from the budget. Returns false if the factory has failed, now or before. */
bool factory_spend(AutomatonFactory *factory, uint64_t steps);

/* An automaton that is given by functions, and whose states are known by keys of some words.
 * `follow` appends the key of the next state to `next`, which is empty. */
typedef struct {
    uint32_t tracks;
    const uint64_t *start;
    size_t start_length;
    void (*follow)(void *context, const uint64_t *key, size_t length, size_t letter, Words *next);
    bool (*accepts)(void *context, const uint64_t *key, size_t length);
    void *context;
} ImplicitAutomaton;

/* Builds the reachable states of an implicit automaton, and minimises the result. The caller frees
 * it. */
Automaton *automaton_build(AutomatonFactory *factory, const ImplicitAutomaton *implicit);

/* Accepts NULL. */
void automaton_free(Automaton *automaton);

/* The number of letters over these tracks. If they are too many, the factory fails and the result
 * is 0. */
size_t factory_letters(AutomatonFactory *factory, uint32_t tracks);

/* What the digit 1 on a track adds to a letter. */
size_t letter_unit(const Numeration *numeration, uint32_t tracks, size_t track);

static inline unsigned letter_digit(const Numeration *numeration, uint32_t tracks, size_t letter,
                                    size_t track) {
    return (unsigned)(letter / letter_unit(numeration, tracks, track) % numeration->digits);
}

static inline State automaton_follow(const Automaton *automaton, uint64_t state, size_t letter) {
    return automaton->next[state * automaton->letters + letter];
}

static inline bool automaton_is_empty(const Automaton *automaton) {
    return automaton->dead == 0;
}

/* The number of states, not counting the dead state. */
static inline size_t automaton_live_states(const Automaton *automaton) {
    return automaton->states - (automaton->dead != NO_STATE);
}
