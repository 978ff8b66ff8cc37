/* Guess and verify: seeks a description of a game's values or outcomes that the equations prove.
 * The search goes in rounds, each with a larger sample and more steps for the checker. A round
 * makes several attempts: first the period that the sample shows, and then an automaton in each
 * numeration. */
#pragma once

#include "game/span.h"
#include "pattern_search/sample.h"
#include "proof/equations/equations.h"
#include "proof/sequence.h"

/* A description, with the automata that read it and the result of its check. It is proved only if
 * `examination` says so. */
typedef struct {
    Description description; /* its relation is NULL while no pattern is found */
    Decider decider;         /* has the pattern's numeration, and keeps its automata */
    Examination examination;
    Periodicity period; /* set if the description is that of a period */
    Span learnt_from;   /* the positions of the sample */
} FoundPattern;

/* One search, for values or for outcomes, which can be paused and resumed. Set `logic`, `source`,
 * the sample's first three members and perhaps `corner`, and zero the rest. */
typedef struct {
    GameLogic *logic;
    SampleSource source;
    Sample sample;
    const uint64_t *corner; /* the corner of the largest sample, or NULL for the default */

    FoundPattern proved;
    /* An automaton that fits the sample, and that no check has refuted or proved. */
    FoundPattern observed;
    Span looked_at; /* the positions of the largest sample */
    size_t round, attempt;
    bool is_over;
    bool sample_has_ended;
    /* For each attempt, the size of the sample from which its last guess was refuted. The same
     * sample is not tried again. */
    size_t refuted_at[NUMERATION_COUNT + 1];
} PatternSearch;

/* Runs until a pattern is proved or the search is over. It fails at the end of a budget, which it
 * may pass by one attempt, and a later call resumes it. */
bool pattern_search_run(PatternSearch *search, Error *error);

/* Guesses an automaton from the caller's sample, and checks it against that sample only. `found`
 * must be zeroed, and stays so if no automaton fits. Fails only if the whole run must end. */
bool pattern_guess_unproved(GameLogic *logic, const Sample *sample, FoundPattern *found,
                            Error *error);

void pattern_search_free(PatternSearch *search);

static inline bool pattern_is_found(const FoundPattern *found) {
    return found->description.relation != NULL;
}

/* Returns the automaton of a statement in the pattern's numeration, or NULL if that is too much
 * work. The pattern keeps the automaton. */
const Automaton *pattern_automaton(FoundPattern *found, const Logic *statement, Error *error);
